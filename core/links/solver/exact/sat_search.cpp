#include "core/links/solver/exact/sat_search.h"

#include "core/links/solver/exact/formula.h"

#include <optional>

namespace triptych::links::solver {
namespace {

constexpr int conflictsPerTurn = 500;

class SatSearch final : public Search {
public:
    SatSearch(Lane& lane, SatStyle style)
        : m_lane(lane), m_board(lane.board()), m_style(style), m_recorder(lane.newRecorder()) {}

    [[nodiscard]] bool takeTurn() override {
        if (!Formula::fits(m_board)) {
            return false;
        }
        if (!m_formula) {
            m_formula.emplace(m_board);
            if (m_style == SatStyle::TautFirst) {
                m_formula->assumeTaut();
            }
        }
        switch (m_formula->solve(conflictsPerTurn, [this](Work work) { return m_lane.spend(work); })) {
        case Formula::Verdict::Covered:
            m_lane.offer(m_board.routesOf(m_formula->links()), Method::Sat, m_recorder);
            return false;
        case Formula::Verdict::Refuted:
            m_lane.proveNoFullCover({ProofKind::Exhaustive});
            return false;
        case Formula::Verdict::Looped:
            m_recorder.note(ReplayEventKind::Proposed, -1, 0, m_formula->links());
            break;
        case Formula::Verdict::Relaxed:
            m_recorder.note(ReplayEventKind::Relaxed, -1, m_formula->relaxedSite(), m_formula->links());
            break;
        case Formula::Verdict::Undecided:
            break;
        }
        return true;
    }

private:
    Lane& m_lane;
    const Board& m_board;
    SatStyle m_style;
    Recorder m_recorder;
    std::optional<Formula> m_formula;
};

} // namespace

std::unique_ptr<Search> makeSatSearch(Lane& lane, SatStyle style) {
    return std::make_unique<SatSearch>(lane, style);
}

} // namespace triptych::links::solver
