#include "ui/shell/transport/transport_bar.h"

#include "ui/paint/lettering.h"
#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/menus/play_menu.h"
#include "ui/shell/transport/scrubber.h"
#include "ui/shell/transport/speed_slider.h"
#include "ui/shell/transport/step_field.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>

namespace triptych::ui {

namespace {

SymbolButton* buttonFor(QAction* action, Symbol symbol) {
    auto* button = new SymbolButton(symbol, action->objectName() + "Button");
    button->setDefaultAction(action);
    const auto follow = [button, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        nameControl(button, action->iconText(), action->iconText() + " (" + keys + ')');
    };
    follow();
    // Queued, because the button first copies the action's own tooltip.
    QObject::connect(action, &QAction::changed, button, follow, Qt::QueuedConnection);
    return button;
}

/// The sentence grows with the window, as the board does.
double sentenceScale(const Appearance& appearance, const QWidget& window) {
    return appearance.isPresenting() ? 1.6
                                     : std::clamp(window.height() / appearance.textSize() / 50, 1.2, 1.6);
}

} // namespace

TransportBar::TransportBar(WindowModel& model, PlayMenu& menu)
    : m_model(model),
      m_sentence(new TextLabel("sentence")),
      m_controls(new QWidget),
      m_speed(new SpeedSlider(model)) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);

    SymbolButton* play = buttonFor(menu.action("play"), Symbol::Play);
    play->setProperty(FlatStyle::primary, true);
    connect(menu.action("play"), &QAction::changed, play,
            [this, play] { play->setSymbol(m_model.player().isPlaying() ? Symbol::Pause : Symbol::Play); });
    auto* stepField = new StepField(model);
    connect(stepField, &StepField::left, this, &TransportBar::keyboardReleased);
    connect(menu.action("goToStep"), &QAction::triggered, stepField, qOverload<>(&QWidget::setFocus));

    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(buttonFor(menu.action("first"), Symbol::First));
    row->addWidget(buttonFor(menu.action("previousChapter"), Symbol::PreviousChapter));
    row->addWidget(buttonFor(menu.action("stepBack"), Symbol::StepBack));
    row->addWidget(play);
    row->addWidget(buttonFor(menu.action("stepForward"), Symbol::StepForward));
    row->addWidget(buttonFor(menu.action("nextChapter"), Symbol::NextChapter));
    row->addWidget(buttonFor(menu.action("last"), Symbol::Last));
    row->addSpacing(8);
    row->addWidget(new Scrubber(model), 1);
    row->addSpacing(8);
    row->addWidget(stepField);
    row->addSpacing(12);
    row->addWidget(m_speed);
    row->addWidget(buttonFor(menu.action("loop"), Symbol::Loop));
    // With large text on a small screen the row gives way; the window must not outgrow the screen.
    m_controls->setMinimumWidth(1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 16, 8);
    column->setSpacing(2);
    column->addWidget(m_sentence);
    column->addWidget(m_controls);

    connect(&model, &WindowModel::contentChanged, this, &TransportBar::followLook);
    connect(&model, &WindowModel::stepChanged, this, &TransportBar::showSentence);
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    followLook();
    showSentence();
}

void TransportBar::moveEvent(QMoveEvent* /*event*/) {
    followLook();
    showSentence();
}

void TransportBar::followLook() {
    const Appearance& appearance = m_model.appearance();
    // Always two lines high, so that the board does not jump as sentences come and go.
    const QFontMetrics metrics(
        fontOf({.size = std::round(appearance.textSize() * sentenceScale(appearance, *window()))}));
    m_sentence->setFixedHeight(metrics.height() * 2 + 2);
    m_controls->setVisible(m_model.session().mode() != Mode::Edit || m_model.player().length() > 0);
    m_speed->setVisible(!appearance.isPresenting() && width() > appearance.textSize() * 52);
}

void TransportBar::showSentence() {
    const Announcement narration = m_model.session().sentence();
    const double textSize = m_model.appearance().textSize();
    double scale = sentenceScale(m_model.appearance(), *window());
    while (scale > 0.7 && heightOf(narration.text, {.size = std::round(textSize * scale)},
                                   m_sentence->width()) > m_sentence->height()) {
        scale -= 0.07;
    }
    m_sentence->setScale(scale);
    m_sentence->setInk(colourOf(narration.tone, m_model.theme()));
    m_sentence->setText(narration.text);
}

} // namespace triptych::ui
