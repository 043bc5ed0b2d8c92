#pragma once

#include <QBoxLayout>

#include <functional>

namespace triptych::ui {

/// Empty room of a fixed size.
struct Gap {
    int pixels = 0;
};
/// Empty room that takes whatever is left.
struct Stretch {};

/// One entry of a row or a column. The constructors are implicit, so that a layout reads as a list:
/// `newRow({label, {field, 1}, Gap{8}, button})`.
class LayoutItem {
public:
    LayoutItem(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : m_add([=](QBoxLayout& box) { box.addWidget(widget, stretch, alignment); }) {}
    LayoutItem(QLayout* layout, int stretch = 0)
        : m_add([=](QBoxLayout& box) { box.addLayout(layout, stretch); }) {}
    LayoutItem(Gap gap) : m_add([=](QBoxLayout& box) { box.addSpacing(gap.pixels); }) {}
    LayoutItem(Stretch /*stretch*/) : m_add([](QBoxLayout& box) { box.addStretch(); }) {}

    void addTo(QBoxLayout& box) const { m_add(box); }

private:
    std::function<void(QBoxLayout&)> m_add;
};

/// In pixels. As in Qt, -1 leaves the choice to the enclosing layout or the style.
struct Spaces {
    QMargins margins{};
    int spacing = -1;
};
constexpr Spaces dialogSpaces{.margins = {-1, -1, -1, -1}};

[[nodiscard]] QBoxLayout* newRow(std::initializer_list<LayoutItem> items, Spaces spaces = {});
[[nodiscard]] QBoxLayout* newColumn(std::initializer_list<LayoutItem> items, Spaces spaces = {});
/// A new widget with this layout, for a group that is shown or hidden as one.
[[nodiscard]] QWidget* widgetOf(QLayout* layout);

/// Shows or hides a widget. If it had the keyboard, that goes back to the board.
void setShown(QWidget* widget, bool shown);
/// Whether a widget keeps its room while hidden, so that its neighbours do not move.
void setKeepsRoom(QWidget* widget, bool keeps);

} // namespace triptych::ui
