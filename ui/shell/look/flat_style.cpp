#include "ui/shell/look/flat_style.h"

#include "ui/paint/shapes.h"
#include "ui/paint/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr double cornerRadius = 6;

/// Fusion's arrows and paddings suit a line of 18 px. Those of larger text grow by this much.
int growthOf(const QStyleOption* option) {
    return option ? std::max(0, option->fontMetrics.height() - 18) : 0;
}

/// Draws one control's parts, and leaves the painter as it found it.
class ControlPainter {
public:
    ControlPainter(QPainter& painter, const QStyleOption& option, const QWidget* widget)
        : m_painter(painter), m_option(option), m_widget(widget) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~ControlPainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(ControlPainter)

    [[nodiscard]] bool isAccented() const {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&m_option);
        return is(QStyle::State_Enabled) &&
               (has(FlatStyle::primary) ||
                (button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton)));
    }

    void button(bool flat) {
        QColor fill = colour(isAccented() ? QPalette::Highlight : QPalette::Button);
        if (is(QStyle::State_On)) {
            fill = mixed(fill, colour(QPalette::Highlight), 0.25);
        }
        if (is(QStyle::State_Sunken) || isHovered()) {
            fill = mixed(fill, colour(QPalette::Text), is(QStyle::State_Sunken) ? 0.18 : 0.08);
        } else if (flat && !isAccented() && !is(QStyle::State_On)) {
            fill = QColor();
        }
        drawBox(m_painter, frame(), cornerRadius, fill,
                flat || isAccented() ? QColor() : colour(QPalette::Mid));
        focusRing(frame());
    }

    void field() {
        drawBox(m_painter, frame(), cornerRadius, colour(QPalette::Base),
                colour(is(QStyle::State_HasFocus) ? QPalette::Highlight : QPalette::Mid));
    }

    void chevron(const QRectF& box, bool up, bool enabled) {
        const double half = m_option.fontMetrics.height() * 0.2;
        const double rise = up ? -half / 2 : half / 2;
        const QPointF centre = box.center();
        m_painter.setPen(linePen(colour(enabled ? QPalette::PlaceholderText : QPalette::Mid), 1.6));
        m_painter.drawPolyline(QPolygonF{centre + QPointF(-half, -rise), centre + QPointF(0, rise),
                                         centre + QPointF(half, -rise)});
    }

    void checkBox() {
        const bool on = is(QStyle::State_On);
        const QRectF box = frame();
        drawBox(m_painter, box, 4, colour(on ? QPalette::Highlight : QPalette::Base),
                on ? QColor() : colour(QPalette::PlaceholderText));
        if (on) {
            const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
            m_painter.setPen(linePen(colour(QPalette::HighlightedText), box.width() / 8));
            m_painter.drawPolyline(QPolygonF{at(0.24, 0.52), at(0.43, 0.7), at(0.76, 0.32)});
        }
    }

    void slider(const QRectF& handle) {
        const QRectF groove(frame().left() + 2, handle.center().y() - 2, frame().width() - 4, 4);
        drawBox(m_painter, groove, 2, colour(QPalette::Mid));
        const QRectF knob(handle.center() - QPointF(6, 6), QSizeF(12, 12));
        drawBox(m_painter, knob, 6, colour(isHovered() ? QPalette::Text : QPalette::PlaceholderText));
        focusRing(frame());
    }

    void scrollBar(const QRectF& handle, bool canScroll) {
        m_painter.fillRect(m_option.rect, colour(QPalette::Base));
        if (canScroll) {
            drawBox(m_painter, handle.adjusted(3, 3, -3, -3), 3,
                    colour(isHovered() ? QPalette::PlaceholderText : QPalette::Mid));
        }
    }

    void grip() {
        const QSizeF size = frame().height() > frame().width() ? QSizeF(3, 32) : QSizeF(32, 3);
        QRectF box(QPointF(), size);
        box.moveCenter(frame().center());
        drawBox(m_painter, box, 1.5, colour(isHovered() ? QPalette::Highlight : QPalette::Mid));
    }

    void tab(const QString& text) {
        const bool chosen = is(QStyle::State_Selected);
        QColor ink = colour(chosen || isHovered() ? QPalette::Text : QPalette::PlaceholderText);
        if (chosen && has(FlatStyle::segmented)) {
            drawBox(m_painter, frame().adjusted(1, 3, -1, -3), cornerRadius, colour(QPalette::Highlight));
            ink = colour(QPalette::HighlightedText);
        } else if (chosen) {
            const QRectF underline(frame().left() + 4, frame().bottom() - 2.5, frame().width() - 8, 3);
            drawBox(m_painter, underline, 1.5, colour(QPalette::Highlight));
        }
        m_painter.setPen(ink);
        m_painter.drawText(m_option.rect, Qt::AlignCenter, text);
        focusRing(frame().adjusted(0, 2, 0, -2));
    }

