#include "core/links/solver/filling/filler.h"

#include "core/links/solver/filling/repair.h"
#include "core/links/solver/filling/weave.h"
#include "core/links/solver/race/luby.h"

#include <algorithm>
#include <cstdlib>

namespace triptych::links::solver {
namespace {

constexpr Work workPerMove = 55;
constexpr Work workPerCellWalked = 6;
constexpr Work usualPatience = 6000;
constexpr Work slightPatience = 2500;
constexpr int movesPerErrand = 16;
constexpr int partnersSampled = 32;
/// How many holes beyond the fewest so far may be opened, to loosen the paths.
constexpr int spareHoles = 24;
/// For each degree of boldness.
constexpr int fruitlessClaims = 20;
/// With no obstacles, claims seldom pay.
constexpr int boldnessForPlainClaims = 4;
constexpr int shortLoop = 32;
/// A cell where holes have spent so many moves counts as one step further from their partners.
constexpr int wearPerStep = 200;

class Filler {
public:
    Filler(Lane& lane, Recorder& recorder, const Routes& routes, Effort effort)
        : m_lane(lane),
          m_board(lane.board()),
          m_random(lane.random()),
          m_recorder(recorder),
          m_weave(m_board, routes),
          m_effort(effort),
          m_wear(m_board.siteCount()) {}

    [[nodiscard]] Filling run() {
        m_recorder.beginPhase();
        stretchEverywhere();
        m_recorder.beginPhase();
        int imbalance = 0;
        for (const Site hole : m_weave.holes()) {
            imbalance += m_board.isDark(hole) ? 1 : -1;
        }
        m_forcedHoles = std::abs(imbalance);
        keepAsBest();
        if (m_effort.boldness >= (m_board.hasObstacles() ? 1 : boldnessForPlainClaims)) {
            settle(Effort::slight());
            claimStuckHoles();
            m_weave = Weave(m_board, m_board.routesOf(m_best));
        }
        settle(m_effort);
        return {m_board.routesOf(m_best), m_bestHoles};
    }

private:
    [[nodiscard]] int holeCount() const { return static_cast<int>(m_weave.holes().size()); }
    [[nodiscard]] Site anyHole() { return m_weave.holes()[m_random.below(holeCount())]; }
    [[nodiscard]] bool oneIn(int odds) { return m_random.below(odds) == 0; }

    void note(ReplayEventKind kind, Site site) {
        m_recorder.note(kind, m_weave.ownerOf(site), site, m_weave.links());
    }

    [[nodiscard]] bool goesOn() { return std::ssize(m_bestHoles) > m_forcedHoles && m_lane.spend(0); }

    void keepAsBest() {
        m_best = m_weave.links();
        m_bestHoles = m_weave.holes();
    }

    /// Moves the holes about until its patience passes without their getting fewer.
    void settle(Effort effort) {
        const Work patience = effort.patience * m_board.area();
        Work giveUpAt = 0;
        for (m_fewest = holeCount() + 1; goesOn();) {
            if (holeCount() < m_fewest) {
                m_fewest = holeCount();
                giveUpAt = m_lane.spent() + patience;
                m_repairDue = m_lane.spent() + patience / 3;
                if (m_fewest <= std::ssize(m_bestHoles)) {
                    keepAsBest();
                }
            } else if (m_lane.spent() >= giveUpAt) {
                return;
            } else if (effort.boldness > 0 && holeCount() == m_fewest && m_lane.spent() >= m_repairDue) {
                tryRepair(anyHole());
            } else {
                runErrand(anyHole());
            }
        }
    }

    /// No small change takes a path round an obstacle, so the cells behind one are covered by force, and stay
    /// so. The holes that this opens elsewhere are usually free to move.
    void claimStuckHoles() {
        std::vector<bool> isAwkward(m_board.siteCount());
        for (int failures = 0;
             failures < fruitlessClaims * m_effort.boldness + std::ssize(m_bestHoles) && goesOn();
             ++failures) {
            const std::size_t fewest = m_bestHoles.size();
            m_weave = Weave(m_board, m_board.routesOf(m_best));
            const Site hole = std::ranges::max({anyHole(), anyHole(), anyHole()}, {},
                                               [this](Site site) { return m_wear[site]; });
            if (const auto links = claim(m_lane, m_weave.links(), hole, isAwkward, m_effort.boldness)) {
                isAwkward[hole] = true;
                m_weave = Weave(m_board, m_board.routesOf(*links));
                note(ReplayEventKind::Repaired, hole);
                stretchEverywhere();
                settle(Effort::slight());
            }
            failures = m_bestHoles.size() < fewest ? -1 : failures;
        }
    }

