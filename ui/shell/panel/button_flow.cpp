#include "ui/shell/panel/button_flow.h"

namespace triptych::ui {

namespace {

constexpr int buttonGap = 6;

} // namespace

ButtonFlow::ButtonFlow() {
    setContentsMargins({});
}

ButtonFlow::~ButtonFlow() {
    qDeleteAll(m_items);
}

QSize ButtonFlow::sizeHint() const {
    return m_items.isEmpty() ? QSize() : m_items.first()->sizeHint();
}

int ButtonFlow::heightForWidth(int width) const {
    return m_items.isEmpty() ? 0 : placesFor(width).constLast().bottom() + 1;
}

void ButtonFlow::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    const QList<QRect> places = placesFor(rect.width());
    for (int index = 0; index < count(); ++index) {
        m_items[index]->setGeometry(places[index].translated(rect.topLeft()));
    }
}

QList<QRect> ButtonFlow::placesFor(int width) const {
    const auto widthOf = [this](int index) { return m_items[index]->sizeHint().width(); };
    const int height = sizeHint().height();
    QList<QRect> places;
    for (int first = 0, top = 0; first < count(); top += height + buttonGap) {
        int end = first + 1;
        int spare = width - widthOf(first);
        for (; end < count() && widthOf(end) + buttonGap <= spare; ++end) {
            spare -= widthOf(end) + buttonGap;
        }
        for (int left = 0; first < end; ++first) {
            const int extra = spare / (end - first);
            spare -= extra;
            places.append({left, top, widthOf(first) + extra, height});
            left += places.constLast().width() + buttonGap;
        }
    }
    return places;
}

} // namespace triptych::ui
