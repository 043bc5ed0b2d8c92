#include "ui/shell/levels/level_bar.h"

#include "ui/shell/levels/level_progress.h"
#include "ui/shell/levels/levels_dialog.h"
#include "ui/shell/window_model.h"
#include "ui/view/try_input.h"

namespace triptych::ui {

LevelBar::LevelBar(WindowModel& model) : Banner(model, "levelBar") {
    Document& document = model.document();
    connect(&model, &WindowModel::viewChanged, this, [this] { m_described.reset(); });
    connect(&model, &WindowModel::contentChanged, this, &LevelBar::follow);
    connect(&document, &Document::puzzleReplaced, &m_generating, &LatestJob::abandon);
    connect(this, &Banner::closed, this, [this] { m_level.reset(); });
    connect(&document, &Document::edited, this, [this](const QString& name) {
        if (m_level && (name == TryControls::finishName() || name == TryControls::afreshName())) {
            m_level->finishedBySolver = name == TryControls::finishName();
        }
    });
}

void LevelBar::chooseLevel() {
    const PuzzleKind& kind = model().session().kind();
    if (const std::optional<int> level = askForLevel(kind, window())) {
        openLevel(kind, *level);
    }
}

void LevelBar::openLevel(const PuzzleKind& kind, int number) {
    m_generating.start([this, &kind, number](const std::stop_token& stop, const Post& post) {
        post([this, &kind, number, input = kind.levelInput(number, stop)] {
            Snapshot start = snapshotOf(kind, input, firstViewOf(kind, Mode::Try));
            const std::shared_ptr<PuzzleState> unassisted = start.state->clone();
            unassisted->assisted = false;
            start.state = unassisted;
            m_level = Level{start, number};
            model().document().open(start, std::nullopt, tr("Open level %1").arg(number + 1));
            window()->setFocus();
        });
    });
}

void LevelBar::follow() {
    const Session& session = model().session();
    if (!m_level || m_level->start.kind != &session.kind() ||
        !session.state().hasBoardOf(*m_level->start.state)) {
        m_described.reset();
        hide();
        return;
    }
    if (session.isPreparing() && m_described) {
        return;
    }
    const Finish finish = session.isPreparing() ? Finish::NotYet : session.narration().finish();
    if (std::exchange(m_described, finish) == finish) {
        return;
    }
    describe(finish);
    if (finish != Finish::NotYet) {
        recordLevel(session.kind(), m_level->number, m_level->finishedBySolver ? Finish::Done : finish);
        // A finished level is progress, and no longer unsaved work.
        model().document().markShownAsKept();
    }
}

void LevelBar::describe(Finish finish) {
    const PuzzleKind& kind = *m_level->start.kind;
    const int number = m_level->number;
    const QStringList ideas = kind.levelIdeas();
    const QStringList remarks{ideas[number], tr("Finished. A better result is possible."),
                              tr("Finished in the best possible way.")};
    std::vector<Offer> offers{{"allLevels", tr("All levels…"), [this] {
                                   describe(m_described.value_or(Finish::NotYet));
                                   chooseLevel();
                               }}};
    if (finish != Finish::NotYet && number + 1 < ideas.size()) {
        offers.insert(offers.begin(), {"nextLevel", tr("&Next level"),
                                       [this, &kind, number] { openLevel(kind, number + 1); }});
    }
    offer(tr("Level %1 of %2.").arg(number + 1).arg(ideas.size()) + ' ' + remarks[static_cast<int>(finish)],
          offers);
}

} // namespace triptych::ui
