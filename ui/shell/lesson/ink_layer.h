#pragma once

#include <QPolygonF>
#include <QWidget>

#include <optional>

namespace triptych::ui {

class WindowModel;

/// The teacher's pen and pointer, over the board. The ink is erased when the scene changes, and is never
/// saved.
class InkLayer : public QWidget {
    Q_OBJECT

public:
    enum class Tool { None, Pen, Pointer };

    explicit InkLayer(WindowModel& model);

    [[nodiscard]] Tool tool() const { return m_tool; }
    /// With no tool, the mouse reaches the board again.
    void setTool(Tool tool);
    [[nodiscard]] bool hasInk() const { return !m_strokes.isEmpty(); }
    void erase();

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void follow();

    WindowModel& m_model;
    Tool m_tool = Tool::None;
    QList<QPolygonF> m_strokes;
    std::optional<QPointF> m_spot;
};

} // namespace triptych::ui
