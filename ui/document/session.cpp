#include "ui/document/session.h"

#include "ui/puzzles/registry.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace triptych::ui {

QString firstViewOf(const PuzzleKind& kind, Mode mode) {
    const std::vector<View> views = kind.views();
    return std::ranges::find(views, mode, &View::mode)->id;
}

Session::Session(const Scene& scene)
    : m_kind(*puzzleKind(scene.puzzle)), m_workbench(m_kind.makeWorkbench(*this)) {
    connect(&m_solveLane, &JobLane::delivered, this, &Session::refreshStage);
    connect(&m_stageLane, &JobLane::delivered, this, &Session::changed);
    connect(&m_solveLane, &JobLane::busyChanged, this, &Session::onBusyChanged);
    connect(&m_stageLane, &JobLane::busyChanged, this, &Session::onBusyChanged);
    connect(&m_player, &Player::steered, this, &Session::onSteered);
    open(scene);
}

Session::~Session() = default;

Scene Session::scene() const {
    return {.puzzle = m_kind.id(),
            .input = m_unedited.input,
            .view = m_viewId,
            .step = m_aim && m_aim->step ? *m_aim->step : m_player.destination(),
            .solution = isSolving() ? m_unedited.solution : m_workbench->savedSolution(),
            .attempt = m_workbench->savedAttempt(),
            .settings = m_workbench->savedSettings(),
            .answer = m_workbench->studentAnswer()};
}

void Session::open(const Scene& scene) {
    {
        const QScopedValueRollback rebuilding(m_rebuilding, true);
        m_stageLane.abandon();
        const bool samePuzzle = m_stage && scene.input == m_unedited.input &&
                                scene.settings == m_workbench->savedSettings() &&
                                (scene.solution.isEmpty() || scene.solution == m_workbench->savedSolution());
        m_stage.reset();
        if (!samePuzzle) {
            m_solveLane.abandon();
            std::ignore = m_workbench->setInput(scene.input.toStdString());
            m_workbench->restoreSettings(scene.settings);
            if (scene.solution.isEmpty() || !m_workbench->restoreSolution(scene.solution)) {
                startSolve();
            }
        }
        std::ignore = m_workbench->restoreAttempt(scene.attempt);
        m_workbench->setStudentAnswer(scene.answer);
        m_unedited.input = m_workbench->input();
        m_unedited = this->scene();
        replaceStage(scene.view);
    }
    m_aim = Aim{scene.step};
    refreshStage();
    emit opened();
}

Result<void> Session::typeInput(const QString& text, const QString& description) {
    // Typing a space or a comment must not cost the attempt, which taking the input drops.
    const Scene before = scene();
    const Result<void> result = m_workbench->setInput(text.toStdString());
    if (result && m_workbench->input() == before.input) {
        m_unedited.input.clear();
        open(before);
    } else if (result) {
        edited(description);
    }
    return result;
}

View Session::view() const {
    const std::vector<View> views = m_kind.views();
    return *std::ranges::find(views, m_viewId, &View::id);
}

void Session::setView(const QString& id) {
    if (id != m_viewId) {
        replaceStage(id);
        m_aim = Aim{};
        refreshStage();
        emit opened();
    }
}

void Session::setMode(Mode mode) {
    setView(m_lastViews.value(mode, firstViewOf(m_kind, mode)));
}

bool Session::canTakeOver() const {
    return m_viewId == firstViewOf(m_kind, Mode::Watch) && m_player.length() > 0;
}

void Session::takeOver() {
    if (canTakeOver()) {
        m_workbench->startAttempt(moment().shownStep());
        edited(tr("Take over"));
        setMode(Mode::Try);
    }
}

Headline Session::headlineAt(StepNumber step) const {
    const std::optional<Headline> own = m_stage->headline(step);
    return own ? *own : m_workbench->headline();
}

