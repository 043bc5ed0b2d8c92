#include "ui/shell/display.h"

#include <algorithm>

namespace triptych::ui {

using namespace std::chrono_literals;

Display::Display(Document& document, Appearance& appearance)
    : m_document(document), m_appearance(appearance) {
    m_frames.setInterval(16ms);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_grace.setInterval(60ms);
    m_grace.setSingleShot(true);
    connect(&m_frames, &QTimer::timeout, this, &Display::tick);
    connect(&m_grace, &QTimer::timeout, this, &Display::refresh);

    connect(&document, &Document::solveStarted, this, [this] {
        if (!m_grace.isActive()) {
            m_grace.start();
        }
    });
    connect(&document, &Document::busyChanged, this, &Display::endGrace);
    connect(&document, &Document::contentChanged, this, &Display::refresh);
    connect(&document, &Document::moved, this, &Display::onMoved);
    connect(&document, &Document::playerChanged, this, &Display::windClock);
    connect(&document, &Document::narrationChanged, this, &Display::stepChanged);
    connect(&document, &Document::repaintNeeded, this, [this] {
        if (!m_grace.isActive()) {
            emit frameChanged();
        }
    });
    connect(&appearance, &Appearance::changed, this, &Display::refresh);
}

void Display::refresh() {
    player().setReducedMotion(m_appearance.reducedMotion());
    windClock();
    if (!m_grace.isActive()) {
        m_stepsAnnounced = {player().moment().step, player().moment().shownStep()};
        emit contentChanged();
        emit stepChanged();
        emit frameChanged();
    }
}

void Display::onMoved() {
    if (m_grace.isActive()) {
        return;
    }
    const Moment moment = player().moment();
    const std::pair steps(moment.step, moment.shownStep());
    if (std::exchange(m_stepsAnnounced, steps) != steps) {
        emit stepChanged();
    }
    emit frameChanged();
}

void Display::windClock() {
    if (!player().isMoving()) {
        m_frames.stop();
    } else if (!m_frames.isActive()) {
        m_sinceLastFrame.start();
        m_frames.start();
    }
}

void Display::tick() {
    // After a stall, carry on from where things were rather than leap ahead.
    constexpr double longestFrame = 0.25;
    player().advance(std::min(m_sinceLastFrame.restart() / 1000.0, longestFrame));
}

void Display::endGrace() {
    if (!session().isSolving() && m_grace.isActive()) {
        m_grace.stop();
        refresh();
    }
}

} // namespace triptych::ui
