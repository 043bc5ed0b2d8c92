#pragma once

#include <QListWidget>

namespace triptych::ui {

class ScenePictures;
class WindowModel;

/// The lesson's scenes as thumbnails. A click shows one, and a drag moves it.
class SceneStrip : public QListWidget {
    Q_OBJECT

public:
    /// `commands` make up its context menu.
    SceneStrip(WindowModel& model, const ScenePictures& pictures, const QList<QAction*>& commands);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void showScene(int row);

    WindowModel& m_model;
    /// The row that the mouse holds, and the row that it would be dropped on; or -1.
    int m_held = -1;
    int m_target = -1;
};

} // namespace triptych::ui