    bool stretchOver(Site hole) {
        const int first = m_random.below(directions);
        for (int turn = 0; turn < directions; ++turn) {
            if (m_weave.stretch(hole, turned(first, turn))) {
                note(ReplayEventKind::Stretched, hole);
                return true;
            }
        }
        return false;
    }

    void stretchEverywhere() {
        std::vector<Site> pending = m_weave.holes();
        for (std::size_t next = 0; next < pending.size(); ++next) {
            const Site hole = pending[next];
            if (!m_weave.isHole(hole) || !stretchOver(hole)) {
                continue;
            }
            for (int direction = 0; direction < directions; ++direction) {
                for (const Site beside : {m_board.next(hole, direction), m_board.diagonal(hole, direction)}) {
                    if (m_weave.isHole(beside)) {
                        pending.push_back(beside);
                    }
                }
            }
        }
        m_lane.spend((std::ssize(pending) + m_board.area()) * workPerMove / 2);
    }

    /// A near hole of the other chessboard colour: only two such can be filled together.
    [[nodiscard]] Site partnerFor(Site hole) {
        Site partner = hole;
        int nearest = m_board.siteCount();
        for (int draw = std::min(partnersSampled, holeCount()); draw > 0; --draw) {
            const Site other = anyHole();
            if (const int distance = m_board.distance(hole, other); distance % 2 == 1 && distance < nearest) {
                nearest = distance;
                partner = other;
            }
        }
        return partner;
    }

    /// Walks one hole about, nearly always towards a partner, and stirs the paths in its way.
    void runErrand(Site hole) {
        const Site partner = partnerFor(hole);
        const std::int64_t walked = m_weave.walked();
        for (int move = 0; move < movesPerErrand && !stretchOver(hole); ++move) {
            const int direction = m_random.below(directions);
            const Site corner = m_board.diagonal(hole, direction);
            ++m_wear[hole];
            if (!m_weave.canFlip(hole, direction)) {
                stirNear(hole);
            } else if (remoteness(corner, partner) <= remoteness(hole, partner) || oneIn(24)) {
                m_weave.flip(hole, direction);
                note(ReplayEventKind::HoleMoved, hole);
                hole = corner;
            }
        }
        m_lane.spend(movesPerErrand * workPerMove + (m_weave.walked() - walked) * workPerCellWalked);
    }

    /// The wear drives a hole out of a dead end that lies near its partner.
    [[nodiscard]] std::int64_t remoteness(Site site, Site partner) const {
        return m_wear[site] + std::int64_t{wearPerStep} * m_board.distance(site, partner);
    }

    void stirNear(Site hole) {
        const int reach = oneIn(10) ? 7 : 2;
        const Cell cell =
            m_board.cellOf(hole) + Cell{m_random.between(-reach, reach), m_random.between(-reach, reach)};
        if (!m_board.size().contains(cell)) {
            return;
        }
        const Site site = m_board.siteOf(cell);
        const int maxLoop = oneIn(16) ? m_board.area() : shortLoop;
        if (m_weave.rewire(site, m_random.below(directions), maxLoop, m_random) ||
            (holeCount() < m_fewest + spareHoles && m_weave.retract(site))) {
            note(ReplayEventKind::Rewired, site);
        }
    }

    /// Repairs get at most half of the work.
    void tryRepair(Site hole) {
        const Site partner = partnerFor(hole);
        const Work before = m_lane.spent();
        m_lane.spend(workPerMove);
        if (const auto links = hole != partner
                                   ? repair(m_lane, m_weave.links(), hole, partner, m_effort.boldness)
                                   : std::nullopt) {
            m_weave = Weave(m_board, m_board.routesOf(*links));
            note(ReplayEventKind::Repaired, hole);
        }
        m_repairDue = 2 * m_lane.spent() - before;
    }

    Lane& m_lane;
    const Board& m_board;
    Random& m_random;
    Recorder& m_recorder;
    Weave m_weave;
    Effort m_effort;
    /// By site: the moves that holes have spent there.
    std::vector<std::int64_t> m_wear;
    Links m_best;
    std::vector<Site> m_bestHoles;
    int m_fewest = 0;
    int m_forcedHoles = 0;
    Work m_repairDue = 0;
};

} // namespace

Effort Effort::slight() {
    return {slightPatience, 0};
}

Effort Effort::forAttempt(int attempt) {
    return {usualPatience * lubyTerm(attempt), lubyTerm(attempt)};
}

Filling fill(Lane& lane, Recorder& recorder, const Routes& routes, Effort effort) {
    return Filler(lane, recorder, routes, effort).run();
}

} // namespace triptych::links::solver
