#include "ui/shell/look/divider.h"

#include "ui/shell/look/naming.h"

#include <QEvent>

#include <algorithm>

namespace triptych::ui {

Divider::Divider(const QString& name, QWidget* first, QWidget* second) {
    setObjectName(name);
    setChildrenCollapsible(false);
    setHandleWidth(8);
    addWidget(first);
    addWidget(second);
    handle(1)->installEventFilter(this);
    handle(1)->setAttribute(Qt::WA_Hover);
    keepTranslated(this, [this] {
        nameControl(handle(1), tr("Divider"), tr("Drag to resize. A double click puts it back."));
    });
    connect(this, &QSplitter::splitterMoved, this, [this] {
        m_draggedShares.insert(m_key, static_cast<double>(sizes().at(1)) / room());
        emit handleMoved();
    });
}

void Divider::setShare(const QString& key, double usual) {
    m_key = key;
    m_usualShare = usual;
    applyShare();
}

void Divider::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    applyShare();
}

bool Divider::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick) {
        m_draggedShares.remove(m_key);
        applyShare();
        emit handleMoved();
    }
    return false;
}

void Divider::applyShare() {
    const int second = qRound(room() * m_draggedShares.value(m_key, m_usualShare));
    setSizes({room() - second, second});
}

int Divider::room() const {
    return std::max(1, (orientation() == Qt::Horizontal ? width() : height()) - handleWidth());
}

} // namespace triptych::ui
