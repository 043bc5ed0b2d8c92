#pragma once

#include "ui/puzzles/knights/stages/heat_map_stage.h"
#include "ui/view/count_guess.h"

/// In both questions, step 0 asks and step 1 reveals.
namespace triptych::ui::knights {

class PredictSquareStage final : public HeatMapStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::PredictSquareStage)

public:
    using HeatMapStage::HeatMapStage;

    void refresh() override;
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;
    [[nodiscard]] StepNumber length() const override { return trace() ? 1 : 0; }
    [[nodiscard]] QString sentence(StepNumber step) const override;

    void paintInMotion(const BoardPainter& board, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    [[nodiscard]] HeatMap mapAt(StepNumber /*step*/) const override { return trace()->finished(); }
    void paintMap(const BoardPainter& board, StepNumber step) const override;
    [[nodiscard]] bool isAsking() const { return host().moment().shownStep() == 0; }
    void guess(Cell square);

    std::optional<Cell> m_guess;
};

class PredictCountStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::PredictCountStage)

public:
    using BoardStage::BoardStage;

    void refresh() override { m_guess.clear(); }
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] Controls controls() override { return m_guess.controls(); }
    [[nodiscard]] StepNumber length() const override { return 1; }
    [[nodiscard]] QString sentence(StepNumber step) const override;

    void paintStill(const BoardPainter& board, StepNumber step) const override;

private:
    CountGuess m_guess{host()};
};

} // namespace triptych::ui::knights
