#pragma once

#include "core/links/solver/solver.h"
#include "core/links/timeline.h"
#include "core/links/trace/backtracking.h"
#include "ui/puzzles/links/paint/palette.h"
#include "ui/puzzles/links/paint/picture.h"
#include "ui/view/workbench.h"

#include <QCoreApplication>

namespace triptych::ui::links {

/// A connection grid, the best answer found for it so far, and the person's own drawing.
class LinksWorkbench final : public Workbench {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::LinksWorkbench)

public:
    using Workbench::Workbench;

    [[nodiscard]] const Draft& draft() const { return m_draft; }
    [[nodiscard]] const Puzzle& puzzle() const { return m_draft.puzzle; }
    [[nodiscard]] const Palette& palette() const { return m_palette; }
    /// There is a pair, and no end lacks its partner.
    [[nodiscard]] bool isPlayable() const { return !puzzle().pairs.empty() && m_draft.loneEnds.empty(); }
    /// Drops the solution and the attempt.
    void setDraft(Draft draft);

    [[nodiscard]] bool isSearching() const { return m_searching; }
    [[nodiscard]] const std::optional<Solution>& solution() const { return m_solution; }
    [[nodiscard]] bool hasOutcome(Outcome outcome) const {
        return m_solution && m_solution->outcome == outcome;
    }
    /// The solution being drawn; empty until there is one.
    [[nodiscard]] const Timeline& answer() const { return m_answer; }

    [[nodiscard]] const Timeline& attempt() const { return m_attempt; }
    /// Differs after every change to the attempt, so that work begun on an older one can be dropped.
    [[nodiscard]] int attemptRevision() const { return m_attemptRevision; }
    /// Keeps the attempt's first `step` steps, and goes on with the strokes.
    void continueAttempt(int step, const std::vector<Stroke>& strokes);

    [[nodiscard]] PruningRules pruningRules() const { return m_pruningRules; }
    void setPruningRules(PruningRules rules) { m_pruningRules = rules; }

    [[nodiscard]] QString input() const override;
    [[nodiscard]] Result<void> setInput(std::string_view text) override;
    void solve() override;

    [[nodiscard]] Headline headline() const override;
    [[nodiscard]] QString outputPreview() const override;
    [[nodiscard]] tl::expected<OutputWriter, QString> output() const override;

    void startAttempt(StepNumber step) override;

    [[nodiscard]] QJsonObject savedAttempt() const override;
    [[nodiscard]] bool restoreAttempt(const QJsonObject& saved) override;
    [[nodiscard]] QJsonObject savedSolution() const override;
    [[nodiscard]] bool restoreSolution(const QJsonObject& saved) override;
    [[nodiscard]] QJsonObject savedSettings() const override;
    void restoreSettings(const QJsonObject& saved) override;

    [[nodiscard]] std::unique_ptr<Stage> makeStage(const QString& id) override;
    [[nodiscard]] Controls controls() override;
    [[nodiscard]] Controls commands() override;

private:
    void search(SolveOptions options);
    void keepSearching();
    void setSolution(Solution solution);
    void setAttempt(Timeline attempt);
    [[nodiscard]] Headline partialHeadline() const;

    Draft m_draft;
    Palette m_palette;
    bool m_searching = false;
    std::optional<Solution> m_solution;
    Timeline m_answer{Puzzle{}};
    Timeline m_attempt{Puzzle{}};
    int m_attemptRevision = 0;
    PruningRules m_pruningRules;
};

} // namespace triptych::ui::links
