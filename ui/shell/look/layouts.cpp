#include "ui/shell/look/layouts.h"

#include <QWidget>

namespace triptych::ui {

namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<LayoutItem> items, Spaces spaces) {
    box->setContentsMargins(spaces.margins);
    box->setSpacing(spaces.spacing);
    for (const LayoutItem& item : items) {
        item.addTo(*box);
    }
    return box;
}

} // namespace

QBoxLayout* newRow(std::initializer_list<LayoutItem> items, Spaces spaces) {
    return filled(new QHBoxLayout, items, spaces);
}

QBoxLayout* newColumn(std::initializer_list<LayoutItem> items, Spaces spaces) {
    return filled(new QVBoxLayout, items, spaces);
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void setShown(QWidget* widget, bool shown) {
    if (!shown && widget->isAncestorOf(widget->window()->focusWidget())) {
        widget->window()->setFocus();
    }
    widget->setVisible(shown);
}

void setKeepsRoom(QWidget* widget, bool keeps) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(keeps);
    widget->setSizePolicy(policy);
}

} // namespace triptych::ui
