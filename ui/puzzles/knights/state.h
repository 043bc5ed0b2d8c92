#pragma once

#include "core/knights/solver.h"
#include "ui/puzzles/knights/saving.h"
#include "ui/view/puzzle_state.h"

#include <QCoreApplication>

namespace triptych::ui::knights {

/// A solution, and the timeline that plays it, which has no moves unless it is solved.
struct Plan {
    Solution solution;
    Timeline timeline;

    Plan(const Position& start, Solution found);

    [[nodiscard]] const Gathering* gathering() const {
        return solution.gathering ? &*solution.gathering : nullptr;
    }
};

class KnightsState final : public BasicState<KnightsState, Puzzle, Plan, Timeline, Settings> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::KnightsState)

public:
    explicit KnightsState(const Puzzle& puzzle);

    /// The solution, or until there is one, a plan without moves.
    [[nodiscard]] const Plan& plan() const { return solution ? *solution : *m_unsolved; }
    [[nodiscard]] const Timeline& noMoves() const { return m_unsolved->timeline; }
    [[nodiscard]] const Position& start() const { return noMoves().start(); }

    /// Where the searches start. A board without knights has one imagined on the king's square.
    [[nodiscard]] Cell chosenKnight() const {
        return board->knights.empty() ? board->king : board->knights[settings.knight];
    }
    /// The meeting square that the person chose, or else the solution's.
    [[nodiscard]] std::optional<Cell> chosenSquare() const;

    /// The knights' share of the answer and the king's, or why there is no answer.
    [[nodiscard]] QString explanation() const;

    [[nodiscard]] QString input() const override;
    [[nodiscard]] SavedState saved() const override;
    [[nodiscard]] QSize extent() const override { return {board->size.columns, board->size.rows}; }
    [[nodiscard]] bool needsSolving() const override { return !solution; }
    void solve(const std::stop_token& stop, const std::function<void(StatePointer)>& report) const override;

    [[nodiscard]] Headline result() const override;
    [[nodiscard]] QString outputPreview() const override;
    [[nodiscard]] tl::expected<OutputWriter, QString> output() const override;
    [[nodiscard]] StatePointer followingSolution(StepNumber step) const override;
    [[nodiscard]] Controls controls() const override;

private:
    [[nodiscard]] Settings settingsFor(const Puzzle& other) const override;
    [[nodiscard]] QString resultOf(const Timeline& line) const override;

    std::shared_ptr<const Plan> m_unsolved;
};

} // namespace triptych::ui::knights
