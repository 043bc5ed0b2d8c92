#include "ui/puzzles/hanoi/paint/disk_art.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace triptych::ui::hanoi {
namespace {

constexpr double thinnestShaded = 12;

QColor outlineOf(Colour colour, const Theme& theme) {
    if (theme.highContrast) {
        return theme.text;
    }
    return mixed(fillOf(colour, theme), Qt::black, theme.dark ? 0.62 : 0.5);
}

} // namespace

QColor fillOf(Colour colour, const Theme& theme) {
    switch (colour) {
    case Colour::Pink:
        return theme.monochrome ? 0xDDDDDD : 0xF490B4;
    case Colour::BlueGreen:
        return theme.monochrome ? 0xAAAAAA : 0x2DB8AC;
    case Colour::Brown:
        return theme.monochrome ? 0x505050 : 0x96592F;
    case Colour::White:
        break;
    }
    return theme.monochrome ? 0xFFFFFF : 0xF6F4EE;
}

QColor strokeOf(Colour colour, const Theme& theme) {
    const QColor fill = fillOf(colour, theme);
    if (theme.dark) {
        return mixed(fill, Qt::white, colour == Colour::Brown ? 0.25 : 0);
    }
    return mixed(fill, Qt::black, colour == Colour::White ? 0.45 : 0.12);
}

QColor woodOf(const Theme& theme) {
    if (theme.highContrast) {
        return theme.line;
    }
    return theme.dark ? 0x6B6459 : 0xBFAF92;
}

void drawRuleSymbol(QPainter& painter, const QRectF& box, Colour colour, const QColor& ink) {
    const double radius = std::min(box.width(), box.height()) / 2;
    // The symbols lie in a square from -1 to 1, and the brown one mirrors the blue-green one.
    painter.save();
    painter.translate(box.center());
    painter.scale(colour == Colour::Brown ? -radius : radius, radius);
    painter.setPen(QPen(ink, 0.27, Qt::SolidLine, Qt::RoundCap));
    if (colour == Colour::Pink) {
        for (int spoke = 0; spoke < 3; ++spoke) {
            const double angle = std::numbers::pi * spoke / 3;
            const QPointF end(0.8 * std::sin(angle), 0.8 * std::cos(angle));
            painter.drawLine(end, -end);
        }
    } else if (colour == Colour::White) {
        painter.drawLine(QPointF(-0.4, 0), QPointF(0.4, 0));
        drawArrowHead(painter, {}, {-1, 0}, 0.72, ink);
        drawArrowHead(painter, {}, {1, 0}, 0.72, ink);
    } else {
        painter.drawArc(QRectF(-0.7, -0.55, 1.4, 1.4), 90 * 16, 265 * 16);
        drawArrowHead(painter, {-0.1, -0.58}, {0.74, -0.48}, 0.8, ink);
    }
    painter.restore();
}

double roundingOf(const QRectF& disk) {
    return std::min(disk.height(), disk.width()) * 0.42;
}

void drawDiskBody(QPainter& painter, const QRectF& box, Colour colour, const Theme& theme) {
    // Plain fills are several times quicker than strokes and gradients, and suit a GIF's palette.
    const double rim = std::min(box.height() / 9, std::clamp(box.height() / 36, 1.0, 2.5));
    const double rounding = roundingOf(box) - rim;
    const QColor fill = fillOf(colour, theme);
    QRectF face = shrunk(box, rim);
    drawBox(painter, box, roundingOf(box), outlineOf(colour, theme));
    if (box.height() < thinnestShaded) {
        drawBox(painter, face, rounding, fill);
        return;
    }
    // The light comes from above: the underside is in shade, and the shoulder has a gloss.
    const double unit = face.height();
    drawBox(painter, face, rounding, mixed(fill, Qt::black, 0.2));
    face.setHeight(unit * 0.84);
    drawBox(painter, face, rounding, fill);
    const QRectF gloss(face.left() + unit * 0.3, face.top() + unit * 0.08, face.width() - unit * 0.6,
                       unit * 0.08);
    drawBox(painter, gloss, gloss.height() / 2, mixed(fill, Qt::white, colour == Colour::Brown ? 0.3 : 0.55));
}

void drawColourChip(QPainter& painter, const QRectF& box, Colour colour, const Theme& theme) {
    drawDiskBody(painter, box, colour, theme);
    drawRuleSymbol(painter, shrunk(box, box.height() * 0.16), colour, inkOn(fillOf(colour, theme)));
}

void drawForbiddenSign(QPainter& painter, QPointF centre, double radius, const Theme& theme) {
    drawCircle(painter, centre, radius, theme.bad);
    drawCross(painter, centre, radius * 0.38, roundPen(theme.background, radius * 0.24));
}

void drawThumbnail(QPainter& painter, const QRectF& box, const std::vector<Colour>& colours,
                   const Position& position, int levels, const Canvas& canvas) {
    const Theme& theme = canvas.theme;
    const auto disks = static_cast<int>(position.size());
    const int hidden = static_cast<int>(colours.size()) - disks;
    const double pitch = box.width() / pegCount;
    const double base = std::clamp(box.height() / 20, 1.5, 5.0);
    const double thickness = std::min((box.height() - base) / (levels + 0.6), pitch * 0.42);
    const double floor = box.bottom() - base;
    const double rod = thickness * (levels + 0.6);
    drawBox(painter, {box.left(), floor, box.width(), base}, base / 2, woodOf(theme));
    for (const Peg peg : allPegs) {
        const double x = box.left() + pitch * (peg + 0.5);
        drawBox(painter, {x - base * 0.4, floor - rod, base * 0.8, rod + 1}, 1, woodOf(theme));
    }
    std::array<int, pegCount> heights{};
    for (int disk = disks - 1; disk >= 0; --disk) {
        const Peg peg = position[disk];
        const double width = pitch * std::lerp(0.25, 0.96, (disk + 1.0) / disks);
        const QRectF place(box.left() + pitch * (peg + 0.5) - width / 2, floor - thickness * ++heights[peg],
                           width, thickness);
        const Colour colour = colours[hidden + disk];
        if (thickness < 3) {
            painter.fillRect(place, strokeOf(colour, theme));
        } else {
            drawDiskBody(painter, place, colour, theme);
        }
        if (thickness >= canvas.type().caption()) {
            drawFitting(painter, place, {QString::number(hidden + disk + 1)},
                        inBold(canvas.type().upTo(thickness * 0.75), inkOn(fillOf(colour, theme))));
        }
    }
}

} // namespace triptych::ui::hanoi
