#include "ui/shell/panel/control_list.h"

#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/panel/cell_flow.h"
#include "ui/shell/window_model.h"

#include <QApplication>
#include <QCheckBox>
#include <QEvent>

#include <algorithm>

namespace triptych::ui {

namespace {

bool showsOwnLabel(const Control& control) {
    return std::holds_alternative<Button>(control.kind) || std::holds_alternative<Toggle>(control.kind);
}

/// A field after its label. The field's width is fixed by its kind, so that no value can move it to another
/// cell.
class LabelledField final : public QWidget {
public:
    LabelledField(const Control& control, QWidget* field, int labelWidth) : m_labelWidth(labelWidth) {
        if (!std::holds_alternative<Number>(control.kind)) {
            m_fieldEms = std::holds_alternative<Entry>(control.kind) ? 10 : 15;
        }
        QLabel* label = newPlainLabel(control.label);
        label->setMinimumWidth(labelWidth);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setLayout(newRow({label, {field, 1}}, {.spacing = 0}));
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {m_labelWidth + m_fieldEms * font().pixelSize(), QWidget::sizeHint().height()};
    }

private:
    int m_labelWidth;
    int m_fieldEms = 5;
};

QStringList shapeOf(const Controls& controls) {
    QStringList shape;
    for (const Control& control : controls) {
        shape << control.id << QString::number(control.kind.index());
        // A button's label may change at any step, and it keeps its focus meanwhile.
        shape << (std::holds_alternative<Button>(control.kind) ? QString() : control.label);
    }
    return shape;
}

void showValue(QWidget* widget, const QString& label, const Button& button) {
    static_cast<QPushButton*>(widget)->setText(label);
    widget->setProperty(FlatStyle::primary, button.primary);
}

void showValue(QWidget* widget, const QString& label, const Toggle& toggle) {
    auto* box = static_cast<QCheckBox*>(widget);
    box->setText(label);
    box->setChecked(toggle.on);
}

void showValue(QWidget* widget, const QString& /*label*/, const Number& number) {
    auto* box = static_cast<QSpinBox*>(widget);
    if (box->minimum() != number.minimum || box->maximum() != number.maximum) {
        box->setRange(number.minimum, number.maximum);
    }
    if (box->value() != number.value) {
        box->setValue(number.value);
    }
}

void showValue(QWidget* widget, const QString& /*label*/, const Choice& choice) {
    auto* box = static_cast<QComboBox*>(widget);
    if (box->property("options").toStringList() != choice.options) {
        box->setProperty("options", choice.options);
        box->clear();
        box->addItems(choice.options);
    }
    box->setCurrentIndex(choice.chosen);
}

void showValue(QWidget* widget, const QString& /*label*/, const Entry& entry) {
    if (!widget->hasFocus()) {
        static_cast<QLineEdit*>(widget)->setText(entry.text);
    }
}

} // namespace

Edit activate(const Control& control) {
    if (const auto* toggle = std::get_if<Toggle>(&control.kind)) {
        return toggle->set(!toggle->on);
    }
    const auto* button = std::get_if<Button>(&control.kind);
    return button ? button->press() : Edit();
}

ControlList::ControlList(WindowModel& model, Source source, double narrowestCell)
    : m_model(model), m_source(std::move(source)), m_narrowestCell(narrowestCell) {
    setLayout(newColumn({}));
    connect(&model, &WindowModel::stepChanged, this, &ControlList::follow);
    hide();
}

bool ControlList::takeShortcut(int key) {
    const Controls controls = m_source();
    const auto found = std::ranges::find(controls, key, &Control::shortcut);
    if (key == 0 || found == controls.end() || !found->enabled) {
        return false;
    }
    m_model.session().apply(activate(*found));
    return true;
}

void ControlList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        follow();
    }
}

