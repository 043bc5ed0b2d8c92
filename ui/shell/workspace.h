#pragma once

#include <QMap>
#include <QWidget>

class QVBoxLayout;

namespace triptych::ui {

class Divider;
class WindowModel;

/// All between the header and the transport: the headline, over the board's column and the side panel.
class Workspace : public QWidget {
public:
    /// `strip` stands at the left edge, and `boardColumn` runs from top to bottom.
    Workspace(WindowModel& model, QWidget* strip, const QList<QWidget*>& boardColumn, QWidget* panel);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Outside a presentation the panel has one width for all views, so that its tabs never move.
    enum class PanelUse { Pages, PresentedCode, PresentedControls };

    void follow();
    void sizePanel();
    [[nodiscard]] PanelUse panelUse() const;

    WindowModel& m_model;
    QWidget* m_caption;
    QVBoxLayout* m_whole;
    QVBoxLayout* m_boardColumn;
    Divider* m_divider = nullptr;
    QMap<PanelUse, double> m_draggedShares;
};

} // namespace triptych::ui
