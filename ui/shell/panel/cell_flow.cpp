#include "ui/shell/panel/cell_flow.h"

#include <QWidget>

#include <algorithm>

namespace triptych::ui {

CellFlow::CellFlow(QWidget* parent, double narrowestCell) : QLayout(parent), m_narrowestCell(narrowestCell) {
    setContentsMargins({});
}

CellFlow::~CellFlow() {
    qDeleteAll(m_items);
}

int CellFlow::heightForWidth(int width) const {
    return m_items.isEmpty() ? 0 : placesFor(width).constLast().bottom() + 1;
}

void CellFlow::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const QList<QRect> places = placesFor(rect.width());
    for (int index = 0; index < count(); ++index) {
        m_items[index]->setGeometry(places[index].translated(rect.topLeft()));
    }
}

int CellFlow::rowHeight() const {
    int height = 0;
    for (const QLayoutItem* item : m_items) {
        height = std::max(height, item->sizeHint().height());
    }
    return height;
}

QList<QRect> CellFlow::placesFor(int width) const {
    constexpr int rowGap = 6;
    const int gap = parentWidget()->font().pixelSize() * 3 / 4;
    const int narrowestCell = qRound(parentWidget()->font().pixelSize() * m_narrowestCell);
    const int columns = std::max(1, (width + gap) / std::max(1, narrowestCell));
    const int pitch = std::max(1, (width + gap) / columns);
    const int height = rowHeight();
    QList<QRect> places;
    int column = 0;
    int top = 0;
    for (const QLayoutItem* item : m_items) {
        const int span = std::min(columns, (item->sizeHint().width() + gap - 1) / pitch + 1);
        if (column + span > columns) {
            column = 0;
            top += height + rowGap;
        }
        places.append({column * pitch, top, span * pitch - gap, height});
        column += span;
    }
    return places;
}

} // namespace triptych::ui
