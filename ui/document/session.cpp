#include "ui/document/session.h"

#include <algorithm>
#include <condition_variable>
#include <thread>

namespace triptych::ui {

Session::Session(const Snapshot& snapshot) {
    for (const LatestJob* job : {&m_solveJob, &m_modelJob, &m_inputJob}) {
        connect(job, &LatestJob::finished, this, [this] { publish({}); });
    }
    connect(&m_player, &Player::steered, this, &Session::onSteered);
    open(snapshot);
}

Session::~Session() = default;

ViewInfo Session::viewInfo() const {
    const std::vector<ViewInfo> views = m_kind->views();
    return *std::ranges::find(views, m_viewId, &ViewInfo::id);
}

Snapshot Session::snapshot() const {
    const StepNumber aimedAt = m_aim.playTo.value_or(m_aim.seekTo.value_or(Snapshot::openingStep));
    Snapshot now{m_kind, m_state, m_viewId,
                 aimedAt == Snapshot::openingStep ? m_player.destination() : aimedAt};
    if (m_state->solving) {
        // A solution that is still improving must not be kept as the final one.
        const std::shared_ptr<PuzzleState> settled = m_state->clone();
        settled->takeSolutionOf(*m_unsolved);
        settled->solving = false;
        now.state = settled;
    }
    return now;
}

void Session::open(const Snapshot& snapshot) {
    if (std::exchange(m_kind, snapshot.kind) != snapshot.kind) {
        m_state.reset();
    }
    if (snapshot.state->hasSolution()) {
        m_solveJob.abandon();
    }
    std::ignore = replaceState(*snapshot.state, false);
    replaceView(snapshot.view);
    refreshModel();
    m_aim = {snapshot.step};
    publish(everything);
}

void Session::apply(const Edit& edit) {
    Snapshot before = snapshot();
    // An attempt opens at its end, wherever the player stood when the next move was made.
    before.step = m_mode == Mode::Try ? lastStep : before.step;
    Changes changes = edit.changes;
    const bool changesState = edit.state || edit.solveAgain;
    if (changesState) {
        const std::shared_ptr<PuzzleState> next = (edit.state ? edit.state : m_state)->clone();
        if (!next->hasBoardOf(*m_state)) {
            next->answer = m_state->answer;
            next->assisted = m_state->assisted;
        }
        changes |= replaceState(*next, edit.solveAgain);
    }
    const bool changesView = !edit.view.isEmpty() && edit.view != m_viewId;
    if (changesView) {
        replaceView(edit.view);
        changes |= everything;
    }
    if (changesState || changesView) {
        refreshModel();
    }
    if (edit.seekTo || edit.playTo) {
        m_inputJob.abandon();
        m_aim = {edit.seekTo, edit.playTo};
        m_announcement = {};
        changes |= Change::Text;
    }
    if (edit.announcement) {
        m_announcement = *edit.announcement;
        changes |= Change::Text;
    }
    if (edit.job) {
        start(m_inputJob, edit.job);
    }
    steerPlayer(changes);
    if (!edit.name.isEmpty() &&
        !(m_state->hasBoardOf(*before.state) && m_state->hasAttemptOf(*before.state))) {
        emit edited(edit.name, before);
    }
    emit changed(changes);
    emit busyChanged();
    if (!edit.clipboardText.isEmpty()) {
        emit copyRequested(edit.clipboardText);
    }
}

Result<void> Session::typeInput(const QString& text, const QString& name) {
    const auto typed = m_kind->read({.input = text, .settings = m_state->saved().settings});
    if (!typed) {
        return tl::unexpected(std::get<Error>(typed.error()));
    }
    // Typing a space or a comment must not cost the attempt.
    if (!(*typed)->hasBoardOf(*m_state)) {
        apply({*typed, name});
    }
    return {};
}

bool Session::canTakeOver() const {
    return m_player.length() > 0 && m_viewId == firstViewOf(*m_kind, Mode::Watch);
}

Edit Session::takingOver() const {
    if (!canTakeOver()) {
        return {};
    }
    return {.state = m_state->followingSolution(moment().shownStep()),
            .name = tr("Take over"),
            .view = firstViewOf(*m_kind, Mode::Try)};
}

void Session::cancelGesture() {
    m_view.input->cancelGesture();
    m_view.figureInput->cancelGesture();
    publish(viewContent);
}

Headline Session::headlineAt(StepNumber step) const {
    const std::optional<Headline> own = narration().headline(step);
    return own ? *own : m_state->result();
}

Announcement Session::sentence() const {
    return m_announcement.text.isEmpty() ? Announcement{narration().sentence(moment().shownStep())}
                                         : m_announcement;
}

void Session::stopWork() {
    for (LatestJob* job : {&m_solveJob, &m_modelJob, &m_inputJob}) {
        job->stop();
    }
}

void Session::waitUntilIdle(const std::stop_token& stop) {
    while (isBusy()) {
        for (LatestJob* job : {&m_solveJob, &m_modelJob, &m_inputJob}) {
            job->wait(stop);
        }
    }
}

void Session::waitAtMost(std::chrono::milliseconds limit) {
    std::stop_source timeIsUp;
    const std::jthread timer([&](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, finished, limit, [] { return false; });
        timeIsUp.request_stop();
    });
    waitUntilIdle(timeIsUp.get_token());
}

