#include "ui/shell/panel/side_panel.h"

#include "ui/shell/code/code_pane.h"
#include "ui/shell/lesson/scene_form.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/tab_bar.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/panel/control_list.h"
#include "ui/shell/panel/statement_page.h"
#include "ui/shell/panel/step_list.h"
#include "ui/shell/panel/text_panel.h"
#include "ui/shell/view_picker.h"
#include "ui/shell/window_model.h"

#include <QKeyEvent>
#include <QStyle>

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr int panelMargin = 12;

Controls controlsInPanel(const WindowModel& model) {
    const Session& session = model.session();
    const Activity activity = model.activity();
    if (activity == Activity::Why) {
        return {};
    }
    Controls controls = session.controls();
    if (activity == Activity::Watch || activity == Activity::Edit) {
        std::ranges::move(session.state().controls(), std::back_inserter(controls));
    }
    return controls;
}

Controls variationControls(const WindowModel& model) {
    const std::vector<Variation> others = model.session().state().variations();
    if (others.empty()) {
        return {};
    }
    const auto promote = [&model] {
        return Edit{.state = model.session().state().withLineAsMain(),
                    .name = SidePanel::tr("Promote a line")};
    };
    const auto remove = [&model] {
        return Edit{.state = model.session().state().withoutLine(),
                    .name = SidePanel::tr("Delete a line"),
                    .seekTo = lastStep};
    };
    return {{"promoteLine", SidePanel::tr("Make main line"), SidePanel::tr("Put the line on show first"),
             Button{promote}, others.front().index == 0},
            {"deleteLine", SidePanel::tr("Delete this line"),
             SidePanel::tr("Delete the line on show, and keep the others"), Button{remove}}};
}

Controls controlsUnderSteps(const WindowModel& model) {
    if (model.session().mode() == Mode::Try) {
        return variationControls(model);
    }
    if (!model.session().canTakeOver()) {
        return {};
    }
    return {{"takeOverButton", SidePanel::tr("Take over from here"),
             SidePanel::tr("Go on by hand from this step (Ctrl+T)"),
             Button{[&model] { return model.session().takingOver(); }}}};
}

} // namespace

SidePanel::SidePanel(WindowModel& model, const MenuBar& menus)
    : m_model(model),
      m_tabs(new TabBar("panelTabs", {5.4, 4.4, 4.2, 5.2})),
      m_picker(new ViewPicker(model, ViewPicker::Scope::PresentActivity)),
      m_controls(new ControlList(model, [&model] { return controlsInPanel(model); })),
      m_tools(widgetOf(newColumn({m_controls}))),
      m_instructions(new TextLabel("instructions", TextLabel::Weight::Muted)),
      m_steps(widgetOf(newColumn(
          {new StepList(model), new ControlList(model, [&model] { return controlsUnderSteps(model); })},
          {.spacing = 10}))),
      m_code(new CodePane(model, menus.action("previousLine"), menus.action("nextLine"))),
      m_text(new TextPanel(model, menus.action("copyInput"), menus.action("copyOutput"))),
      m_statement(new StatementPage(model)),
      m_lesson(new SceneForm(model, menus.sceneActions())) {
    setObjectName("sidePanel");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Whatever varies in height stands below whatever is clicked.
    QWidget* content = widgetOf(newColumn({m_tabs,
                                           m_picker,
                                           m_tools,
                                           m_instructions,
                                           {m_steps, 1},
                                           {m_code, 1},
                                           {m_text, 1},
                                           {m_statement, 1},
                                           {m_lesson, 1},
                                           Stretch()},
                                          {.margins = {panelMargin, 4, panelMargin, 8}, .spacing = 10}));
    content->setMinimumWidth(1);
    content->setBackgroundRole(QPalette::Base);
    setWidget(content);

    connect(&menus, &MenuBar::pageRequested, this, &SidePanel::showPage);
    connect(&menus, &MenuBar::sceneAdded, this, &SidePanel::writeScene);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int page) { showPage(static_cast<Page>(page)); });
    connect(&model, &WindowModel::viewChanged, this, &SidePanel::followView);
    connect(&model, &WindowModel::contentChanged, this, &SidePanel::showParts);
    connect(&model.document(), &Document::lessonChanged, this, &SidePanel::showParts);
}

void SidePanel::showPage(Page page) {
    m_page = page;
    showParts();
}

