#include "ui/document/player.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr double briskSpeed = 50;
constexpr double secondsForWholeAtFastest = 10;
constexpr double secondsForWholeByDefault = 45;
constexpr double secondsForSingleStep = 0.42;
constexpr double longestJourneySeconds = 12;
constexpr double secondsBeforeLooping = 1;

} // namespace

void Player::setTimeline(StepNumber length, std::vector<StepNumber> chapterStarts) {
    m_length = length;
    m_chapterStarts = std::move(chapterStarts);
    if (m_moment.step >= length) {
        m_moment = {length, 0};
    }
    if (m_target) {
        m_target = clamped(*m_target);
    }
    m_playing = m_playing && length > 0;
    emit stateChanged();
}

int Player::chapterOf(StepNumber step) const {
    const auto next = std::ranges::lower_bound(m_chapterStarts, std::max<StepNumber>(step, 1));
    return static_cast<int>(next - m_chapterStarts.begin()) - 1;
}

Moment Player::moment() const {
    return m_reducedMotion ? Moment{m_moment.step, 0, m_moment.line} : m_moment;
}

double Player::speed() const {
    const double natural =
        std::clamp(static_cast<double>(m_length) / secondsForWholeByDefault, 1.5, briskSpeed);
    return std::clamp(m_chosenSpeed.value_or(natural), slowestSpeed, fastestSpeed());
}

double Player::fastestSpeed() const {
    return std::max(briskSpeed, static_cast<double>(m_length) / secondsForWholeAtFastest);
}

void Player::setSpeed(std::optional<double> speed) {
    m_chosenSpeed = speed;
    emit stateChanged();
}

void Player::play() {
    if (m_length == 0) {
        return;
    }
    if (m_moment.step == m_length) {
        m_moment = {};
    }
    m_moment.line = 0;
    m_target.reset();
    m_playing = true;
    m_secondsAtEnd = 0;
    emit steered();
    emit stateChanged();
    emit moved();
}

void Player::pause() {
    headFor(moment().shownStep(), true);
}

void Player::seekLine(StepNumber step, int line) {
    m_moment = {clamped(step), 0, step < m_length ? line : 0};
    m_target.reset();
    m_playing = false;
    emit steered();
    emit stateChanged();
    emit moved();
}

void Player::playTo(StepNumber step) {
    headFor(step, distanceTo(clamped(step)) <= 2);
}

void Player::playSteadilyTo(StepNumber step) {
    headFor(step, false);
    m_speedToTarget = speed();
}

void Player::follow(Moment moment) {
    m_moment = moment.step < m_length ? Moment{moment.step, moment.fraction} : Moment{m_length};
    m_target.reset();
    m_playing = false;
}

void Player::stepForward() {
    const bool queued = m_target && m_stepping && *m_target > m_moment.step;
    headFor((queued ? *m_target : m_moment.step) + 1, true);
}

void Player::stepBack() {
    const bool queued = m_target && m_stepping && *m_target <= m_moment.step;
    headFor((queued ? *m_target : moment().shownStep()) - 1, true);
}

void Player::nextChapter() {
    const auto next = std::ranges::upper_bound(m_chapterStarts, m_moment.step);
    seek(next == m_chapterStarts.end() ? m_length : *next);
}

void Player::previousChapter() {
    const int chapter = chapterOf(m_moment.shownStep());
    seek(chapter < 0 ? 0 : m_chapterStarts[chapter]);
}

void Player::advance(double seconds) {
    if (m_playing) {
        advancePlayback(seconds);
    } else if (!m_target) {
        return;
    } else if (travel(*m_target, m_speedToTarget * seconds)) {
        m_target.reset();
    }
    emit moved();
    if (!isMoving()) {
        emit stateChanged();
    }
}

StepNumber Player::clamped(StepNumber step) const {
    return std::clamp<StepNumber>(step, 0, m_length);
}

double Player::distanceTo(StepNumber step) const {
    return std::abs(static_cast<double>(step - m_moment.step) - m_moment.fraction);
}

void Player::headFor(StepNumber step, bool stepping) {
    const StepNumber target = clamped(step);
    const double distance = distanceTo(target);
    if (distance == 0 || (stepping && m_reducedMotion)) {
        seek(target);
        return;
    }
    m_playing = false;
    m_moment.line = 0;
    m_target = target;
    m_stepping = stepping;
    if (target > m_moment.step) {
        // The step counts as under way at once, in case another command comes before the next frame.
        m_moment.fraction = std::max(m_moment.fraction, 1e-9);
    }
    // Quick key presses queue up, so the speed rises with the number of steps left.
    m_speedToTarget = stepping
                          ? std::max(std::min(speed(), 6.0), std::max(distance, 1.0) / secondsForSingleStep)
                          : std::max(speed(), distance / longestJourneySeconds);
    emit steered();
    emit stateChanged();
    emit moved();
}

bool Player::travel(StepNumber goal, double steps) {
    if (steps >= distanceTo(goal)) {
        m_moment = {goal, 0};
        return true;
    }
    // Whole steps and the fraction are added apart: a double cannot hold a step number.
    const double offset = m_moment.fraction + (goal > m_moment.step ? steps : -steps);
    const double whole = std::floor(offset);
    m_moment.step = clamped(m_moment.step + StepNumber(whole));
    m_moment.fraction = m_moment.step == m_length ? 0 : std::min(offset - whole, std::nextafter(1.0, 0.0));
    return false;
}

void Player::advancePlayback(double seconds) {
    if (m_moment.step < m_length || !m_looping) {
        m_playing = !travel(m_length, speed() * seconds) || m_looping;
        return;
    }
    m_secondsAtEnd += seconds;
    if (m_secondsAtEnd >= secondsBeforeLooping) {
        m_secondsAtEnd = 0;
        m_moment = {};
    }
}

} // namespace triptych::ui
