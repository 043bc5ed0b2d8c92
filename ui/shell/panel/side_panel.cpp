#include "ui/shell/panel/side_panel.h"

#include "ui/shell/display.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/panel/control_list.h"
#include "ui/shell/panel/headline_view.h"
#include "ui/shell/panel/lesson_panel.h"
#include "ui/shell/panel/panel_tabs.h"
#include "ui/shell/panel/pseudocode_view.h"
#include "ui/shell/panel/readout_row.h"
#include "ui/shell/panel/step_list.h"
#include "ui/shell/panel/text_panel.h"
#include "ui/shell/panel/view_chooser.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace triptych::ui {

namespace {

bool isExplaining(const Session& session) {
    return isWhyView(session.kind(), session.view());
}

Controls controlsUnderHeadline(const Display& display) {
    const Session& session = display.session();
    const Mode mode = session.view().mode;
    const bool watchingAlone = mode == Mode::Watch && !display.appearance().isPresenting();
    Controls controls = watchingAlone || mode == Mode::Edit ? session.workbench().controls() : Controls();
    if (!isExplaining(session)) {
        std::ranges::move(session.stage().controls(), std::back_inserter(controls));
    }
    return controls;
}

Controls controlsUnderSteps(const Display& display) {
    if (!display.session().canTakeOver()) {
        return {};
    }
    return {{"takeOverButton", SidePanel::tr("Take over from here"),
             SidePanel::tr("Go on by hand from this step (Ctrl+T)"),
             Button{[&display] { display.session().takeOver(); }}}};
}

QWidget* columnOf(std::initializer_list<QWidget*> widgets) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return column;
}

} // namespace

SidePanel::SidePanel(Display& display, const Actions& actions)
    : m_display(display),

      m_instructions(new TextLabel("instructions", TextLabel::Weight::Muted, 0.93)),
      m_controls(new ControlList(display, [&display] { return controlsUnderHeadline(display); })),
      m_whyBlurb(new TextLabel("whyBlurb", TextLabel::Weight::Muted, 0.93)),
      m_whyControls(new ControlList(
          display,
          [&display] { return isExplaining(display.session()) ? display.stage().controls() : Controls(); })),
      m_whySteps(new StepList(display, "whySteps")),
      m_rules(new TextLabel("rules")),
      m_lesson(new LessonPanel(display, actions.addScene)) {
    setObjectName("sidePanel");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rules->setAlignment(Qt::AlignTop);
    QWidget* stepsPage =
        columnOf({new StepList(display, "steps"),
                  new ControlList(display, [&display] { return controlsUnderSteps(display); })});
    m_tabs = new PanelTabs(display, {stepsPage, makeWhyPage(),
                                     new TextPanel(display, actions.copyInput, actions.copyOutput), m_rules,
                                     m_lesson});

    QWidget* content =
        columnOf({new HeadlineView(display), new ReadoutRow(display),
                  new ViewChooser(display, Mode::Predict, "question"), m_instructions, m_controls});
    auto* layout = static_cast<QVBoxLayout*>(content->layout());
    layout->setContentsMargins(14, 12, 14, 8);
    layout->addWidget(m_tabs, 1);
    layout->addStretch();
    content->setMinimumWidth(1);
    content->setBackgroundRole(QPalette::Base);
    setWidget(content);

    connect(&display, &Display::contentChanged, this, &SidePanel::follow);
}

bool SidePanel::isNeeded(const Display& display) {
    const Session& session = display.session();
    return !display.appearance().isPresenting() || isExplaining(session) ||
           !session.stage().controls().empty();
}

void SidePanel::editCaption() {
    m_tabs->choose(PanelTabs::LessonScenes);
    m_lesson->editCaption();
}

bool SidePanel::takeShortcut(int key) {
    return m_controls->takeShortcut(key) || m_whyControls->takeShortcut(key);
}

void SidePanel::fitWindow(int windowWidth) {
    const Appearance& appearance = m_display.appearance();
    const double wanted = std::max(appearance.textSize() * 23.5, windowWidth * 0.21);
    setFixedWidth(qRound(std::min(wanted, windowWidth * (appearance.isPresenting() ? 0.31 : 0.42))));
}

void SidePanel::keyPressEvent(QKeyEvent* event) {
    event->ignore(); // The arrows belong to the transport.
}

QWidget* SidePanel::makeWhyPage() {
    QWidget* page = columnOf({new ViewChooser(m_display, Mode::Watch, "whyView"), m_whyBlurb, m_whyControls,
                              new PseudocodeView(m_display)});
    auto* layout = static_cast<QVBoxLayout*>(page->layout());
    layout->addWidget(m_whySteps, 1);
    layout->addStretch();
    return page;
}

void SidePanel::follow() {
    const Session& session = m_display.session();
    const View view = session.view();
    const bool presenting = m_display.appearance().isPresenting();
    const bool explaining = isExplaining(session);
    m_instructions->showText(view.mode == Mode::Watch || presenting ? QString() : view.blurb);
    m_whyBlurb->showText(presenting ? QString() : view.blurb);
    m_rules->setText(session.kind().rules().join("\n\n"));

    m_whySteps->setVisible(!presenting && m_display.player().length() > 0);
    m_tabs->setVisible(!presenting || explaining);
    setVisible(isNeeded(m_display));
    fitWindow(window()->width());
}

} // namespace triptych::ui
