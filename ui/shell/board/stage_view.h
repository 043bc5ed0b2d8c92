#pragma once

#include <QWidget>

class QPushButton;

namespace triptych::ui {

class Display;
class SurfaceView;

/// The board, and the figure beside it when the view has one.
class StageView : public QWidget {
    Q_OBJECT

public:
    explicit StageView(Display& display);

    /// The one that has the keyboard, or else the board.
    [[nodiscard]] SurfaceView& activeSurface() const;
    void fit();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Display& m_display;
    SurfaceView* m_board;
    SurfaceView* m_figure;
    QPushButton* m_fitButton;
};

} // namespace triptych::ui
