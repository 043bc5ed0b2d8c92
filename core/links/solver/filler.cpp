#include "core/links/solver/filler.h"

#include "core/links/solver/weave.h"

#include <algorithm>
#include <cstdlib>

namespace triptych::links::solver {
namespace {

constexpr Work workPerMove = 45;
constexpr Work workPerCellWalked = 6;
constexpr int movesPerErrand = 24;
constexpr int targetSample = 32;

class Filler {
public:
    Filler(Lane& lane, Recorder& recorder, const Routes& routes)
        : m_lane(lane),
          m_board(lane.board()),
          m_random(lane.random()),
          m_recorder(recorder),
          m_weave(m_board, routes) {}

    [[nodiscard]] Routes run(Work patience) {
        m_recorder.beginPhase();
        stretchEverywhere();
        m_recorder.beginPhase();
        int imbalance = 0;
        for (const Site hole : m_weave.holes()) {
            imbalance += m_board.isDark(hole) ? 1 : -1;
        }
        Links best = m_weave.links();
        int fewest = holeCount();
        Work giveUpAt = m_lane.spent() + patience;
        while (fewest > std::abs(imbalance) && m_lane.spent() < giveUpAt) {
            const std::int64_t walked = m_weave.walked();
            runErrand(anyHole(), holeCount() < fewest + 6);
            if (holeCount() < fewest) {
                fewest = holeCount();
                best = m_weave.links();
                giveUpAt = m_lane.spent() + patience;
            }
            if (!m_lane.spend(movesPerErrand * workPerMove +
                              (m_weave.walked() - walked) * workPerCellWalked)) {
                break;
            }
        }
        return m_board.routesOf(best);
    }

private:
    [[nodiscard]] int holeCount() const { return static_cast<int>(m_weave.holes().size()); }
    [[nodiscard]] Site anyHole() { return m_weave.holes()[m_random.below(holeCount())]; }

    void note(ReplayEventKind kind, Site site) {
        m_recorder.note(kind, m_weave.ownerOf(site), site, m_weave.links());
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
                for (const Site near : {m_board.next(hole, direction), m_board.diagonal(hole, direction)}) {
                    if (m_weave.isHole(near)) {
                        pending.push_back(near);
                    }
                }
            }
        }
        m_lane.spend(static_cast<Work>(pending.size()) * workPerMove);
    }

    /// A near hole of the other chessboard colour: only two such can be filled together.
    [[nodiscard]] Site targetFor(Site hole) {
        Site target = hole;
        int nearest = m_board.siteCount();
        for (int draw = std::min(targetSample, holeCount()); draw > 0; --draw) {
            const Site other = anyHole();
            if (const int distance = m_board.distance(hole, other); distance % 2 == 1 && distance < nearest) {
                nearest = distance;
                target = other;
            }
        }
        return target;
    }

    /// Walks one hole about, mostly towards a partner, and stirs the paths in its way.
    void runErrand(Site hole, bool mayRetract) {
        const Site target = targetFor(hole);
        for (int move = 0; move < movesPerErrand && !stretchOver(hole); ++move) {
            const int direction = m_random.below(directions);
            const Site corner = m_board.diagonal(hole, direction);
            if (!m_weave.canFlip(hole, direction)) {
                stirNear(hole, mayRetract);
            } else if (m_board.distance(corner, target) <= m_board.distance(hole, target) ||
                       m_random.below(3) == 0) {
                m_weave.flip(hole, direction);
                note(ReplayEventKind::HoleMoved, hole);
                hole = corner;
            }
        }
    }

    void stirNear(Site hole, bool mayRetract) {
        const int reach = m_random.below(4) == 0 ? 5 : 2;
        const Cell cell =
            m_board.cellOf(hole) + Cell{m_random.between(-reach, reach), m_random.between(-reach, reach)};
        if (!m_board.size().contains(cell)) {
            return;
        }
        const Site site = m_board.siteOf(cell);
        const int maxLoop = m_random.below(16) == 0 ? m_board.area() : 32;
        if (m_weave.rewire(site, m_random.below(directions), maxLoop, m_random) ||
            (mayRetract && m_random.below(4) == 0 && m_weave.retract(site))) {
            note(ReplayEventKind::Rewired, site);
        }
    }

    Lane& m_lane;
    const Board& m_board;
    Random& m_random;
    Recorder& m_recorder;
    Weave m_weave;
};

} // namespace

Routes fill(Lane& lane, Recorder& recorder, const Routes& routes, Work patience) {
    return Filler(lane, recorder, routes).run(patience);
}

} // namespace triptych::links::solver
