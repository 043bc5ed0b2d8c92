#pragma once

#include "core/links/solver/solver.h"
#include "core/links/timeline.h"
#include "core/links/trace/backtracking.h"
#include "ui/puzzles/links/core_names.h"
#include "ui/view/puzzle_state.h"

#include <QCoreApplication>

namespace triptych::ui::links {

/// The best answer found so far, and its paths being drawn.
struct DrawnSolution {
    /// What the solver still has to do.
    enum class Pending {
        Nothing,
        Search,
        NoCoverProof, ///< A file says that there is no full cover, which `found` does not yet claim.
        BestProof,    ///< A file says that no answer scores more, which `found` does not yet claim.
    };

    DrawnSolution(const Puzzle& puzzle, Solution solution, Pending work);

    Solution found;
    Timeline timeline;
    Pending pending;
};

struct Settings {
    PruningRules rules;
    /// The backtracking view shows the size of the search under each choice of rules, not its tree.
    bool comparesRules = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// A connection grid, the best answer found for it, and the person's own drawing.
class LinksState final : public BasicState<LinksState, Draft, DrawnSolution, Timeline, Settings> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::LinksState)

public:
    explicit LinksState(const Draft& draft);

    [[nodiscard]] const Puzzle& puzzle() const { return board->puzzle; }
    /// There is a pair, and no end lacks its partner.
    [[nodiscard]] bool isPlayable() const { return !puzzle().pairs.empty() && board->loneEnds.empty(); }

    [[nodiscard]] std::optional<Solution> best() const;
    [[nodiscard]] bool hasOutcome(Outcome outcome) const {
        return solution && solution->found.outcome == outcome;
    }
    /// Null unless it is proved that there is no full cover.
    [[nodiscard]] const Proof* proof() const;
    /// Empty until there is a solution.
    [[nodiscard]] const Timeline& solutionLine() const {
        return solution ? solution->timeline : *m_emptyLine;
    }
    [[nodiscard]] const Drawing& bestDrawing() const { return solutionLine().finalState(); }

    [[nodiscard]] QString input() const override;
    [[nodiscard]] SavedState saved() const override;
    [[nodiscard]] QSize extent() const override { return {puzzle().size.columns, puzzle().size.rows}; }
    [[nodiscard]] bool needsSolving() const override;
    void solve(const std::stop_token& stop, const std::function<void(StatePointer)>& report) const override;

    [[nodiscard]] Headline result() const override;
    [[nodiscard]] QString outputPreview() const override;
    [[nodiscard]] tl::expected<OutputWriter, QString> output() const override;
    [[nodiscard]] StatePointer followingSolution(StepNumber step) const override;
    [[nodiscard]] Controls controls() const override;
    [[nodiscard]] Controls commands() const override;

private:
    [[nodiscard]] QString resultOf(const Timeline& line) const override;
    [[nodiscard]] Headline partialResult() const;

    std::shared_ptr<const Timeline> m_emptyLine;
};

} // namespace triptych::ui::links
