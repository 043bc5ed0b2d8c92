#include "ui/shell/panel/panel_tabs.h"

#include "ui/shell/look/naming.h"
#include "ui/shell/look/tabs.h"
#include "ui/shell/panel/view_chooser.h"
#include "ui/shell/window_model.h"

#include <QApplication>
#include <QBoxLayout>
#include <QTabBar>

namespace triptych::ui {

PanelTabs::PanelTabs(WindowModel& model, const std::vector<QWidget*>& pages)
    : m_model(model), m_tabs(new QTabBar), m_pages(pages) {
    m_tabs->setObjectName("panelTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tabs);
    for (QWidget* page : pages) {
        m_tabs->addTab({});
        column->addWidget(page, 1);
    }

    keepTranslated(this, [this] {
        const auto name = [this](Page page, const QString& title, const QString& toolTip) {
            m_tabs->setTabText(page, title);
            m_tabs->setTabToolTip(page, toolTip);
        };
        nameControl(m_tabs, tr("Panel"), tr("Choose what the panel shows"));
        name(Steps, tr("Steps"), tr("The list of steps"));
        name(Why, tr("Why"), tr("How the answer is found, and why it is the best"));
        name(Text, tr("Text"), tr("The task's input and output"));
        name(Rules, tr("Rules"), tr("The rules of this puzzle"));
        name(LessonScenes, tr("Lesson"), tr("The lesson's scenes"));
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int page) { choose(static_cast<Page>(page)); });
    connect(&model, &WindowModel::viewChanged, this, &PanelTabs::follow);
    connect(&model.document(), &Document::lessonChanged, this, &PanelTabs::follow);
}

void PanelTabs::choose(Page page) {
    Session& session = m_model.session();
    const PuzzleKind& kind = session.kind();
    m_pinned = page == Steps || page == Why ? std::nullopt : std::optional(page);
    if (page == Why) {
        session.setView(m_lastWhyViews.value(kind.id(), viewsToChoose(kind, Mode::Watch).front().id));
    } else if (page == Steps && session.mode() == Mode::Watch) {
        session.setView(kind.views().front().id);
    }
    follow();
}

void PanelTabs::follow() {
    const Session& session = m_model.session();
    const ViewInfo view = session.viewInfo();
    const bool explaining = isWhyView(session.kind(), view);
    if (explaining) {
        m_lastWhyViews.insert(session.kind().id(), view.id);
    }
    const bool hasSteps = view.mode != Mode::Edit && view.mode != Mode::Predict;
    const bool hasLesson = !m_model.document().lesson().empty();
    if (m_pinned == LessonScenes ? !hasLesson : m_mode != view.mode) {
        m_pinned.reset();
    }
    m_mode = view.mode;

    const QSignalBlocker quiet(m_tabs);
    offerTab(*m_tabs, Steps, hasSteps);
    offerTab(*m_tabs, Why, view.mode == Mode::Watch);
    offerTab(*m_tabs, LessonScenes, hasLesson);
    const Page withoutSteps = view.mode == Mode::Edit ? Text : Rules;
    const Page withSteps = explaining ? Why : Steps;
    const Page usual = hasSteps ? withSteps : withoutSteps;
    const bool presenting = m_model.appearance().isPresenting();
    m_tabs->setVisible(!presenting);
    showPage(presenting ? usual : m_pinned.value_or(usual));
}

void PanelTabs::showPage(Page page) {
    m_tabs->setCurrentIndex(page);
    for (QWidget* widget : m_pages) {
        if (widget != m_pages[page]) {
            if (widget->isAncestorOf(QApplication::focusWidget())) {
                window()->setFocus();
            }
            widget->hide();
        }
    }
    m_pages[page]->show();
}

} // namespace triptych::ui
