#include "core/links/solver/proofs/cut_search.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace triptych::links::solver {
namespace {

/// Each pair flows from its end that is nearer to one place. These lie far off, so their cuts are straight.
constexpr std::array<Cell, 4> distantPlaces{
    {{-10'000, 0}, {0, -10'000}, {-10'000, -10'000}, {-10'000, 10'000}}};
constexpr int maxNearPlaces = 64;
constexpr Work workPerNodeReached = 12;
constexpr Work surveyWorkPerCell = 60;

/// Paths that share no cell, from the sources to any of the sinks. A site is two nodes: the way in, and the
/// way out.
class Flow {
public:
    Flow(const Board& board, std::vector<Site> sources)
        : m_board(board), m_sources(std::move(sources)), m_enteredFrom(board.siteCount()) {
        std::ranges::sort(m_sources);
    }

    /// Finds room for one more path, moving the others if need be.
    [[nodiscard]] bool augment() {
        m_parents.assign(2 * m_board.siteCount(), 0);
        m_reached.clear();
        for (const Site source : m_sources) {
            reach(wayIn(source), wayIn(source));
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
        for (std::size_t next = 0; next < m_reached.size(); ++next) {
            const int node = m_reached[next];
            const Site site = node / 2;
            if (node == wayIn(site)) {
                enter(site);
            } else if (m_board.isEnd(site) && !isSource(site)) {
                sendTo(node);
                return true;
            } else {
                leave(site);
            }
        }
        return false;
    }

    [[nodiscard]] Work effort() const { return std::ssize(m_reached) + m_board.siteCount() / 16; }

    /// Once no path can be added: the free cells that the last search got into but not through.
    [[nodiscard]] std::vector<Cell> bottleneck() const {
        std::vector<Cell> cells;
        for (const Site site : m_board.openSites()) {
            if (m_board.isFree(site) && m_parents[wayIn(site)] != 0 && m_parents[wayOut(site)] == 0) {
                cells.push_back(m_board.cellOf(site));
            }
        }
        return cells;
    }

private:
    [[nodiscard]] static int wayIn(Site site) { return 2 * site; }
    [[nodiscard]] static int wayOut(Site site) { return 2 * site + 1; }
    [[nodiscard]] bool isSource(Site site) const {
        return m_board.isEnd(site) && std::ranges::binary_search(m_sources, site);
    }

    void reach(int node, int parent) {
        if (m_parents[node] == 0) {
            m_parents[node] = parent;
            m_reached.push_back(node);
        }
    }

    /// A site that is in use can be had only by sending its path another way, from the site before it.
    void enter(Site site) {
        if (const Site from = m_enteredFrom[site]; from != site) {
            reach(wayOut(from == 0 ? site : from), wayIn(site));
        }
    }

    void leave(Site site) {
        if (m_enteredFrom[site] != 0) {
            reach(wayIn(site), wayOut(site));
        }
        for (int direction = 0; direction < directions; ++direction) {
            if (m_board.canLink(site, direction)) {
                reach(wayIn(m_board.next(site, direction)), wayOut(site));
            }
        }
    }

    void sendTo(int node) {
        for (; m_parents[node] != node; node = m_parents[node]) {
            if (const Site site = node / 2; node == wayIn(site)) {
                const Site from = m_parents[node] / 2;
                m_enteredFrom[site] = from == site ? 0 : from;
            }
        }
        m_enteredFrom[node / 2] = node / 2;
    }

    const Board& m_board;
    std::vector<Site> m_sources;
    /// For a site on a path, the one before it, or itself at the source. Otherwise 0.
    std::vector<Site> m_enteredFrom;
    std::vector<int> m_parents;
    std::vector<int> m_reached;
};

class CutSearch final : public Search {
public:
    explicit CutSearch(Lane& lane)
        : m_lane(lane), m_board(lane.board()), m_places(distantPlaces.begin(), distantPlaces.end()) {
        for (int end = 0; end < std::min(2 * m_board.pairCount(), maxNearPlaces); ++end) {
            m_places.push_back(m_board.cellOf(m_board.ends(end / 2)[end % 2]));
        }
    }

    [[nodiscard]] bool takeTurn() override {
        Flow flow(m_board, endsNearerTo(m_places[m_tried++]));
        int paths = 0;
        while (paths < m_board.pairCount() && flow.augment() &&
               m_lane.spend(flow.effort() * workPerNodeReached)) {
            ++paths;
        }
        if (paths < m_board.pairCount() && m_lane.spend(m_board.area() * surveyWorkPerCell)) {
            examine(flow.bottleneck());
        }
        return m_tried < m_places.size();
    }

private:
    [[nodiscard]] std::vector<Site> endsNearerTo(Cell place) const {
        std::vector<Site> ends(m_board.pairCount());
        for (int pair = 0; pair < m_board.pairCount(); ++pair) {
            ends[pair] = std::ranges::min(m_board.ends(pair), {}, [&](Site end) {
                const Cell apart = m_board.cellOf(end) - place;
                return apart.row * apart.row + apart.column * apart.column;
            });
        }
        return ends;
    }

    /// The flow only suggests the cells. The proof is to block them, and count the pairs that this separates.
    void examine(const std::vector<Cell>& cells) {
        const std::vector<bool> joinable = survey(m_board.without(cells)).joinable;
        Proof proof{ProofKind::Cut, cells};
        for (int pair = 0; pair < m_board.pairCount(); ++pair) {
            if (m_lane.survey().joinable[pair] && !joinable[pair]) {
                proof.pairs.push_back(pair);
            }
        }
        if (proof.pairs.size() > cells.size()) {
            m_lane.proveNoFullCover(proof);
            m_lane.provePairBound(static_cast<int>(std::ranges::count(joinable, true) + std::ssize(cells)));
        }
    }

    Lane& m_lane;
    const Board& m_board;
    std::vector<Cell> m_places;
    std::size_t m_tried = 0;
};

} // namespace

std::unique_ptr<Search> makeCutSearch(Lane& lane) {
    return std::make_unique<CutSearch>(lane);
}

} // namespace triptych::links::solver
