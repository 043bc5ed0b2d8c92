#pragma once

#include "ui/document/latest_job.h"
#include "ui/document/player.h"
#include "ui/document/snapshot.h"

#include <chrono>

namespace triptych::ui {

/// One board, live: its state, the view on show, the player and the jobs. It needs no window, so exports and
/// tests make their own: `Session session(snapshot); session.waitUntilIdle();`.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Snapshot& snapshot);
    ~Session() override;

    [[nodiscard]] const PuzzleKind& kind() const { return *m_kind; }
    [[nodiscard]] const PuzzleState& state() const { return *m_state; }
    [[nodiscard]] const PuzzleView& view() const { return m_view; }
    [[nodiscard]] const Narration& narration() const { return *m_view.narration; }
    [[nodiscard]] const QString& viewId() const { return m_viewId; }
    [[nodiscard]] Mode mode() const { return m_mode; }
    [[nodiscard]] ViewInfo viewInfo() const;
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] const Player& player() const { return m_player; }
    [[nodiscard]] Moment moment() const { return m_player.moment(); }
    [[nodiscard]] Snapshot snapshot() const;

    /// The only two ways in which the state or the view changes.
    void open(const Snapshot& snapshot);
    void apply(const Edit& edit);

    void setView(const QString& id) { apply({.view = id}); }
    void announce(const QString& text, Tone tone = Tone::Plain) { apply(announcing(text, tone)); }
    /// Edits the puzzle as text. On an error the last good puzzle stays.
    [[nodiscard]] Result<void> typeInput(const QString& text, const QString& name);
    [[nodiscard]] bool canTakeOver() const;
    /// Goes to Try, with the solution so far as the attempt.
    [[nodiscard]] Edit takingOver() const;
    /// Ends a drag or a selection in the view, without effect.
    void cancelGesture();

    [[nodiscard]] Controls controls() const { return m_view.input->controls(moment()); }
    [[nodiscard]] Headline headlineAt(StepNumber step) const;
    [[nodiscard]] Headline headline() const { return headlineAt(moment().step); }
    /// The announcement if there is one, or else the sentence of the step shown.
    [[nodiscard]] Announcement sentence() const;

    /// Whether the solver or the view's model is still working out what to show.
    [[nodiscard]] bool isPreparing() const { return m_solveJob.isBusy() || m_modelJob.isBusy(); }
    [[nodiscard]] bool isBusy() const { return isPreparing() || m_inputJob.isBusy(); }
    /// Stops the jobs, keeping the best that they have found.
    void stopWork();
    void waitUntilIdle(const std::stop_token& stop = {});
    /// Stops whatever is still running after that time, and takes the best that it has found.
    void waitAtMost(std::chrono::milliseconds limit);

signals:
    /// Once for each call of `open` or `apply`, when all is consistent again. The player may have moved.
    void changed(triptych::ui::Changes changes);
    void busyChanged();
    /// An edit with a name changed the board or the attempt.
    void edited(const QString& name, const triptych::ui::Snapshot& before);
    void copyRequested(const QString& text);

private:
    /// Where the player should go. It is kept while jobs may still lengthen the timeline.
    struct Aim {
        std::optional<StepNumber> seekTo{};
        std::optional<StepNumber> playTo{};
    };

    [[nodiscard]] Changes replaceState(const PuzzleState& next, bool solveAgain);
    void replaceView(const QString& id);
    void start(LatestJob& runner, const Job& job);
    void startSolve();
    void takeSolution(const PuzzleState& solved, bool stillSolving);
    void refreshModel();
    void steerPlayer(Changes changes);
    void publish(Changes changes);
    void onSteered();

    const PuzzleKind* m_kind = nullptr;
    StatePointer m_state;
    /// The state on which the running solve began.
    StatePointer m_unsolved;
    PuzzleView m_view;
    QString m_viewId;
    Mode m_mode = Mode::Watch;
    Player m_player;
    Aim m_aim;
    Announcement m_announcement;
    LatestJob m_solveJob;
    LatestJob m_modelJob;
    LatestJob m_inputJob;
};

} // namespace triptych::ui
