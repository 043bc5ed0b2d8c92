#include "ui/common/collect.h"
#include "ui/paint/motion.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/graph_model.h"
#include "ui/puzzles/hanoi/words.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace triptych::ui::hanoi {
namespace {

QPen shortestWayPen(const Theme& theme, double edge) {
    // A thin band needs a strong colour to stand out.
    const double strength = (theme.dark ? 0.45 : 0.3) + (edge < 10 && !theme.monochrome ? 0.45 : 0);
    return roundPen(mixed(theme.surface, theme.accent, strength), std::clamp(edge * 0.62, 4.5, 20.0));
}

QPen ownWayPen(const Theme& theme, double edge) {
    return roundPen(theme.warning, std::clamp(edge * 0.12, 1.6, 4.0), Qt::DotLine);
}

/// Each edge once, however often it is walked, shifted sideways by `offset`.
void drawWalk(QPainter& painter, const GraphLayout& layout, const Walk& walk, double offset) {
    std::set<std::pair<int, int>> drawn;
    for (std::size_t index = 1; index < walk.size(); ++index) {
        if (drawn.emplace(walk[index - 1].node, walk[index].node).second) {
            const QLineF line(layout.pointOf(walk[index - 1].node), layout.pointOf(walk[index].node));
            painter.drawLine(line.translated(QPointF(line.dy(), -line.dx()) * (offset / line.length())));
        }
    }
}

QString pegDigitsOf(const Position& position) {
    return collect<QStringList>(position, Words::peg).join(QString());
}

/// The Sierpinski triangle of positions, with the shortest path and the person's own.
class GraphFigure final : public CardFigure<GraphModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GraphFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF room) const override { return besideOrBelow(room, 0.55, 0.68); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const GraphLayout layout = model().graphIn(canvas);
        const QPointF here =
            between(layout.pointOf(model().nodeAt(moment.step)),
                    layout.pointOf(model().nodeAt(moment.shownStep())), eased(moment.fraction));
        const double radius = std::max(layout.nodeRadius() + 2, 7.0);
        const QColor& accent = canvas.theme.accent;
        drawCircle(painter, here, radius, faded(accent, layout.labelsNodes() ? 0.15 : 0.5), {accent, 3.5});

        if (const auto node = model().hovered ? model().hovered : model().cursor;
            node && canvas.interactive) {
            drawKeyboardCursor(painter, canvas, squareAround(layout.pointOf(*node), radius * 2 + 4));
            paintPreview(painter, canvas, layout, *node);
        }
    }

