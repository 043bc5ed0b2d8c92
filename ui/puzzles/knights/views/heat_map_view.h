#pragma once

#include "core/knights/heat_map.h"
#include "ui/puzzles/knights/views/board_view.h"

/// The parts of a view that shows the plain board at step 0, and a heat map at every later step.
namespace triptych::ui::knights {

class HeatMapModel : public BoardModel {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::HeatMapModel)

public:
    /// Null until its job has made it.
    [[nodiscard]] const HeatMap* finished() const { return m_finished ? &*m_finished : nullptr; }
    /// Why it is not there.
    [[nodiscard]] QString absence() const;
    /// Empty if the pieces cannot gather.
    [[nodiscard]] const std::vector<Cell>& bestSquares() const { return m_bestSquares; }
    /// Names every best square and its cost, or says that there is none.
    [[nodiscard]] QString conclusion() const;

    [[nodiscard]] virtual HeatMap mapAt(int /*step*/) const { return *m_finished; }

protected:
    [[nodiscard]] Job findHeatMap(Riding riding);

private:
    std::optional<HeatMap> m_finished;
    std::vector<Cell> m_bestSquares;
    bool m_stopped = false;
};

class HeatMapPainter : public ChessPainter<HeatMapModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::HeatMapPainter)

protected:
    virtual void paintMap(const BoardPainter& board, int step) const;
    void paintStill(const BoardPainter& board, int step) const override;
    /// Fades the next step's map in.
    void paintInMotion(const BoardPainter& board, Moment moment) const override;
    [[nodiscard]] QString toolTipFor(Cell square, int step) const override;
};

/// The scale of colours, under the board.
struct HeatLegend final : FigureOf<HeatMapModel> {
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::below(0.07); }
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override;
};

} // namespace triptych::ui::knights
