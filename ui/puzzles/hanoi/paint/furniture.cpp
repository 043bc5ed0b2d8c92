#include "ui/puzzles/hanoi/paint/furniture.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace triptych::ui::hanoi {
namespace {

// In text heights.
constexpr double legendEntryWidth = 11.2;
constexpr double legendEntryHeight = 2.9;

void drawClockwiseRing(QPainter& painter, const QRectF& ring, double width, const QColor& colour) {
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(ring);
    const auto pointAt = [&](double degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        return ring.center() + QPointF(std::cos(angle) * ring.width(), -std::sin(angle) * ring.height()) / 2;
    };
    for (const double degrees : {118.0, 56.0, 267.0}) {
        drawArrowHead(painter, pointAt(degrees + 5), pointAt(degrees), width * 7, colour);
    }
}

} // namespace

Furniture::Furniture(const Puzzle& puzzle, const Canvas& canvas, PegShape shape, Options options)
    : m_puzzle(puzzle), m_canvas(canvas), m_shape(shape), m_options(options) {
    std::ranges::copy_if(allColours, std::back_inserter(m_listed), [&](Colour colour) {
        return options.legend == Legend::EveryColour ||
               (options.legend == Legend::ColoursInUse && std::ranges::count(puzzle.colours, colour) > 0);
    });
    const QRectF& area = canvas.area;
    // The lettering grows with a large board, and gives way on a small one.
    const double fitting = std::min(area.width() / 26, area.height() / 17);
    m_textSize =
        std::min(std::max(canvas.textSize, std::min(area.width() / 64, area.height() / 44)), fitting);
    // In a tall, narrow area, a short tower and its legend keep together in the middle.
    const double wanted =
        area.width() * (0.85 + 0.06 * static_cast<double>(puzzle.colours.size())) + m_textSize * 5;
    const double margin = std::max(m_textSize * 0.6, (area.height() - wanted) / 2);
    const QRectF room = area.adjusted(m_textSize, margin, -m_textSize, -margin);

    const bool picturesGoal = options.marksEnds && !pegOfTower(puzzle.goal);
    const double goalWidth = picturesGoal ? std::min(m_textSize * 19, room.width() * 0.42) : 0;
    const auto entries = static_cast<int>(m_listed.size());
    const auto across = static_cast<int>((room.width() - goalWidth) / (m_textSize * legendEntryWidth));
    m_legendColumns = across >= entries ? std::max(entries, 1) : std::clamp(across, 1, 2);
    const int rows = (entries + m_legendColumns - 1) / m_legendColumns;

    const double footer = m_textSize * legendEntryHeight * std::max<double>(rows, picturesGoal ? 2.7 : 0);
    m_legend.setSize(QSizeF(m_legendColumns * legendEntryWidth, rows * legendEntryHeight) * m_textSize);
    m_legend.moveCenter({room.center().x() - goalWidth / 2, room.bottom() - footer / 2});
    m_goal = {room.right() - goalWidth, room.bottom() - footer, goalWidth, footer};
    m_pegRoom = room.adjusted(0, 0, 0, -footer - m_textSize * 0.6);
}

PegLayout Furniture::pegs() const {
    return {m_pegRoom, m_textSize, static_cast<int>(m_puzzle.colours.size()), m_shape};
}

void Furniture::paint(QPainter& painter) const {
    const PegLayout layout = pegs();
    paintBase(painter, layout);
    for (const Peg peg : allPegs) {
        const QRectF rod = layout.rod(peg);
        drawBox(painter, rod.adjusted(0, 0, 0, rod.width() / 2), rod.width() / 2, woodOf(m_canvas.theme));
        paintNameplate(painter, layout.nameplate(peg), peg);
    }
    paintLegend(painter);
    if (!m_goal.isEmpty()) {
        paintGoal(painter);
    }
}

