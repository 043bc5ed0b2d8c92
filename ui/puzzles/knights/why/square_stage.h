#pragma once

#include "ui/puzzles/knights/stages/play_stage.h"
#include "ui/puzzles/knights/why/sum_figure.h"

namespace triptych::ui::knights {

/// The best gathering on a square of the person's choice, with its sum spelled out.
class SquareStage final : public PlayStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SquareStage)

public:
    using PlayStage::PlayStage;

    void refresh() override;
    [[nodiscard]] Figure figure() override { return {&m_sum, Figure::Place::Right, 0.3}; }
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QStringList pseudocode() const override;
    [[nodiscard]] int litLine(StepNumber step) const override;

    void paintStill(const BoardPainter& board, StepNumber step) const override;
    void paintInMotion(const BoardPainter& board, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    [[nodiscard]] const Timeline& timeline() const override { return m_plan.timeline; }
    [[nodiscard]] const Gathering* gathering() const override { return m_plan.gathering(); }
    /// Nothing chooses the best square.
    void choose(std::optional<Cell> square);
    void chooseNamed(const QString& name);
    [[nodiscard]] QString whyUnreachable() const;

    Cell m_meeting;
    Plan m_plan{start(), {}};
    /// On the best square, under the rule chosen.
    int m_fewest = 0;
    SumFigure m_sum;
};

} // namespace triptych::ui::knights
