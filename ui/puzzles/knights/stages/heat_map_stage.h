#pragma once

#include "core/knights/trace/sum_trace.h"
#include "ui/puzzles/knights/stages/board_stage.h"

namespace triptych::ui::knights {

/// A view that needs the heat map, which on a large board is made off the GUI thread, and its legend.
class HeatMapStage : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::HeatMapStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] Figure figure() override { return {&m_legend, Figure::Place::Below, 0.07}; }
    void paintStill(const BoardPainter& board, StepNumber step) const override;
    /// Fades the next step's map in.
    void paintInMotion(const BoardPainter& board, Moment moment) const override;
    [[nodiscard]] QString toolTipAt(QPointF point, const Canvas& canvas) const override;

protected:
    /// `found` is called once it is there, which may be at once.
    void findHeatMap(Riding riding, const std::function<void()>& found = {});

    /// Null until the heat map is there.
    [[nodiscard]] const SumTrace* trace() const { return m_trace ? &*m_trace : nullptr; }
    /// Why it is not there.
    [[nodiscard]] QString absence() const;
    /// Empty if the pieces cannot gather.
    [[nodiscard]] const std::vector<Cell>& bestSquares() const { return m_bestSquares; }
    /// Names every best square and its cost, or says that there is none.
    [[nodiscard]] QString conclusion() const;

    // Step 0 shows the plain board, and every later step a map.
    [[nodiscard]] virtual HeatMap mapAt(StepNumber step) const = 0;
    virtual void paintMap(const BoardPainter& board, StepNumber step) const = 0;

private:
    class Legend final : public Surface {
    public:
        explicit Legend(const HeatMapStage& stage) : m_stage(stage) {}
        void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override;

    private:
        const HeatMapStage& m_stage;
    };

    void take(const std::optional<HeatMap>& map, const std::function<void()>& found);

    Legend m_legend{*this};
    std::optional<SumTrace> m_trace;
    std::vector<Cell> m_bestSquares;
    bool m_stopped = false;
};

} // namespace triptych::ui::knights
