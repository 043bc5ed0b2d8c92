#pragma once

#include "ui/shell/board/canvas_widget.h"

#include <QWidget>

class QPushButton;

namespace triptych::ui {

class Divider;

/// The board, and the figure beside it when the view has one.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(WindowModel& model, BoardSide side);

    /// The one that has the keyboard, or else the board.
    [[nodiscard]] CanvasWidget& activeCanvas() const;
    void fit();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void placeFitButton();

    WindowModel& m_model;
    BoardSide m_side;
    CanvasWidget* m_board;
    CanvasWidget* m_figure;
    Divider* m_divider;
    QPushButton* m_fitButton;
};

} // namespace triptych::ui
