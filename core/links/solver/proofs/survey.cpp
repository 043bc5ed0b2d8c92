#include "core/links/solver/proofs/survey.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace triptych::links::solver {
namespace {

class Surveyor {
public:
    explicit Surveyor(const Board& board) : m_board(board), m_room(board.siteCount(), noRoom) {}

    [[nodiscard]] Survey run() {
        if (m_board.pairCount() == 0 && m_board.area() > 0) {
            prove({ProofKind::NoPairs});
        }
        findRooms();
        findWalledInEnds();
        findCrossings();
        m_survey.pairBound = static_cast<int>(std::ranges::count(m_survey.joinable, true)) - m_crossings;
        findDeadCells();
        if (const Parity parity = parityOf(m_board); parity.imbalance() != 0) {
            prove({.kind = ProofKind::Parity, .parity = parity});
        }
        m_survey.meritBound = meritBound();
        return std::move(m_survey);
    }

private:
    static constexpr int noRoom = -1;

    void prove(const Proof& proof) {
        if (!m_survey.proof) {
            m_survey.proof = proof;
        }
    }

    /// A room is a connected set of free cells. A path stays within one.
    void findRooms() {
        for (const Site seed : m_board.openSites()) {
            if (!m_board.isFree(seed) || m_room[seed] != noRoom) {
                continue;
            }
            m_room[seed] = static_cast<int>(m_roomIsUsable.size());
            m_roomIsUsable.push_back(false);
            for (std::vector<Site> pending{seed}; !pending.empty();) {
                const Site site = pending.back();
                pending.pop_back();
                for (int direction = 0; direction < directions; ++direction) {
                    const Site next = m_board.next(site, direction);
                    if (m_board.canLink(site, direction) && m_board.isFree(next) && m_room[next] == noRoom) {
                        m_room[next] = m_room[seed];
                        pending.push_back(next);
                    }
                }
            }
        }
    }

    [[nodiscard]] int exitsOf(Site site) const { return std::popcount(m_board.exits(site)); }

    [[nodiscard]] int roomBeside(Site end, int direction) const {
        return m_board.canLink(end, direction) ? m_room[m_board.next(end, direction)] : noRoom;
    }

    void findWalledInEnds() {
        for (int pair = 0; pair < m_board.pairCount(); ++pair) {
            const auto [first, second] = m_board.ends(pair);
            bool joinable = m_board.isLinkable(first, second);
            for (int sides = 0; sides < directions * directions; ++sides) {
                const int room = roomBeside(first, sides / directions);
                if (room != noRoom && room == roomBeside(second, sides % directions)) {
                    m_roomIsUsable[room] = true;
                    joinable = true;
                }
            }
            m_survey.joinable.push_back(joinable);
            if (!joinable) {
                const Site end = exitsOf(second) < exitsOf(first) ? second : first;
                prove({ProofKind::WalledInEnd, {m_board.cellOf(end)}, {pair}});
            }
        }
    }

    /// Walks round every face of the graph of possible links. The border is one such face.
    void findCrossings() {
        m_mustCross.resize(m_board.pairCount());
        Links walked(m_board.siteCount());
        std::vector<Site> ends;
        for (int start = 0; start < 2 * m_board.pairCount() * directions; ++start) {
            Site site = m_board.ends(start / directions / 2)[start / directions % 2];
            int direction = start % directions;
            ends.clear();
            while (m_board.canLink(site, direction) && (walked[site] & bitOf(direction)) == 0) {
                walked[site] |= bitOf(direction);
                if (m_board.isEnd(site)) {
                    ends.push_back(site);
                }
                site = m_board.next(site, direction);
                direction = turned(direction, 3);
                while (!m_board.canLink(site, direction)) {
                    direction = turned(direction);
                }
            }
            if (ends.size() >= 4) {
                findAlternation(ends);
            }
        }
    }

    /// Paths between the ends on one face must nest like brackets.
    void findAlternation(const std::vector<Site>& face) {
        std::vector<Site> sorted = face;
        std::ranges::sort(sorted);
        const auto meetsOnce = [&](Site end) { return std::ranges::equal_range(sorted, end).size() == 1; };
        std::vector<Site> open;
        for (const Site end : face) {
            const int pair = m_board.at(end);
            if (m_mustCross[pair] || !m_survey.joinable[pair] ||
                !std::ranges::all_of(m_board.ends(pair), meetsOnce)) {
                continue;
            }
            const auto partner = std::ranges::find(open, partnerOf(end));
            if (partner == open.end()) {
                open.push_back(end);
                continue;
            }
            if (const Site between = open.back(); between != *partner) {
                prove({ProofKind::MustCross,
                       m_board.pathOf({*partner, between, end, partnerOf(between)}),
                       {pair, m_board.at(between)}});
                m_mustCross[pair] = m_mustCross[m_board.at(between)] = true;
                ++m_crossings;
                open.back() = *partner;
                open.erase(partner);
            }
            open.pop_back();
        }
    }

    [[nodiscard]] Site partnerOf(Site end) const {
        const auto [first, second] = m_board.ends(m_board.at(end));
        return end == first ? second : first;
    }

    void findDeadCells() {
        for (const Site site : m_board.openSites()) {
            if (!m_board.isFree(site)) {
                continue;
            }
            if (exitsOf(site) < 2 || !m_roomIsUsable[m_room[site]]) {
                prove({ProofKind::DeadCell, {m_board.cellOf(site)}});
            } else {
                ++(m_board.isDark(site) ? m_liveDark : m_liveLight);
            }
        }
    }

    /// Between its ends, a path covers one cell too many of the colour that its ends lack. So each pair
    /// left out frees the count of holes by one at most, which never makes up for its own two cells.
    [[nodiscard]] int meritBound() const {
        int imbalance = m_liveDark - m_liveLight;
        for (int pair = 0; pair < m_board.pairCount(); ++pair) {
            if (m_survey.joinable[pair]) {
                const auto [first, second] = m_board.ends(pair);
                imbalance +=
                    static_cast<int>(m_board.isDark(first)) + static_cast<int>(m_board.isDark(second)) - 1;
            }
        }
        const int joined = m_survey.pairBound;
        const int holes = std::max(0, std::abs(imbalance) - m_crossings);
        return joined * (2 * joined + m_liveDark + m_liveLight - holes);
    }

    const Board& m_board;
    std::vector<int> m_room;
    std::vector<bool> m_roomIsUsable;
    std::vector<bool> m_mustCross;
    /// Couples of pairs, no two with a pair in common, of which only one can be joined.
    int m_crossings = 0;
    int m_liveDark = 0;
    int m_liveLight = 0;
    Survey m_survey;
};

} // namespace

Parity parityOf(const Board& board) {
    Parity parity;
    for (const Site site : board.openSites()) {
        ++(board.isDark(site) ? parity.darkCells : parity.lightCells);
    }
    for (int pair = 0; pair < board.pairCount(); ++pair) {
        const auto [first, second] = board.ends(pair);
        if (board.isDark(first) == board.isDark(second)) {
            ++(board.isDark(first) ? parity.darkPairs : parity.lightPairs);
        }
    }
    return parity;
}

Survey survey(const Board& board) {
    return Surveyor(board).run();
}

std::vector<int> joinableClosestFirst(const Board& board, const Survey& survey) {
    std::vector<int> pairs;
    for (int pair = 0; pair < board.pairCount(); ++pair) {
        if (survey.joinable[pair]) {
            pairs.push_back(pair);
        }
    }
    std::ranges::sort(pairs, {}, [&board](int pair) { return std::pair(board.spanOf(pair), pair); });
    return pairs;
}

} // namespace triptych::links::solver