void SidePanel::writeScene() {
    showPage(LessonScenes);
    if (m_lesson->isVisible()) {
        m_lesson->startWriting();
    }
}

bool SidePanel::takeShortcut(int key) {
    return m_controls->takeShortcut(key);
}

QSize SidePanel::minimumSizeHint() const {
    const int content = m_model.appearance().isPresenting() ? font().pixelSize() * 8 : m_tabs->fullWidth();
    return {content + 2 * panelMargin + style()->pixelMetric(QStyle::PM_ScrollBarExtent), 0};
}

void SidePanel::keyPressEvent(QKeyEvent* event) {
    event->ignore(); // The arrows belong to the transport.
}

void SidePanel::followView() {
    if (std::exchange(m_activity, m_model.activity()) != m_model.activity() && m_page != LessonScenes) {
        m_page = Main;
    }
    const ViewInfo view = m_model.session().viewInfo();
    m_instructions->setText(view.cost.isEmpty() ? view.blurb : view.blurb + "\n\n" + view.cost);
    nameTabs();
    updateGeometry();
}

void SidePanel::nameTabs() {
    const auto name = [this](Page page, const QString& title, const QString& toolTip) {
        m_tabs->setTabText(page, title);
        m_tabs->setTabToolTip(page, toolTip);
    };
    nameControl(m_tabs, tr("Panel"), tr("Choose what the panel shows"));
    if (hasCode()) {
        name(Main, tr("Code"), tr("The program, line by line (F6)"));
    } else if (m_model.session().mode() != Mode::Try && hasSteps()) {
        name(Main, tr("Steps"), tr("The list of steps (F6)"));
    } else {
        name(Main, tr("Tools"), tr("What you can do here (F6)"));
    }
    name(Text, tr("Text"), tr("The task's input and output (F8)"));
    name(Rules, tr("Rules"), tr("The whole statement of the task (F9)"));
    name(LessonScenes, tr("Lesson"), tr("The scene's words, steps and notes"));
}

void SidePanel::showParts() {
    const Activity activity = m_model.activity();
    const bool presenting = m_model.appearance().isPresenting();
    const bool hasLesson = !m_model.document().lesson().empty();
    if (m_page == LessonScenes && !hasLesson) {
        m_page = Main;
    }
    const int card = m_model.document().cardOnShow() ? m_model.document().lessonPlace() : -1;
    const bool isNewCard = std::exchange(m_card, card) != card && card >= 0;
    const bool isNewLesson = !std::exchange(m_hadLesson, hasLesson) && hasLesson;
    if (presenting) {
        // The Lesson page has the notes, and the projector is still on when a presentation ends.
        m_page = Main;
    } else if (isNewCard || isNewLesson) {
        m_page = LessonScenes;
    }
    const QSignalBlocker quiet(m_tabs);
    m_tabs->offerTab(LessonScenes, hasLesson);
    m_tabs->setCurrentIndex(m_page);

    const bool whole = m_page == Main && !presenting;
    const bool watching = m_model.session().mode() == Mode::Watch;
    const bool hasControls = !controlsInPanel(m_model).empty();
    const bool solving = activity == Activity::Try || activity == Activity::Predict;
    const bool explains = watching ? activity == Activity::Why && !hasCode() : !solving || !hasSteps();
    setShown(m_tabs, !presenting);
    setShown(m_picker, whole && (activity == Activity::Why || activity == Activity::Predict));
    setShown(m_tools, m_page == Main && (hasControls || !watching));
    setShown(m_instructions, whole && explains && !m_instructions->text().isEmpty());
    setShown(m_steps, whole && hasSteps());
    setShown(m_code, m_page == Main && hasCode());
    setShown(m_text, m_page == Text || (whole && activity == Activity::Edit));
    m_statement->setBrief(m_page != Rules);
    setShown(m_statement, m_page == Rules || (whole && solving && !hasSteps()));
    setShown(m_lesson, m_page == LessonScenes);
    const bool isPartOfLesson = hasCode() || solving || (hasControls && !watching);
    setShown(this, !presenting || (isPartOfLesson && m_model.showsOneBoard()));
}

bool SidePanel::hasCode() const {
    return m_model.session().view().code != nullptr;
}

bool SidePanel::hasSteps() const {
    const Mode mode = m_model.session().mode();
    if (mode == Mode::Try) {
        return !m_model.session().state().variations().empty();
    }
    return !hasCode() && (mode == Mode::Watch || mode == Mode::Review);
}

} // namespace triptych::ui
