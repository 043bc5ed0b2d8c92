#include "ui/puzzles/hanoi/paint/backdrop.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/words.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace triptych::ui::hanoi {
namespace {

void drawClockwiseRing(QPainter& painter, const QRectF& ring, double width, const QColor& colour) {
    drawEllipse(painter, ring, Qt::NoBrush, {colour, width});
    const auto pointAt = [&](double degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        return ring.center() + QPointF(std::cos(angle) * ring.width(), -std::sin(angle) * ring.height()) / 2;
    };
    for (const double degrees : {118.0, 56.0, 267.0}) {
        drawArrowHead(painter, pointAt(degrees + 5), pointAt(degrees), width * 7, colour);
    }
}

std::vector<Colour> listedColours(const Puzzle& puzzle, Backdrop::Listed listed) {
    std::vector<Colour> colours;
    std::ranges::copy_if(allColours, std::back_inserter(colours), [&](Colour colour) {
        return listed == Backdrop::Listed::EveryColour ||
               (listed == Backdrop::Listed::ColoursInUse && !isClassic(puzzle.colours) &&
                std::ranges::count(puzzle.colours, colour) > 0);
    });
    return colours;
}

} // namespace

Backdrop::Backdrop(const Puzzle& puzzle, const Canvas& canvas, PegShape shape, Options options)
    : m_puzzle(puzzle),
      m_canvas(canvas),
      m_shape(shape),
      m_options(options),
      m_textSize(canvas.type().upTo(std::min(canvas.area.width() / 48, canvas.area.height() / 32))) {
    const QRectF& area = canvas.area;
    // In a tall, narrow area, a short tower and its legend keep together in the middle.
    const double wanted =
        area.width() * (0.85 + 0.06 * static_cast<double>(puzzle.colours.size())) + m_textSize * 5;
    const double margin = std::max(m_textSize * 0.3, (area.height() - wanted) / 2);
    m_pegRoom = area.adjusted(m_textSize * 0.6, margin, -m_textSize * 0.6, -margin);
    QRectF footer = m_pegRoom;
    footer.setTop(footer.bottom() - footer.height() * 0.2);

    const bool picturesGoal = options.marksEnds && !pegOfTower(puzzle.goal);
    const bool goalIsBeside = m_pegRoom.width() > m_pegRoom.height() * 1.8;
    if (picturesGoal && !goalIsBeside) {
        m_goal.setSize({std::min(m_textSize * 19, footer.width() * 0.42),
                        std::min(m_textSize * 8, m_pegRoom.height() * 0.28)});
        m_goal.moveBottomRight(footer.bottomRight());
        footer = {QPointF(footer.left(), m_goal.top()), m_goal.bottomLeft() - QPointF(m_textSize / 2, 0)};
    }
    m_legend.emplace(listedColours(puzzle, options.listed), m_textSize, footer.size());
    const double height = std::max(m_legend->size().height(), m_goal.height());
    m_legendCorner = {footer.center().x() - m_legend->size().width() / 2,
                      footer.bottom() - (height + m_legend->size().height()) / 2};
    m_pegRoom.setBottom(footer.bottom() - height * 1.15);
    if (picturesGoal && goalIsBeside) {
        m_goal.setSize({m_pegRoom.width() * 0.25, std::min(m_pegRoom.width() * 0.22, m_pegRoom.height())});
        m_goal.moveBottomRight(m_pegRoom.bottomRight());
        m_pegRoom.setRight(m_goal.left() - m_textSize / 2);
    } else if (!picturesGoal) {
        m_legendCorner.setY(std::min(m_legendCorner.y(), pegs().base().bottom() + m_textSize * 3.5));
    }
}

PegLayout Backdrop::pegs() const {
    return {m_pegRoom, m_textSize, static_cast<int>(m_puzzle.colours.size()), m_shape};
}

void Backdrop::paint(QPainter& painter) const {
    const PegLayout layout = pegs();
    paintBase(painter, layout);
    for (const Peg peg : allPegs) {
        const QRectF rod = layout.rod(peg);
        drawBox(painter, rod.adjusted(0, 0, 0, rod.width() / 2), rod.width() / 2, woodOf(m_canvas.theme));
        const QRectF gloss = rod.adjusted(rod.width() * 0.22, rod.width() / 2, -rod.width() * 0.55, 0);
        drawBox(painter, gloss, gloss.width() / 2, mixed(woodOf(m_canvas.theme), Qt::white, 0.3));
        paintNameplate(painter, layout.nameplate(peg), peg);
    }
    m_legend->paint(painter, m_legendCorner, m_canvas.theme);
    if (!m_goal.isEmpty()) {
        paintGoal(painter);
    }
}

void Backdrop::paintBase(QPainter& painter, const PegLayout& layout) const {
    const Theme& theme = m_canvas.theme;
    const QRectF base = layout.base();
    if (layout.shape() == PegShape::Row) {
        drawBox(painter, base, base.height() * 0.4, mixed(woodOf(theme), Qt::black, 0.18));
        drawBox(painter, base.adjusted(0, 0, 0, -base.height() * 0.3), base.height() * 0.35, woodOf(theme));
        return;
    }
    drawEllipse(painter, base.translated(0, base.height() * 0.04), woodOf(theme));
    drawEllipse(painter, base, mixed(theme.background, woodOf(theme), theme.highContrast ? 0.15 : 0.42));
    drawClockwiseRing(painter, layout.ring(), std::max(1.2, layout.pitch() / 90),
                      mixed(woodOf(theme), theme.text, 0.3));
}

void Backdrop::paintNameplate(QPainter& painter, const QRectF& plate, Peg peg) const {
    const Theme& theme = m_canvas.theme;
    const bool isGoal = m_options.marksEnds && pegOfTower(m_puzzle.goal) == peg;
    const bool isStart = m_options.marksEnds && pegOfTower(m_puzzle.start) == peg;
    const Lettering lettering = inBold(m_textSize, isGoal ? theme.onAccent : theme.text);
    QString text = Words::nameplate(peg, isStart, isGoal);
    if (widthOf(text, lettering) + m_textSize / 2 > plate.width()) {
        text = Words::peg(peg);
    }
    const double width = std::min(plate.width(), widthOf(text, lettering) + plate.height() * 0.8);
    const QRectF pill = boxAround(plate.center(), width, plate.height());
    drawBox(painter, pill, pill.height() / 2, isGoal ? theme.accent : theme.surface,
            theme.highContrast ? theme.line : QColor());
    drawFitting(painter, pill, {text}, lettering);
}

void Backdrop::paintGoal(QPainter& painter) const {
    const Theme& theme = m_canvas.theme;
    const double padding = m_textSize * 0.45;
    drawBox(painter, m_goal, padding, theme.surface, theme.accent);
    const QRectF inside = m_goal.adjusted(padding, padding / 2, -padding, -padding);
    drawFitting(painter, {inside.topLeft(), QSizeF(inside.width(), m_textSize * 1.3)}, {Words::goal()},
                inBold(m_textSize, theme.accent, alignedLeft));
    const Stacks stacks(m_puzzle.goal);
    drawThumbnail(painter, inside.adjusted(0, m_textSize * 1.25, 0, 0), m_puzzle.colours, m_puzzle.goal,
                  std::max({stacks.height(0), stacks.height(1), stacks.height(2)}), m_canvas);
}

} // namespace triptych::ui::hanoi