void ControlList::follow() {
    const Controls controls = m_source();
    const QStringList shape = shapeOf(controls) << font().key();
    if (std::exchange(m_shape, shape) != shape) {
        rebuild(controls);
    }
    for (std::size_t index = 0; index < controls.size(); ++index) {
        const Control& control = controls[index];
        QWidget* widget = m_widgets[index];
        if (widget->hasFocus() && !control.enabled) {
            window()->setFocus();
        }
        const QSignalBlocker quiet(widget);
        const QString key = QKeySequence(control.shortcut).toString(QKeySequence::NativeText);
        nameControl(widget, control.label,
                    key.isEmpty() ? control.toolTip : control.toolTip + " (" + key + ')');
        widget->setEnabled(control.enabled);
        std::visit([&](const auto& kind) { showValue(widget, control.label, kind); }, control.kind);
    }
}

void ControlList::rebuild(const Controls& controls) {
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedId = focused && isAncestorOf(focused) ? focused->objectName() : QString();
    if (!focusedId.isEmpty()) {
        window()->setFocus();
    }
    if (m_page) {
        // One of its widgets may be in the middle of the very signal that led here.
        for (QWidget* widget : std::exchange(m_widgets, {})) {
            widget->setObjectName({});
            widget->blockSignals(true);
        }
        m_page->hide();
        m_page->deleteLater();
    }
    m_page = new QWidget;
    layout()->addWidget(m_page);
    auto* flow = new CellFlow(m_page, m_narrowestCell);
    // The labels share one width, so that the fields line up.
    int labelWidth = 0;
    for (const Control& control : controls) {
        if (!showsOwnLabel(control)) {
            labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(control.label + "00"));
        }
    }
    for (const Control& control : controls) {
        QWidget* widget = m_widgets.emplace_back(named(control.id, makeWidget(control)));
        flow->addWidget(showsOwnLabel(control) ? widget : new LabelledField(control, widget, labelWidth));
    }
    setVisible(!controls.empty());
    m_page->show();
    // Widgets made last would come last in the tab order.
    QWidget* previous = previousInFocusChain();
    for (QWidget* widget : m_widgets) {
        setTabOrder(std::exchange(previous, widget), widget);
        if (widget->objectName() == focusedId) {
            widget->setFocus();
        }
    }
}

template <typename Kind, typename Act>
void ControlList::act(const QString& id, Act perform) {
    const Controls controls = m_source();
    const auto found = std::ranges::find(controls, id, &Control::id);
    if (found != controls.end() && found->enabled && std::holds_alternative<Kind>(found->kind)) {
        m_model.session().apply(perform(std::get<Kind>(found->kind)));
    }
}

QWidget* ControlList::makeWidget(const Control& control) {
    const QString id = control.id;
    if (std::holds_alternative<Number>(control.kind)) {
        auto* box = new QSpinBox;
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, id](int value) {
            act<Number>(id, [value](const Number& number) { return number.set(value); });
        });
        return box;
    }
    if (std::holds_alternative<Entry>(control.kind)) {
        auto* field = new QLineEdit;
        connect(field, &QLineEdit::returnPressed, this, [this, id, field] {
            act<Entry>(id, [field](const Entry& entry) { return entry.submit(field->text()); });
        });
        return field;
    }
    QWidget* widget = nullptr;
    if (std::holds_alternative<Choice>(control.kind)) {
        auto* box = new QComboBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, [this, id](int index) {
            act<Choice>(id, [index](const Choice& choice) { return choice.choose(index); });
        });
        widget = box;
    } else if (std::holds_alternative<Toggle>(control.kind)) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this, id](bool on) {
            act<Toggle>(id, [on](const Toggle& toggle) { return toggle.set(on); });
        });
        widget = box;
    } else {
        auto* button = new QPushButton;
        connect(button, &QPushButton::clicked, this,
                [this, id] { act<Button>(id, [](const Button& pressed) { return pressed.press(); }); });
        widget = button;
    }
    // A click leaves the keyboard with the board.
    widget->setFocusPolicy(Qt::TabFocus);
    return widget;
}

} // namespace triptych::ui
