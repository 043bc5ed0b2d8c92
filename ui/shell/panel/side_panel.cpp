#include "ui/shell/panel/side_panel.h"

#include "ui/shell/code/code_pane.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/panel/control_list.h"
#include "ui/shell/panel/headline_view.h"
#include "ui/shell/panel/lesson_panel.h"
#include "ui/shell/panel/panel_tabs.h"
#include "ui/shell/panel/readout_row.h"
#include "ui/shell/panel/step_list.h"
#include "ui/shell/panel/text_panel.h"
#include "ui/shell/panel/view_chooser.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include <algorithm>

namespace triptych::ui {

namespace {

bool isExplaining(const Session& session) {
    return isWhyView(session.kind(), session.viewInfo());
}

Controls controlsUnderHeadline(const WindowModel& model) {
    const Session& session = model.session();
    const Mode mode = session.mode();
    const bool watchingAlone = mode == Mode::Watch && !model.appearance().isPresenting();
    Controls controls = watchingAlone || mode == Mode::Edit ? session.state().controls() : Controls();
    if (!isExplaining(session)) {
        std::ranges::move(session.controls(), std::back_inserter(controls));
    }
    return controls;
}

Controls controlsUnderSteps(const WindowModel& model) {
    if (!model.session().canTakeOver()) {
        return {};
    }
    return {{"takeOverButton", SidePanel::tr("Take over from here"),
             SidePanel::tr("Go on by hand from this step (Ctrl+T)"),
             Button{[&model] { return model.session().takingOver(); }}}};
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

SidePanel::SidePanel(WindowModel& model, const Actions& actions)
    : m_model(model),

      m_instructions(new TextLabel("instructions", TextLabel::Weight::Muted, 0.93)),
      m_controls(new ControlList(model, [&model] { return controlsUnderHeadline(model); })),
      m_whyBlurb(new TextLabel("whyBlurb", TextLabel::Weight::Muted, 0.93)),
      m_whyControls(new ControlList(
          model,
          [&model] { return isExplaining(model.session()) ? model.session().controls() : Controls(); })),
      m_whySteps(new StepList(model, "whySteps")),
      m_rules(new TextLabel("rules")),
      m_lesson(new LessonPanel(model, actions.addScene)) {
    setObjectName("sidePanel");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rules->setAlignment(Qt::AlignTop);
    QWidget* stepsPage = columnOf({new StepList(model, "steps"),
                                   new ControlList(model, [&model] { return controlsUnderSteps(model); })});
    m_tabs = new PanelTabs(model,
                           {stepsPage, makeWhyPage(),
                            new TextPanel(model, actions.copyInput, actions.copyOutput), m_rules, m_lesson});

    QWidget* content =
        columnOf({new HeadlineView(model), new ReadoutRow(model),
                  new ViewChooser(model, Mode::Predict, "question"), m_instructions, m_controls});
    auto* layout = static_cast<QVBoxLayout*>(content->layout());
    layout->setContentsMargins(14, 12, 14, 8);
    layout->addWidget(m_tabs, 1);
    layout->addStretch();
    content->setMinimumWidth(1);
    content->setBackgroundRole(QPalette::Base);
    setWidget(content);

    connect(&model, &WindowModel::contentChanged, this, &SidePanel::follow);
}

bool SidePanel::isNeeded(const WindowModel& model) {
    const Session& session = model.session();
    return !model.appearance().isPresenting() || isExplaining(session) || !session.controls().empty();
}

void SidePanel::editCaption() {
    m_tabs->choose(PanelTabs::LessonScenes);
    m_lesson->editCaption();
}

bool SidePanel::takeShortcut(int key) {
    return m_controls->takeShortcut(key) || m_whyControls->takeShortcut(key);
}

void SidePanel::fitWindow(int windowWidth) {
    const Appearance& appearance = m_model.appearance();
    const double wanted = std::max(appearance.textSize() * 23.5, windowWidth * 0.21);
    setFixedWidth(qRound(std::min(wanted, windowWidth * (appearance.isPresenting() ? 0.31 : 0.42))));
}

void SidePanel::keyPressEvent(QKeyEvent* event) {
    event->ignore(); // The arrows belong to the transport.
}

QWidget* SidePanel::makeWhyPage() {
    QWidget* page = columnOf({new ViewChooser(m_model, Mode::Watch, "whyView"), m_whyBlurb, m_whyControls});
    auto* layout = static_cast<QVBoxLayout*>(page->layout());
    auto* code = new CodePane(m_model);
    connect(&m_model, &WindowModel::viewChanged, code,
            [this, code] { code->setVisible(m_model.session().view().code != nullptr); });
    layout->addWidget(code, 4);
    layout->addWidget(m_whySteps, 1);
    layout->addStretch();
    return page;
}

void SidePanel::follow() {
    const Session& session = m_model.session();
    const ViewInfo view = session.viewInfo();
    const bool presenting = m_model.appearance().isPresenting();
    const bool explaining = isExplaining(session);
    m_instructions->showText(view.mode == Mode::Watch || presenting ? QString() : view.blurb);
    m_whyBlurb->showText(presenting ? QString() : view.blurb);
    m_rules->setText(session.kind().statement().rules.join("\n\n"));

    m_whySteps->setVisible(!presenting && !session.view().code && m_model.player().length() > 0);
    m_tabs->setVisible(!presenting || explaining);
    setVisible(isNeeded(m_model));
    fitWindow(window()->width());
}

} // namespace triptych::ui
