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
        m_share = static_cast<double>(sizes().at(1)) / room();
        emit dragged(m_share);
    });
}

void Divider::setShare(double share) {
    m_share = share;
    const int second = qRound(room() * share);
    setSizes({room() - second, second});
}

void Divider::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    setShare(m_share);
}

bool Divider::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick) {
        emit resetRequested();
    }
    return false;
}

int Divider::room() const {
    return std::max(1, (orientation() == Qt::Horizontal ? width() : height()) - handleWidth());
}

} // namespace triptych::ui
