#pragma once

#include "ui/puzzles/knights/stages/heat_map_stage.h"

namespace triptych::ui::knights {

/// The distance tables adding up, knight by knight, into the cost of meeting on each square.
class SumStage final : public HeatMapStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SumStage)

public:
    using HeatMapStage::HeatMapStage;

    void refresh() override { findHeatMap(workbench().settings().riding); }
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;

    [[nodiscard]] StepNumber length() const override { return trace() ? trace()->length() : 0; }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;
    [[nodiscard]] QStringList pseudocode() const override;
    [[nodiscard]] int litLine(StepNumber step) const override;

    void paintInMotion(const BoardPainter& board, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    using Phase = SumTrace::Phase;

    [[nodiscard]] HeatMap mapAt(StepNumber step) const override;
    void paintMap(const BoardPainter& board, StepNumber step) const override;
    [[nodiscard]] Phase phaseAt(StepNumber step) const;
    /// The piece whose table `step` adds.
    [[nodiscard]] Cell addedAt(StepNumber step) const;
};

} // namespace triptych::ui::knights
