#include "ui/shell/header_bar.h"

#include "ui/puzzles/registry.h"
#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/tab_bar.h"
#include "ui/shell/window_model.h"

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr int headerMargin = 8;

} // namespace

HeaderBar::HeaderBar(WindowModel& model)
    : m_model(model),
      m_puzzles(new TabBar("puzzles", std::vector(puzzleKinds().size(), 11.2))),
      m_modes(new TabBar("modes", {6, 5, 5, 5, 5.6, 6.2})),
      // Marking comes and goes at the left end, so the other tabs stay where they are.
      m_layout(newRow({{m_puzzles, 0, Qt::AlignLeft}, {m_modes, 0, Qt::AlignRight}},
                      {.margins = {headerMargin, 0, headerMargin, 0}, .spacing = 0})) {
    setLayout(m_layout);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_modes->setProperty(FlatStyle::segmented, true);

    keepTranslated(this, [this] { translate(); });
    connect(m_puzzles, &QTabBar::currentChanged, this,
            [this](int tab) { m_model.document().show(puzzleKinds()[tab]->id()); });
    connect(m_modes, &QTabBar::currentChanged, this,
            [this](int tab) { m_model.setActivity(static_cast<Activity>(tab)); });
    // After a click, the keyboard goes back to the board.
    for (const QTabBar* bar : {m_puzzles, m_modes}) {
        connect(bar, &QTabBar::tabBarClicked, this, [this] { window()->setFocus(); });
    }
    connect(&model, &WindowModel::viewChanged, this, &HeaderBar::follow);
}

QSize HeaderBar::minimumSizeHint() const {
    return {std::max(m_puzzles->fullWidth(), m_modes->fullWidth()) + 2 * headerMargin, sizeHint().height()};
}

void HeaderBar::resizeEvent(QResizeEvent* /*event*/) {
    wrap();
}

void HeaderBar::translate() {
    nameControl(m_puzzles, tr("Puzzle"), tr("Each puzzle keeps its state when you switch"));
    for (int tab = 0; tab < m_puzzles->count(); ++tab) {
        m_puzzles->setTabText(tab, puzzleKinds()[tab]->title());
    }
    nameControl(m_modes, tr("Mode"), tr("Choose what to do with the puzzle"));
    for (int tab = 0; tab < m_modes->count(); ++tab) {
        m_modes->setTabText(tab, ActivityWords::name(static_cast<Activity>(tab)));
        m_modes->setTabToolTip(tab, ActivityWords::toolTip(static_cast<Activity>(tab)));
    }
}

void HeaderBar::follow() {
    const Session& session = m_model.session();
    const QSignalBlocker quietPuzzles(m_puzzles);
    const QSignalBlocker quietModes(m_modes);
    m_puzzles->setCurrentIndex(
        static_cast<int>(std::ranges::find(puzzleKinds(), &session.kind()) - puzzleKinds().begin()));
    const bool marking = m_model.activity() == Activity::Review || session.state().answer != StudentAnswer();
    m_modes->offerTab(static_cast<int>(Activity::Review), marking);
    m_modes->setCurrentIndex(static_cast<int>(m_model.activity()));
    setVisible(!m_model.appearance().isPresenting());
    wrap();
}

void HeaderBar::wrap() {
    const bool fits = m_puzzles->fullWidth() + m_modes->fullWidth() + 2 * headerMargin <= width();
    m_layout->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace triptych::ui
