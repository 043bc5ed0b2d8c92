#include "ui/shell/header_bar.h"

#include "ui/puzzles/registry.h"
#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/tabs.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>
#include <QTabBar>

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr int reviewTab = static_cast<int>(Mode::Review);

QTabBar* makeTabBar(const QString& name, int tabs) {
    auto* bar = new QTabBar;
    bar->setObjectName(name);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    for (int tab = 0; tab < tabs; ++tab) {
        bar->addTab({});
    }
    return bar;
}

} // namespace

HeaderBar::HeaderBar(WindowModel& model)
    : m_model(model),
      m_puzzles(makeTabBar("puzzles", static_cast<int>(puzzleKinds().size()))),
      m_modes(makeTabBar("modes", reviewTab + 1)) {
    m_puzzles->setElideMode(Qt::ElideRight);
    m_modes->setProperty(FlatStyle::segmented, true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 12, 2);
    row->addWidget(m_puzzles);
    row->addStretch();
    row->addWidget(m_modes);

    keepTranslated(this, [this] { translate(); });
    connect(m_puzzles, &QTabBar::currentChanged, this,
            [this](int tab) { m_model.document().show(puzzleKinds()[tab]->id()); });
    connect(m_modes, &QTabBar::currentChanged, this,
            [this](int tab) { m_model.session().setMode(static_cast<Mode>(tab)); });
    // Whoever chooses by mouse wants the keys to work the board next.
    for (const QTabBar* bar : {m_puzzles, m_modes}) {
        connect(bar, &QTabBar::tabBarClicked, this, [this] { window()->setFocus(); });
    }
    connect(&model, &WindowModel::viewChanged, this, &HeaderBar::follow);
}

QString HeaderBar::nameOf(Mode mode) {
    const std::array names{tr("Watch"), tr("Try"), tr("Predict"), tr("Edit", "mode"), tr("Marking")};
    return names.at(static_cast<int>(mode));
}

void HeaderBar::translate() {
    nameControl(m_puzzles, tr("Puzzle"), tr("Each puzzle keeps its state when you switch"));
    for (int tab = 0; tab < m_puzzles->count(); ++tab) {
        m_puzzles->setTabText(tab, puzzleKinds()[tab]->title());
    }
    nameControl(m_modes, tr("Mode"), tr("Choose what to do with the puzzle"));
    const std::array toolTips{tr("Step through the solution (F2)"), tr("Solve it by hand, with hints (F3)"),
                              tr("Hide the answer and let the class commit first (F4)"),
                              tr("Change the puzzle (F5)"), tr("Replay a student's answer")};
    for (int tab = 0; tab < m_modes->count(); ++tab) {
        m_modes->setTabText(tab, nameOf(static_cast<Mode>(tab)));
        m_modes->setTabToolTip(tab, toolTips.at(tab));
    }
}

void HeaderBar::follow() {
    const Session& session = m_model.session();
    const Mode mode = session.mode();
    const QSignalBlocker quietPuzzles(m_puzzles);
    const QSignalBlocker quietModes(m_modes);
    m_puzzles->setCurrentIndex(
        static_cast<int>(std::ranges::find(puzzleKinds(), &session.kind()) - puzzleKinds().begin()));
    const bool marking = mode == Mode::Review || session.state().answer != StudentAnswer();
    offerTab(*m_modes, reviewTab, marking);
    m_modes->setCurrentIndex(static_cast<int>(mode));
    setVisible(!m_model.appearance().isPresenting());
}

} // namespace triptych::ui
