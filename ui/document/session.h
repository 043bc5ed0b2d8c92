#pragma once

#include "ui/document/job_lane.h"
#include "ui/document/player.h"
#include "ui/document/scene.h"
#include "ui/view/puzzle_kind.h"

namespace triptych::ui {

struct Announcement {
    QString text;
    Tone tone = Tone::Plain;
};

/// The id of the puzzle's first view in that mode.
[[nodiscard]] QString firstViewOf(const PuzzleKind& kind, Mode mode);

/// One puzzle, live: its workbench, the stage on show, the player and the jobs. It needs no window, so
/// exports and tests make their own: `Session session(scene); session.waitUntilIdle();`.
class Session : public QObject, public Host {
    Q_OBJECT

public:
    /// Here and in `open`, the scene must have passed `faultIn`.
    explicit Session(const Scene& scene);
    ~Session() override;

    [[nodiscard]] const PuzzleKind& kind() const { return m_kind; }
    [[nodiscard]] Workbench& workbench() const { return *m_workbench; }
    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] Player& player() { return m_player; }

    [[nodiscard]] Scene scene() const;
    void open(const Scene& scene);
    /// Edits the puzzle as text. On an error the last good puzzle stays.
    [[nodiscard]] Result<void> typeInput(const QString& text, const QString& description);

    [[nodiscard]] View view() const;
    void setView(const QString& id);
    /// Shows the view last used in that mode.
    void setMode(Mode mode);
    [[nodiscard]] bool canTakeOver() const;
    /// Goes to Try, with the solution so far as the attempt.
    void takeOver();

    [[nodiscard]] Headline headlineAt(StepNumber step) const;
    [[nodiscard]] Headline headline() const { return headlineAt(moment().step); }
    /// The announcement if there is one, or else the sentence of the step shown.
    [[nodiscard]] Announcement narration() const;

    [[nodiscard]] bool isBusy() const { return m_solveLane.isBusy() || m_stageLane.isBusy(); }
    /// Stops the jobs, keeping the best that they have found.
    void stopWork();
    void waitUntilIdle(const std::stop_token& stop = {});

    [[nodiscard]] Moment moment() const override { return m_player.moment(); }
    void seek(StepNumber step) override;
    void playTo(StepNumber step) override;
    void showView(const QString& id) override;
    void edited(const QString& description) override;
    void changed() override;
    void repaint() override { emit repaintNeeded(); }
    void announce(const QString& text, Tone tone) override;
    void copyToClipboard(const QString& text) override { emit copyRequested(text); }
    void runSolve(Job job) override { m_solveLane.start(std::move(job)); }
    void runForStage(Job job) override { m_stageLane.start(std::move(job)); }
    [[nodiscard]] bool isSolving() const override { return m_solveLane.isBusy(); }

signals:
    /// Anything may differ, the stage itself included.
    void contentChanged();
    void repaintNeeded();
    void narrationChanged();
    void busyChanged();
    /// A new puzzle is being solved, and is not worth painting for a moment.
    void solveStarted();
    /// A different puzzle or view was opened, as opposed to edited.
    void opened();
    void editMade(const QString& description, const triptych::ui::Scene& before);
    void copyRequested(const QString& text);

private:
    void replaceStage(const QString& id);
    void startSolve();
    void refreshStage();
    void onBusyChanged();
    void onSteered();

    /// Where the player belongs once the timeline, which may still be on its way, has arrived.
    struct Aim {
        /// Nothing means the stage's opening step.
        std::optional<StepNumber> step;
    };

    const PuzzleKind& m_kind;
    Player m_player;
    std::unique_ptr<Workbench> m_workbench;
    std::unique_ptr<Stage> m_stage;
    JobLane m_solveLane;
    JobLane m_stageLane;
    QString m_viewId;
    QMap<Mode, QString> m_lastViews;
    /// The work as it was before the edit in progress.
    Scene m_unedited;
    std::optional<Aim> m_aim;
    Announcement m_announcement;
    bool m_steeringItself = false;
    /// While set, the stage does not yet match the workbench and must not be read.
    bool m_rebuilding = false;
};

} // namespace triptych::ui