private:
    void paintBackdrop(QPainter& painter, const Canvas& canvas) const override {
        const GraphLayout layout = model().graphIn(canvas);
        const QPen shortest = shortestWayPen(canvas.theme, layout.edgeLength());
        painter.setPen(shortest);
        drawWalk(painter, layout, model().walk, 0);
        paintEdges(painter, canvas.theme, layout);
        painter.setPen(ownWayPen(canvas.theme, layout.edgeLength()));
        drawWalk(painter, layout, model().ownWalk, shortest.widthF() * 0.36);
        paintNodes(painter, canvas, layout);
        paintKey(painter, canvas, layout);
    }

    void paintEdges(QPainter& painter, const Theme& theme, const GraphLayout& layout) const {
        const double width = std::clamp(layout.edgeLength() / 16, 1.0, 3.5);
        const double head = std::min(layout.edgeLength() * (layout.labelsNodes() ? 0.2 : 0.42), 20.0);
        for (const StateGraph::Edge& edge : model().graph->edges()) {
            if (!edge.forwards && !edge.backwards) {
                continue;
            }
            const QColor colour =
                theme.monochrome ? theme.text : strokeOf(model().puzzle().colours[edge.disk], theme);
            const QPointF from = layout.pointOf(edge.forwards ? edge.first : edge.second);
            const QPointF to = layout.pointOf(edge.forwards ? edge.second : edge.first);
            drawLine(painter, from, to, flatPen(colour, width));
            if (edge.forwards != edge.backwards) {
                drawArrowHead(painter, from, between(from, to, 0.5 + head / layout.edgeLength() * 0.55), head,
                              colour);
            }
        }
    }

    void paintNodes(QPainter& painter, const Canvas& canvas, const GraphLayout& layout) const {
        const Theme& theme = canvas.theme;
        const double radius = layout.nodeRadius();
        for (int node = 0; node < std::ssize(model().graph->nodes()); ++node) {
            const QRectF box = squareAround(layout.pointOf(node), radius * 2);
            if (layout.labelsNodes()) {
                drawEllipse(painter, box, theme.surface, theme.mutedText);
                drawFitting(painter, box, {pegDigitsOf(model().graph->nodes()[node].position)},
                            {canvas.type().upTo(radius * 0.8), theme.text});
            } else {
                drawEllipse(painter, box, theme.mutedText);
            }
        }
        drawCircle(painter, layout.pointOf(model().walk.back().node), std::max(radius, 5.0), Qt::NoBrush,
                   {theme.good, 3});
    }

    void paintKey(QPainter& painter, const Canvas& canvas, const GraphLayout& layout) const {
        const Theme& theme = canvas.theme;
        const double unit = textSizeOn(canvas);
        const QRectF room = roomOnCard(canvas);
        const double band = shortestWayPen(theme, layout.edgeLength()).widthF();
        const double clearance = std::max({layout.nodeRadius(), band / 2, unit * 0.4}) + unit * 0.8;
        const double left = std::max(room.left(), layout.corner(0).x() - clearance);
        const double right = std::min(room.right(), layout.corner(2).x() + clearance);
        for (const Peg peg : allPegs) {
            static constexpr std::array<Qt::Alignment, pegCount> sides{alignedLeft, Qt::AlignCenter,
                                                                       alignedRight};
            const double middle = layout.corner(peg).y() + (peg == 1 ? -clearance : clearance);
            drawFitting(painter, {left, middle - unit, right - left, unit * 2},
                        {tr("All on peg %1").arg(Words::peg(peg))}, {unit, theme.mutedText, sides[peg]});
        }

        QPointF pen(room.left() + unit * 0.4,
                    isWide(canvas) ? room.top() + unit * 0.7 : room.bottom() - unit * 0.7);
        const auto explain = [&](const QString& meaning) {
            const Lettering lettering{unit, theme.text, alignedLeft};
            drawFitting(painter, {pen + QPointF(unit * 2.2, -unit), QPointF(room.right(), pen.y() + unit)},
                        {meaning}, lettering);
            pen += isWide(canvas) ? QPointF(0, unit * 1.5)
                                  : QPointF(unit * 3.4 + widthOf(meaning, lettering), 0);
        };
        QPen sample = shortestWayPen(theme, layout.edgeLength());
        sample.setWidthF(unit * 0.7);
        drawLine(painter, pen, pen + QPointF(unit * 1.4, 0), sample);
        explain(tr("Shortest"));
        if (model().ownWalk.size() > 1) {
            drawLine(painter, pen, pen + QPointF(unit * 1.7, 0), ownWayPen(theme, unit * 2));
            explain(tr("Yours"));
        }
        drawCircle(painter, pen + QPointF(unit * 1.2, 0), unit * 0.4, Qt::NoBrush, {theme.good, 3});
        explain(Words::goal());
    }

    void paintPreview(QPainter& painter, const Canvas& canvas, const GraphLayout& layout, int node) const {
        const double width = (layout.corner(2).x() - layout.corner(0).x()) * 0.3;
        const QRectF box(roomOnCard(canvas).right() - width, layout.corner(1).y(), width, width * 0.55);
        drawBox(painter, box, 6, canvas.theme.inset);
        const Position& shown = model().graph->nodes()[node].position;
        drawThumbnail(painter, shrunk(box, 5), model().puzzle().colours, shown,
                      static_cast<int>(shown.size()), canvas);
    }
};

} // namespace

PuzzleView withGraphFigure(PuzzleView view) {
    return withParts<GraphModel, GraphFigure>(std::move(view));
}

} // namespace triptych::ui::hanoi
