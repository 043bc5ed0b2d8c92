#pragma once

#include "core/knights/trace/search_trace.h"
#include "ui/puzzles/knights/core_names.h"
#include "ui/view/puzzle_view.h"

#include <QCoreApplication>

namespace triptych::ui::knights {

/// The colour of the squares at one distance.
[[nodiscard]] QColor waveColour(const SearchTrace& trace, int distance, const Theme& theme);
/// What stands for a waiting square, on the board and in the queue.
void paintChip(QPainter& painter, const QRectF& box, const QColor& colour, const Theme& theme);

/// The search's queue, front at the top.
class QueueFigure : public FigurePainter {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::QueueFigure)

public:
    explicit QueueFigure(const SearchTrace& trace) : m_trace(trace) {}

    [[nodiscard]] std::optional<FigurePlace> placeIn(QSizeF /*room*/) const override {
        return FigurePlace{FigurePlace::Side::Right, 0.22};
    }
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override;
    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;

private:
    const SearchTrace& m_trace;
};

} // namespace triptych::ui::knights
