#include "ui/shell/transport/transport_bar.h"

#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/transport/scrubber.h"
#include "ui/shell/transport/speed_slider.h"
#include "ui/shell/transport/step_field.h"
#include "ui/shell/view_picker.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

TransportBar::TransportBar(WindowModel& model, const MenuBar& menus)
    : m_model(model),
      m_sentence(new FittedLabel("sentence", TextLabel::Weight::Normal)),
      m_wideScrubber(new Scrubber(model)),
      m_controls(new QWidget),
      m_scrubber(new Scrubber(model)),
      m_speed(new SpeedSlider(model)),
      m_loop(new SymbolButton(Symbol::Loop, menus.action("loop"))),
      m_picker(new ViewPicker(model, ViewPicker::Scope::Everything)) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);

    const auto button = [&](const char* action, Symbol symbol) {
        return new SymbolButton(symbol, menus.action(action));
    };
    SymbolButton* play = button("play", Symbol::Play);
    play->setProperty(FlatStyle::primary, true);
    connect(menus.action("play"), &QAction::changed, play,
            [this, play] { play->setSymbol(m_model.player().isPlaying() ? Symbol::Pause : Symbol::Play); });
    auto* stepField = new StepField(model);
    connect(menus.action("goToStep"), &QAction::triggered, stepField, qOverload<>(&QWidget::setFocus));

    QLayout* buttons =
        newRow({button("first", Symbol::First), button("previousChapter", Symbol::PreviousChapter),
                button("stepBack", Symbol::StepBack), play, button("stepForward", Symbol::StepForward),
                button("nextChapter", Symbol::NextChapter), button("last", Symbol::Last)});
    m_controls->setLayout(
        newRow({buttons, Gap{8}, {m_scrubber, 1}, Gap{8}, stepField, Gap{12}, Stretch(), m_speed, m_loop},
               {.spacing = 2}));
    // With large text on a small screen the row gives way; the window must not outgrow the screen.
    m_controls->setMinimumWidth(1);
    setKeepsRoom(m_controls, true);
    setLayout(newColumn({m_sentence, m_wideScrubber, newRow({{m_controls, 1}, m_picker})},
                        {.margins = {16, 4, 12, 6}, .spacing = 2}));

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
    const bool hasSteps = !showsCard && (mode != Mode::Edit || m_model.player().length() > 0);
    setShown(m_controls, hasSteps);
    setShown(m_scrubber, !presenting);
    setKeepsRoom(m_wideScrubber, presenting);
    setShown(m_wideScrubber, presenting && hasSteps);
    const bool replaying = !presenting && (mode == Mode::Watch || mode == Mode::Review);
    setShown(m_speed, replaying && width() > textSize * 52);
    setShown(m_loop, replaying);
    m_picker->setFixedWidth(qRound(std::min(textSize * 17, width() * 0.345)));
    setShown(m_picker, presenting);
}

void TransportBar::showSentence() {
    const Announcement sentence =
        m_model.document().cardOnShow() ? Announcement() : m_model.document().leader().sentence();
    m_sentence->setInk(colourOf(sentence.tone, m_model.theme()));
    m_sentence->fitText(sentence.text);
}

} // namespace triptych::ui
