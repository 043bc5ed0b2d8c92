#include "ui/shell/transport/scrubber.h"

#include "ui/common/wording/numbers.h"
#include "ui/paint/shapes.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QPainter>
#include <QToolTip>
#include <QtEvents>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

/// Where steps lie along the widget.
struct Track {
    const Player& player;
    double knobRadius;
    QRectF box;

    Track(const Player& shown, const QWidget& widget)
        : player(shown),
          knobRadius(std::max(7.0, widget.font().pixelSize() * 0.38)),
          box(knobRadius + 2, (widget.height() - knobRadius * 5 / 7) / 2,
              std::max(1.0, widget.width() - 2 * knobRadius - 4), knobRadius * 5 / 7) {}

    [[nodiscard]] double xOf(Moment moment) const {
        const double steps = std::max(1.0, static_cast<double>(player.length()));
        return box.left() + box.width() * (static_cast<double>(moment.step) + moment.fraction) / steps;
    }

    /// Snaps to a nearby chapter mark, which on a long timeline could not be hit otherwise.
    [[nodiscard]] StepNumber stepAt(double x) const {
        const double share = std::clamp((x - box.left()) / box.width(), 0.0, 1.0);
        if (share == 1) {
            return player.length();
        }
        const StepNumber step(std::round(share * static_cast<double>(player.length())));
        const auto& marks = player.chapterStarts();
        const auto nearby =
            std::ranges::find_if(marks, [&](StepNumber mark) { return std::abs(xOf({mark}) - x) < 2; });
        return nearby != marks.end() && showsMarks() ? *nearby : std::min(step, player.length());
    }

    [[nodiscard]] bool showsMarks() const {
        return static_cast<double>(player.chapterStarts().size()) < box.width() / 12;
    }
};

} // namespace

Scrubber::Scrubber(WindowModel& model) : m_model(model) {
    setObjectName("scrubber");
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
    setMinimumWidth(60);
    setCursor(Qt::PointingHandCursor);
    keepTranslated(this, [this] { nameControl(this, tr("Timeline"), tr("Drag to any step")); });
    connect(&model, &WindowModel::frameChanged, this, qOverload<>(&QWidget::update));
}

QSize Scrubber::sizeHint() const {
    return {200, std::max(22, font().pixelSize())};
}

bool Scrubber::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Player& player = m_model.player();
    const StepNumber step = Track(player, *this).stepAt(help->pos().x());
    QString text = tr("Step %1").arg(formatCount(step));
    // A chapter is no part of a question, and its title might give the answer away.
    if (const int chapter = player.chapterOf(step);
        chapter >= 0 && m_model.session().mode() != Mode::Predict) {
        text += '\n' + m_model.narration().chapterTitle(chapter);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_model.theme();
    const Player& player = m_model.player();
    const Track track(player, *this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, track.box, track.box.height() / 2, theme.line);
    if (player.length() == 0) {
        return;
    }
    const QPointF knob(track.xOf(player.moment()), track.box.center().y());
    drawBox(painter, QRectF(track.box.topLeft(), QPointF(knob.x(), track.box.bottom())),
            track.box.height() / 2, theme.accent);
    if (track.showsMarks()) {
        const double reach = track.knobRadius - 1;
        for (const StepNumber start : player.chapterStarts()) {
            if (start > 0) {
                painter.fillRect(QRectF(std::round(track.xOf({start})) - 1, knob.y() - reach, 2, 2 * reach),
                                 theme.mutedText);
            }
        }
    }
    painter.setPen(QPen(hasFocus() ? theme.text : theme.surface, 2));
    painter.setBrush(theme.accent);
    painter.drawEllipse(knob, track.knobRadius + 1, track.knobRadius + 1);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_model.player().seek(Track(m_model.player(), *this).stepAt(event->position().x()));
    }
}

} // namespace triptych::ui
