#pragma once

#include "core/hanoi/attempt.h"
#include "core/hanoi/timeline.h"
#include "ui/puzzles/hanoi/paint/peg_layout.h"
#include "ui/view/workbench.h"

#include <QCoreApplication>

namespace triptych::ui::hanoi {

/// Solving takes microseconds, so the solution is always there and needs no other thread.
class HanoiWorkbench final : public Workbench {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::HanoiWorkbench)

public:
    explicit HanoiWorkbench(Host& host);

    [[nodiscard]] const Puzzle& puzzle() const { return m_solution.puzzle(); }
    [[nodiscard]] int disks() const { return m_solution.plan().disks(); }
    [[nodiscard]] const Timeline& solution() const { return m_solution; }
    [[nodiscard]] Attempt& attempt() { return m_attempt; }
    [[nodiscard]] PegShape pegShape() const { return m_pegShape; }
    /// The person's change, as one step of the undo history.
    void edit(Puzzle changed, const QString& description);

    [[nodiscard]] QString input() const override;
    [[nodiscard]] Result<void> setInput(std::string_view text) override;
    void solve() override {}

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
    [[nodiscard]] Controls commands() override { return controls(); }

private:
    void setPuzzle(Puzzle puzzle);

    Timeline m_solution;
    Attempt m_attempt;
    PegShape m_pegShape = PegShape::Row;
};

} // namespace triptych::ui::hanoi
