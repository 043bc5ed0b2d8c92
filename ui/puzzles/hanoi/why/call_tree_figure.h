#pragma once

#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/recursion_model.h"

namespace triptych::ui::hanoi {

/// The call stack and the call tree.
class CallTreeFigure final : public CardFigure<RecursionModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::CallTreeFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF room) const override { return besideOrBelow(room, 0.42, 0.58); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;

private:
    void paintStack(QPainter& painter, const Theme& theme, const CallPage& page) const;
    void paintRow(QPainter& painter, const Theme& theme, const CallPage& page, int index) const;
};

} // namespace triptych::ui::hanoi