Announcement Session::narration() const {
    return m_announcement.text.isEmpty() ? Announcement{m_stage->sentence(moment().shownStep())}
                                         : m_announcement;
}

void Session::stopWork() {
    m_solveLane.stop();
    m_stageLane.stop();
}

void Session::waitUntilIdle(const std::stop_token& stop) {
    while (isBusy()) {
        m_solveLane.wait(stop);
        m_stageLane.wait(stop);
    }
}

void Session::seek(StepNumber step) {
    const QScopedValueRollback steering(m_steeringItself, true);
    m_aim.reset();
    if (m_rebuilding) {
        m_aim = Aim{step};
        return;
    }
    changed();
    m_player.seek(step);
}

void Session::playTo(StepNumber step) {
    if (m_rebuilding) {
        seek(step);
        return;
    }
    const QScopedValueRollback steering(m_steeringItself, true);
    m_aim.reset();
    changed();
    // Moves made faster than they are animated must not queue up behind one another.
    if (!m_player.isPlaying() && m_player.destination() < step) {
        m_player.seek(m_player.destination());
    }
    m_player.playTo(step);
}

void Session::showView(const QString& id) {
    QMetaObject::invokeMethod(this, [this, id] { setView(id); }, Qt::QueuedConnection);
}

void Session::edited(const QString& description) {
    Scene before = m_unedited;
    before.view = m_viewId;
    before.answer = m_workbench->studentAnswer();
    const QString input = m_workbench->input();
    before.step = view().mode == Mode::Try ? lastStep : m_player.destination();
    {
        const QScopedValueRollback rebuilding(m_rebuilding, true);
        m_stageLane.abandon();
        m_announcement = {};
        if (input != before.input) {
            m_solveLane.abandon();
            m_aim = Aim{};
            startSolve();
        }
        m_unedited.input = input;
        m_unedited = scene();
    }
    refreshStage();
    if (m_unedited.input != before.input || m_unedited.attempt != before.attempt) {
        emit editMade(description, before);
    }
}

void Session::changed() {
    if (m_rebuilding) {
        return;
    }
    {
        // Listeners must not read the stage until the player is within its timeline.
        const QSignalBlocker quiet(m_player);
        m_player.setTimeline(m_stage->length(), m_stage->chapterStarts());
        if (m_aim) {
            m_player.seek(m_aim->step.value_or(m_stage->openingStep()));
        }
    }
    if (!isBusy()) {
        m_aim.reset();
    }
    m_unedited.settings = m_workbench->savedSettings();
    emit contentChanged();
}

void Session::announce(const QString& text, Tone tone) {
    m_announcement = {text, tone};
    if (!m_rebuilding) {
        emit narrationChanged();
    }
}

void Session::replaceStage(const QString& id) {
    const QScopedValueRollback rebuilding(m_rebuilding, true);
    const std::vector<View> views = m_kind.views();
    const auto found = std::ranges::find(views, id, &View::id);
    const View& view = found == views.end() ? views.front() : *found;
    m_stageLane.abandon();
    m_announcement = {};
    m_viewId = view.id;
    m_lastViews.insert(view.mode, view.id);
    m_stage = m_workbench->makeStage(view.id);
}

void Session::startSolve() {
    m_unedited.solution = {};
    m_workbench->solve();
    if (isSolving()) {
        emit solveStarted();
    }
}

void Session::refreshStage() {
    {
        const QScopedValueRollback rebuilding(m_rebuilding, true);
        m_stage->refresh();
    }
    changed();
    emit busyChanged();
}

void Session::onBusyChanged() {
    if (m_rebuilding) {
        return;
    }
    if (!isBusy()) {
        m_unedited.solution = m_workbench->savedSolution();
        m_aim.reset();
    }
    emit busyChanged();
}

void Session::onSteered() {
    if (!m_steeringItself) {
        m_aim.reset();
        announce({}, Tone::Plain);
    }
}

} // namespace triptych::ui
