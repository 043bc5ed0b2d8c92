#include "ui/shell/transport/transport_bar.h"

#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/menus/play_menu.h"
#include "ui/shell/transport/scrubber.h"
#include "ui/shell/transport/speed_slider.h"
#include "ui/shell/transport/step_field.h"
#include "ui/shell/view_picker.h"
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

} // namespace

TransportBar::TransportBar(WindowModel& model, PlayMenu& menu)
    : m_model(model),
      m_sentence(new FittedLabel("sentence", TextLabel::Weight::Normal)),
      m_controls(new QWidget),
      m_speed(new SpeedSlider(model)),
      m_loop(buttonFor(menu.action("loop"), Symbol::Loop)),
      m_picker(new ViewPicker(model, ViewPicker::Scope::Everything)) {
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
    row->addWidget(m_loop);
    // With large text on a small screen the row gives way; the window must not outgrow the screen.
    m_controls->setMinimumWidth(1);
    keepRoomOf(m_controls);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_controls, 1);
    bottom->addWidget(m_picker);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 4, 12, 6);
    column->setSpacing(2);
    column->addWidget(m_sentence);
    column->addLayout(bottom);

    connect(&model, &WindowModel::contentChanged, this, &TransportBar::followLook);
    connect(&model, &WindowModel::stepChanged, this, &TransportBar::showSentence);
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    followLook();
}

void TransportBar::moveEvent(QMoveEvent* /*event*/) {
    followLook();
}

void TransportBar::followLook() {
    const double textSize = m_model.appearance().textSize();
    const bool presenting = m_model.appearance().isPresenting();
    const Mode mode = m_model.session().mode();
    // The sentence grows with the window, as the board does.
    const bool tall = window()->height() > textSize * 64;
    m_sentence->reserve(tall ? TextLabel::Size::Title : TextLabel::Size::Large, 2, 3);
    const bool showsCard = m_model.document().cardOnShow() != nullptr;
    setShown(this, !showsCard || !presenting);
    setShown(m_controls, !showsCard && (mode != Mode::Edit || m_model.player().length() > 0));
    const bool replaying = !presenting && (mode == Mode::Watch || mode == Mode::Review);
    setShown(m_speed, replaying && width() > textSize * 52);
    setShown(m_loop, replaying);
    m_picker->setFixedWidth(qRound(std::min(textSize * 15, width() * 0.31)));
    setShown(m_picker, presenting);
}

void TransportBar::showSentence() {
    const Announcement sentence =
        m_model.document().cardOnShow() ? Announcement() : m_model.document().leader().sentence();
    m_sentence->setInk(colourOf(sentence.tone, m_model.theme()));
    m_sentence->fitText(sentence.text);
}

} // namespace triptych::ui