private:
    static QPen linePen(const QColor& ink, double width) {
        return {ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }
    [[nodiscard]] bool is(QStyle::StateFlag state) const { return m_option.state.testFlag(state); }
    [[nodiscard]] bool isHovered() const { return is(QStyle::State_MouseOver) && is(QStyle::State_Enabled); }
    [[nodiscard]] bool has(const char* property) const {
        return m_widget != nullptr && m_widget->property(property).toBool();
    }
    [[nodiscard]] QColor colour(QPalette::ColorRole role) const { return m_option.palette.color(role); }
    [[nodiscard]] QRectF frame() const { return QRectF(m_option.rect).adjusted(0.5, 0.5, -0.5, -0.5); }

    void focusRing(const QRectF& box) {
        if (is(QStyle::State_HasFocus) && is(QStyle::State_KeyboardFocusChange)) {
            drawBox(m_painter, box.adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, {}, colour(QPalette::Text),
                    2);
        }
    }

    QPainter& m_painter;
    const QStyleOption& m_option;
    const QWidget* m_widget;
};

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    ControlPainter flat(*painter, *option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        flat.button(element == PE_PanelButtonTool);
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        flat.field();
    } else if (element == PE_IndicatorCheckBox) {
        flat.checkBox();
    } else if (element != PE_FrameFocusRect || !widget || !widget->inherits("QAbstractButton") ||
               widget->inherits("QCheckBox")) {
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == CE_TabBarTab && tab) {
        ControlPainter(*painter, *option, widget).tab(tab->text);
    } else if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        const QRect room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget)
                               .adjusted(6 + growthOf(box) / 3, 0, 0, 0);
        drawItemText(painter, room, Qt::AlignVCenter, box->palette, box->state.testFlag(State_Enabled),
                     box->fontMetrics.elidedText(box->currentText, Qt::ElideRight, room.width()),
                     QPalette::ButtonText);
    } else if (element == CE_Splitter) {
        ControlPainter(*painter, *option, widget).grip();
    } else if (element == CE_PushButtonLabel && button != nullptr &&
               ControlPainter(*painter, *option, widget).isAccented()) {
        QStyleOptionButton accented = *button;
        accented.palette.setBrush(QPalette::ButtonText, button->palette.highlightedText());
        QProxyStyle::drawControl(element, &accented, painter, widget);
    } else if (element == CE_MenuBarEmptyArea ||
               (element == CE_MenuBarItem && !option->state.testFlag(State_Selected))) {
        painter->fillRect(option->rect, option->palette.base());
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette, true,
                         item->text, QPalette::WindowText);
        }
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    ControlPainter flat(*painter, *option, widget);
    if (control == CC_ComboBox) {
        flat.button(false);
        flat.chevron(rectOf(SC_ComboBoxArrow), false, option->state.testFlag(State_Enabled));
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        flat.field();
        flat.chevron(rectOf(SC_SpinBoxUp), true, spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        flat.chevron(rectOf(SC_SpinBoxDown), false,
                     spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else if (control == CC_Slider) {
        flat.slider(rectOf(SC_SliderHandle));
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
               bar != nullptr && control == CC_ScrollBar) {
        flat.scrollBar(rectOf(SC_ScrollBarSlider), bar->maximum > bar->minimum);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const auto is = [&](ComplexControl whole, SubControl wanted) {
        return control == whole && part == wanted;
    };
    if (is(CC_ComboBox, SC_ComboBoxArrow) || is(CC_SpinBox, SC_SpinBoxUp) || is(CC_SpinBox, SC_SpinBoxDown)) {
        return rect.adjusted(-growthOf(option), 0, 0, 0);
    }
    const bool isText = is(CC_ComboBox, SC_ComboBoxEditField) || is(CC_SpinBox, SC_SpinBoxEditField);
    return isText ? rect.adjusted(0, 0, -growthOf(option), 0) : rect;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const int padding = element == SE_LineEditContents ? growthOf(option) / 2 : 0;
    return QProxyStyle::subElementRect(element, option, widget).adjusted(padding, 0, -padding, 0);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_PushButton:
        return {contents.width() + line * 5 / 4, std::max(size.height(), line * 7 / 4)};
    case CT_ComboBox:
        return {size.width() + line / 2 + growthOf(option) * 4 / 3, std::max(size.height(), line * 7 / 4)};
    case CT_SpinBox:
    case CT_LineEdit:
        return {size.width(), std::max(size.height(), line * 7 / 4)};
    case CT_MenuItem:
        return {size.width(), size.height() < line ? size.height() : std::max(size.height(), line * 8 / 5)};
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    const int line = widget ? widget->fontMetrics().height() : 16;
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return line;
    case PM_CheckBoxLabelSpacing:
        return line / 3 + 1;
    case PM_ScrollBarExtent:
        return 12;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const {
    const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
                          hint == SH_ComboBox_Popup;
    return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, returnData);
}

} // namespace triptych::ui
