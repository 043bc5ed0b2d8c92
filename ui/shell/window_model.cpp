#include "ui/shell/window_model.h"

#include <algorithm>

namespace triptych::ui {

using namespace std::chrono_literals;

WindowModel::WindowModel(Document& document, Appearance& appearance)
    : m_document(document), m_appearance(appearance) {
    m_frames.setInterval(16ms);
    m_frames.setTimerType(Qt::PreciseTimer);
    m_holdBack.setInterval(60ms);
    m_holdBack.setSingleShot(true);
    connect(&m_frames, &QTimer::timeout, this, &WindowModel::tick);
    connect(&m_holdBack, &QTimer::timeout, this, [this] { announce({}); });

    connect(&document, &Document::changed, this, &WindowModel::onChanged);
    connect(&document, &Document::moved, this, [this] { announce(Change::MovingLayer); });
    connect(&document, &Document::playerChanged, this, &WindowModel::startOrStopClock);
    connect(&appearance, &Appearance::changed, this, &WindowModel::refresh);
}

void WindowModel::pointAt(std::optional<Cell> place) {
    if (std::exchange(m_pointedPlace, place) != place) {
        emit frameChanged();
    }
}

void WindowModel::setActivity(Activity activity) {
    const PuzzleKind& kind = session().kind();
    session().setView(m_lastViews.value({&kind, activity}, viewsOf(kind, activity).front().id));
}

void WindowModel::onChanged(Changes changes) {
    if (changes.testFlag(Change::View)) {
        m_activity = activityOf(session().kind(), session().viewInfo());
        m_lastViews.insert({&session().kind(), m_activity}, session().viewId());
    }
    const bool preparing = session().isPreparing();
    if (!preparing) {
        m_holdBack.stop();
    } else if (!m_wasPreparing) {
        m_holdBack.start();
    }
    m_wasPreparing = preparing;
    announce(changes);
}

void WindowModel::announce(Changes changes) {
    m_heldBack |= changes;
    if (m_holdBack.isActive()) {
        return;
    }
    changes = std::exchange(m_heldBack, {});
    const bool view = changes.testFlag(Change::View);
    const bool content =
        view || changes.testAnyFlags(Change::Puzzle | Change::Timeline | Change::SettledLayer);
    player().setReducedMotion(m_appearance.reducedMotion());
    if (view) {
        emit viewChanged();
    }
    if (content) {
        emit contentChanged();
    }
    const Moment now = player().moment();
    const Moment before = std::exchange(m_announced, now);
    if (content || changes.testAnyFlags(Change::Text | Change::Controls) || now.step != before.step ||
        now.shownStep() != before.shownStep() || now.line != before.line) {
        emit stepChanged();
    }
    if (changes || now != before) {
        emit frameChanged();
    }
}

void WindowModel::startOrStopClock() {
    if (!player().isMoving() && !session().player().isMoving()) {
        m_frames.stop();
    } else if (!m_frames.isActive()) {
        m_sinceLastFrame.start();
        m_frames.start();
    }
}

void WindowModel::tick() {
    // After a stall, carry on from where things were rather than leap ahead.
    constexpr double longestFrame = 0.25;
    Player& moving = session().player().isMoving() ? session().player() : player();
    moving.advance(std::min(m_sinceLastFrame.restart() / 1000.0, longestFrame));
}

} // namespace triptych::ui