Changes Session::replaceState(const PuzzleState& next, bool solveAgain) {
    const bool sameBoard = m_state && next.hasBoardOf(*m_state);
    const std::shared_ptr<PuzzleState> state = next.clone();
    if (!sameBoard) {
        m_solveJob.abandon();
        m_modelJob.abandon();
        m_aim = {Snapshot::openingStep};
    } else if (!state->hasSolution()) {
        state->takeSolutionOf(*m_state);
    }
    m_inputJob.abandon();
    m_announcement = {};
    // An edit of the attempt does not restart a solve that the user has stopped.
    const bool isEditOfSameBoard = sameBoard && !state->hasAttemptOf(*m_state);
    const bool solves = solveAgain || (!m_solveJob.isBusy() && !isEditOfSameBoard && state->needsSolving());
    state->solving = solves || m_solveJob.isBusy();
    m_state = state;
    if (solves) {
        startSolve();
    }
    return sameBoard ? viewContent : viewContent | Change::Puzzle;
}

void Session::replaceView(const QString& id) {
    const std::vector<ViewInfo> views = m_kind->views();
    const auto found = std::ranges::find(views, id, &ViewInfo::id);
    const ViewInfo& info = found == views.end() ? views.front() : *found;
    m_modelJob.abandon();
    m_inputJob.abandon();
    // The old parts refer to the old model, so they are destroyed together and not member by member.
    const PuzzleView old = std::exchange(m_view, info.make());
    m_viewId = info.id;
    m_mode = info.mode;
    m_announcement = {};
    m_aim = {Snapshot::openingStep};
}

void Session::start(LatestJob& runner, const Job& job) {
    runner.start([this, job](const std::stop_token& stop, const Post& post) {
        job(stop, [&](const Delivery& delivery) { post([this, delivery] { apply(delivery()); }); });
    });
}

void Session::startSolve() {
    m_unsolved = m_state;
    start(m_solveJob, [this, unsolved = m_state](const std::stop_token& stop, const Deliver& deliver) {
        const auto report = [&](const StatePointer& solved, bool stillSolving) {
            deliver([this, solved, stillSolving] {
                takeSolution(solved ? *solved : *m_state, stillSolving);
                return Edit{.changes = viewContent | Change::Puzzle};
            });
        };
        unsolved->solve(stop, [&](const StatePointer& solved) { report(solved, true); });
        report(nullptr, false);
    });
}

void Session::takeSolution(const PuzzleState& solved, bool stillSolving) {
    const std::shared_ptr<PuzzleState> state = m_state->clone();
    state->takeSolutionOf(solved);
    state->solving = stillSolving;
    m_state = state;
    refreshModel();
}

void Session::refreshModel() {
    if (const Job job = m_view.model->setState(m_state)) {
        start(m_modelJob, job);
    }
}

void Session::steerPlayer(Changes changes) {
    // `changed` reports these moves. The player's own signals are for the user's commands and for time.
    const QSignalBlocker quiet(m_player);
    if (changes.testFlag(Change::Timeline)) {
        m_player.setTimeline(narration().length(), narration().chapterStarts());
    }
    if (m_aim.seekTo) {
        m_player.seek(m_aim.seekTo == Snapshot::openingStep ? narration().openingStep() : *m_aim.seekTo);
    }
    if (m_aim.playTo) {
        // Moves made faster than they are animated must not queue up behind one another.
        if (!m_player.isPlaying() && m_player.destination() < *m_aim.playTo) {
            m_player.seek(m_player.destination());
        }
        m_player.playTo(*m_aim.playTo);
    }
    const StepNumber goal = m_aim.playTo.value_or(m_aim.seekTo.value_or(0));
    if (!isPreparing() || (goal != Snapshot::openingStep && goal <= m_player.length())) {
        m_aim = {};
    }
}

void Session::publish(Changes changes) {
    steerPlayer(changes);
    emit changed(changes);
    emit busyChanged();
}

void Session::onSteered() {
    m_aim = {};
    if (m_inputJob.isBusy() || !m_announcement.text.isEmpty()) {
        m_inputJob.abandon();
        m_announcement = {};
        publish(Change::Text);
    }
}

} // namespace triptych::ui
