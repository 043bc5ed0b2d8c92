#pragma once

#include "core/knights/solver.h"
#include "ui/puzzles/knights/saving.h"
#include "ui/view/workbench.h"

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

class KnightsWorkbench final : public Workbench {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::KnightsWorkbench)

public:
    using Workbench::Workbench;

    [[nodiscard]] const Puzzle& puzzle() const { return m_puzzle; }
    [[nodiscard]] const Position& start() const { return m_plan.timeline.start(); }
    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] Timeline& attempt() { return m_attempt; }
    [[nodiscard]] Settings& settings() { return m_settings; }

    /// The person's own change to the puzzle.
    void edit(const Puzzle& puzzle, const QString& description);

    [[nodiscard]] QString input() const override;
    [[nodiscard]] Result<void> setInput(std::string_view text) override;
    void solve() override;

    [[nodiscard]] Headline headline() const override;
    [[nodiscard]] QString outputPreview() const override;
    [[nodiscard]] tl::expected<OutputWriter, QString> output() const override;

    void startAttempt(StepNumber step) override;
    [[nodiscard]] QJsonObject savedAttempt() const override;
    [[nodiscard]] bool restoreAttempt(const QJsonObject& saved) override;
    [[nodiscard]] QJsonObject savedSettings() const override;
    void restoreSettings(const QJsonObject& saved) override;

    [[nodiscard]] std::unique_ptr<Stage> makeStage(const QString& id) override;
    [[nodiscard]] Controls controls() override;

private:
    void setPuzzle(const Puzzle& puzzle);

    Puzzle m_puzzle{{1, 1}, {}, {}};
    Plan m_plan{startOf(m_puzzle), {}};
    Timeline m_attempt{startOf(m_puzzle)};
    Settings m_settings;
};

} // namespace triptych::ui::knights
