#pragma once

#include "ui/paint/canvas.h"

#include <QObject>

#include <optional>
#include <vector>

namespace triptych::ui {

/// A position in a timeline, and its motion. The clock is outside: time passes only in `advance`.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double slowestSpeed = 0.25;

    /// Keeps the position where it still fits.
    void setTimeline(StepNumber length, std::vector<StepNumber> chapterStarts);
    [[nodiscard]] StepNumber length() const { return m_length; }
    [[nodiscard]] const std::vector<StepNumber>& chapterStarts() const { return m_chapterStarts; }
    /// The chapter that `step` belongs to, or -1.
    [[nodiscard]] int chapterOf(StepNumber step) const;

    [[nodiscard]] Moment moment() const;
    /// Where the present motion will pause, or else the step shown.
    [[nodiscard]] StepNumber destination() const { return m_target.value_or(m_moment.shownStep()); }
    [[nodiscard]] bool isMoving() const { return m_playing || m_target.has_value(); }
    /// Moving by more than single steps.
    [[nodiscard]] bool isPlaying() const { return m_playing || (m_target && !m_stepping); }

    /// In steps per second. Until one is chosen, it suits the timeline's length.
    [[nodiscard]] double speed() const;
    [[nodiscard]] double fastestSpeed() const;
    void setSpeed(std::optional<double> speed);
    void setLooping(bool looping) { m_looping = looping; }
    /// Steps then happen at once, with nothing in between.
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

    void play();
    /// Completes the step under way, so that nothing hangs in mid-air.
    void pause();
    void seek(StepNumber step) { seekLine(step, 0); }
    /// To where `line` lines of code of the step after `step` have run.
    void seekLine(StepNumber step, int line);
    void playTo(StepNumber step);
    /// Keeps to the speed however long that takes, where `playTo` would hurry.
    void playSteadilyTo(StepNumber step);
    /// Stands where another player does, as far as this timeline reaches. It emits nothing.
    void follow(Moment moment);
    void stepForward();
    void stepBack();
    void nextChapter();
    void previousChapter();

    void advance(double seconds);

signals:
    void moved();
    /// The timeline, the speed, or whether it is moving.
    void stateChanged();
    /// A command was given, as opposed to time passing.
    void steered();

private:
    [[nodiscard]] StepNumber clamped(StepNumber step) const;
    [[nodiscard]] double distanceTo(StepNumber step) const;
    void headFor(StepNumber step, bool stepping);
    /// Returns whether it got there.
    bool travel(StepNumber goal, double steps);
    void advancePlayback(double seconds);

    StepNumber m_length = 0;
    std::vector<StepNumber> m_chapterStarts;
    Moment m_moment;
    std::optional<StepNumber> m_target;
    std::optional<double> m_chosenSpeed;
    double m_speedToTarget = 0;
    double m_secondsAtEnd = 0;
    bool m_playing = false;
    bool m_stepping = false;
    bool m_looping = false;
    bool m_reducedMotion = false;
};

} // namespace triptych::ui
