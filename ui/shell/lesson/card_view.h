#pragma once

#include "ui/export/card_layout.h"

#include <QAbstractScrollArea>

namespace triptych::ui {

class WindowModel;

/// Shows the lesson's card, in place of the board. Outside a presentation, a click lights a line of its code.
class CardView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit CardView(WindowModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void layOut();
    [[nodiscard]] QRectF room() const;
    /// Where the card's top left corner is in the viewport.
    [[nodiscard]] QPointF origin() const;

    WindowModel& m_model;
    std::optional<CardLayout> m_layout;
    int m_place = -1;
};

} // namespace triptych::ui