void Furniture::paintBase(QPainter& painter, const PegLayout& layout) const {
    const Theme& theme = m_canvas.theme;
    const QRectF base = layout.base();
    if (layout.shape() == PegShape::Row) {
        drawBox(painter, base, base.height() * 0.4, woodOf(theme));
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(woodOf(theme));
    painter.drawEllipse(base.translated(0, base.height() * 0.04));
    painter.setBrush(mixed(theme.background, woodOf(theme), theme.highContrast ? 0.15 : 0.42));
    painter.drawEllipse(base);
    drawClockwiseRing(painter, layout.ring(), std::max(1.2, layout.pitch() / 90),
                      mixed(woodOf(theme), theme.text, 0.3));
}

void Furniture::paintNameplate(QPainter& painter, const QRectF& plate, Peg peg) const {
    const Theme& theme = m_canvas.theme;
    const bool isGoal = m_options.marksEnds && pegOfTower(m_puzzle.goal) == peg;
    const bool isStart = m_options.marksEnds && pegOfTower(m_puzzle.start) == peg;
    const QString text = Words::nameplate(peg, isStart, isGoal);
    const Lettering lettering{
        .size = plate.height() * 0.6, .colour = isGoal ? theme.onAccent : theme.text, .bold = true};
    QRectF pill(0, 0, std::min(plate.width(), widthOf(text, lettering) + plate.height() * 0.8),
                plate.height());
    pill.moveCenter(plate.center());
    drawBox(painter, pill, pill.height() / 2, isGoal ? theme.accent : theme.surface,
            theme.highContrast ? theme.line : QColor());
    drawLabel(painter, pill.adjusted(2, 0, -2, 0), text, lettering);
}

void Furniture::paintLegend(QPainter& painter) const {
    const Theme& theme = m_canvas.theme;
    const double unit = m_textSize;
    const Lettering name{unit * 0.95, theme.text, Qt::AlignLeft | Qt::AlignVCenter, true};
    const Lettering ways{name.size, theme.mutedText, name.alignment};

    // Each column is as wide as its widest entry, and what is left over goes evenly between them.
    std::vector<double> widths(m_legendColumns);
    for (int index = 0; index < std::ssize(m_listed); ++index) {
        double& width = widths[index % m_legendColumns];
        width = std::max({width, unit * 3 + widthOf(Words::colourWithLetter(m_listed[index]), name),
                          unit * 3 + widthOf(Words::waysOf(m_listed[index]), ways)});
    }
    const double gap = (m_legend.width() - std::reduce(widths.begin(), widths.end())) / m_legendColumns;

    for (int index = 0; index < std::ssize(m_listed); ++index) {
        const Colour colour = m_listed[index];
        const auto [row, column] = std::div(index, m_legendColumns);
        const QPointF corner =
            m_legend.topLeft() +
            QPointF(std::reduce(widths.begin(), widths.begin() + column) + gap * (column + 0.5),
                    (row * legendEntryHeight + 0.25) * unit);
        drawColourChip(painter, {corner + QPointF(0, 0.3) * unit, QSizeF(2.5, 1.8) * unit}, colour, theme);
        const QRectF line(corner + QPointF(unit * 3, 0),
                          QSizeF(widths[column] - unit * 2.9 + std::min(gap, 0.0), unit * 1.2));
        drawLabel(painter, line, Words::colourWithLetter(colour), name);
        drawLabel(painter, line.translated(0, line.height()), Words::waysOf(colour), ways);
    }
}

void Furniture::paintGoal(QPainter& painter) const {
    const Theme& theme = m_canvas.theme;
    const double padding = m_textSize * 0.45;
    drawBox(painter, m_goal, padding, theme.surface, theme.accent);
    const QRectF inside = m_goal.adjusted(padding, padding / 2, -padding, -padding);
    drawLabel(painter, inside, Words::goal(),
              {m_textSize * 0.95, theme.accent, Qt::AlignLeft | Qt::AlignTop, true});
    const Stacks stacks(m_puzzle.goal);
    drawThumbnail(painter, inside.adjusted(0, m_textSize * 1.25, 0, 0), m_puzzle.colours, m_puzzle.goal,
                  std::max({stacks.height(0), stacks.height(1), stacks.height(2)}), theme);
}

} // namespace triptych::ui::hanoi
