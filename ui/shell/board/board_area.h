#pragma once

#include <QWidget>

class QPushButton;

namespace triptych::ui {

class WindowModel;
class CanvasWidget;

/// The board, and the figure beside it when the view has one.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    explicit BoardArea(WindowModel& model);

    /// The one that has the keyboard, or else the board.
    [[nodiscard]] CanvasWidget& activeCanvas() const;
    void fit();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    WindowModel& m_model;
    CanvasWidget* m_board;
    CanvasWidget* m_figure;
    QPushButton* m_fitButton;
};

} // namespace triptych::ui
