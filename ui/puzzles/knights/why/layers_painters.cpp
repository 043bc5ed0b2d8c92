#include "ui/paint/lettering.h"
#include "ui/paint/motion.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/paint/distance_painter.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/routes.h"
#include "ui/puzzles/knights/why/layers_model.h"
#include "ui/puzzles/knights/why/variables.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

double titleSize(const Canvas& canvas, double width) {
    return canvas.type().upTo(width / 20);
}

/// The canvases of the two boards: side by side or one above the other, whichever makes the squares larger.
struct Layers {
    Canvas alone;
    Canvas carrying;

    Layers(const Puzzle& puzzle, const Canvas& whole) : alone(whole), carrying(whole) {
        const auto sideWith = [&](FigurePlace::Side side) {
            const auto [first, second] = FigurePlace{side, 0.5}.split(whole.area);
            // A title stands above each board, partly in the board's own margin.
            const double title = titleSize(whole, first.width()) * 1.5 - whole.textSize;
            alone.area = first.adjusted(0, title, 0, 0);
            carrying.area = second.adjusted(0, title, 0, 0);
            return BoardLayout(puzzle, alone).cellSide();
        };
        const double beside = sideWith(FigurePlace::Side::Right);
        if (sideWith(FigurePlace::Side::Below) <= beside) {
            sideWith(FigurePlace::Side::Right);
        }
    }
};

class LayersPainter final : public PainterOf<LayersModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::LayersPainter)

public:
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override {
        const Layers layers(model().puzzle(), canvas);
        const BoardPainter alone(painter, layers.alone, model().puzzle(), m_stamps);
        const BoardPainter carrying(painter, layers.carrying, model().puzzle(), m_stamps);
        const int moment = model().lines().lastOf(static_cast<int>(step));
        paintEmptyLayer(alone, tr("dist: the knight alone"));
        paintEmptyLayer(carrying, tr("ride: with the king"));

        DistancePainter jumpsTo(alone, model().largest());
        DistancePainter ridesTo(carrying, model().largest());
        const GridSize size = model().puzzle().size;
        for (int index = 0; index < size.area(); ++index) {
            const Cell square = size.cellAt(index);
            if (trace().alone().reaches(square)) {
                jumpsTo.add(square, trace().alone()[square], true);
                addRide(ridesTo, square, moment);
            } else {
                paintHatching(painter, alone.layout().rectOf(square), canvas.theme);
                paintHatching(painter, carrying.layout().rectOf(square), canvas.theme);
            }
        }
        jumpsTo.paintNumbers();
        ridesTo.paintNumbers();
    }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const Layers layers(model().puzzle(), canvas);
        const BoardPainter alone(painter, layers.alone, model().puzzle(), m_stamps);
        const BoardPainter carrying(painter, layers.carrying, model().puzzle(), m_stamps);
        const int now = lineAt(model().lines(), moment);
        const int first = model().lines().firstOf(static_cast<int>(moment.shownStep()));
        if (moment.line > 0) {
            paintChanges(carrying, first, now);
        }
        alone.paintKnight(badgeOn(alone, state().chosenKnight()),
                          alone.colourOfKnight(state().settings.knight));
        carrying.paintKing(badgeOn(carrying, model().puzzle().king));

        const RideTrace::Line& line = model().lines()[now];
        const double progress = moment.fraction > 0 ? eased(moment.fraction) : 1;
        if (line.action == RideTrace::Action::Return) {
            paintRimmedFrame(alone, model().example(), alone.colours().meeting);
            paintRimmedFrame(carrying, model().example(), alone.colours().meeting);
        } else if (line.cost) {
            paintRimmedFrame(carrying, *line.square, canvas.theme.bad);
            paintJumps(carrying, first, now, moment.line > 0, progress);
        } else if (line.square) {
            paintMounting(alone, carrying, *line.square, progress);
        }
    }

    [[nodiscard]] QString toolTipAt(QPointF point, const Canvas& canvas, Moment moment) const override {
        const Layers layers(model().puzzle(), canvas);
        std::optional<Cell> square = model().squareAt(point, layers.alone);
        if (!square) {
            square = model().squareAt(point, layers.carrying);
        }
        if (!square || !trace().alone().reaches(*square)) {
            return {};
        }
        const std::optional<int> ride = trace().rideAt(*square, lineAt(model().lines(), moment));
        return QStringLiteral("%1: dist %2, ride %3")
            .arg(nameOf(*square), QString::number(trace().alone()[*square]),
                 ride ? QString::number(*ride) : QStringLiteral("∞"));
    }

    [[nodiscard]] std::optional<QRectF> rectOf(Cell place, const Canvas& canvas,
                                               Moment /*moment*/) const override {
        return BoardLayout(model().puzzle(), Layers(model().puzzle(), canvas).carrying).rectOf(place);
    }

private:
    [[nodiscard]] const RideTrace& trace() const { return model().trace(); }

    static void paintEmptyLayer(const BoardPainter& board, const QString& title) {
        board.paintSquares();
        const double size = titleSize(board.canvas(), board.canvas().area.width());
        const QRectF bounds = board.layout().bounds();
        const QRectF box =
            boxAround({bounds.center().x(), bounds.top() - size}, board.canvas().area.width(), size * 1.6);
        drawLabel(board.painter(), box, title, inBold(size, board.theme().text));
    }

    /// On the square's corner, where it leaves the number to be read.
    [[nodiscard]] static QRectF badgeOn(const BoardPainter& board, Cell square) {
        const QRectF box = board.layout().rectOf(square);
        return squareAround(between(box.topLeft(), box.center(), 0.2),
                            std::max(board.side() * 0.45, board.canvas().type().body));
    }

    void addRide(DistancePainter& ridesTo, Cell square, int moment) const {
        if (const std::optional<int> ride = trace().rideAt(square, moment)) {
            ridesTo.add(square, *ride, trace().isDone(square, moment));
        }
    }

    /// The squares that the lines of an unfinished step have touched.
    void paintChanges(const BoardPainter& board, int first, int now) const {
        for (int index = first; index <= now; ++index) {
            const RideTrace::Line& line = model().lines()[index];
            if (line.square) {
                DistancePainter ridesTo(board, model().largest());
                addRide(ridesTo, line.target.value_or(*line.square), now);
                ridesTo.paintNumbers();
            }
        }
    }

    void paintJumps(const BoardPainter& board, int first, int now, bool byLine, double progress) const {
        for (int index = first; index <= now; ++index) {
            const RideTrace::Line& line = model().lines()[index];
            if (line.action == RideTrace::Action::Lower) {
                paintArrow(board, *line.square, *line.target, board.theme().bad, progress);
            } else if (byLine && index == now && line.action == RideTrace::Action::Compare) {
                paintArrow(board, *line.square, *line.target, board.theme().mutedText);
            }
        }
    }

    /// The only way from one layer to the other: the king walks to the square, and mounts.
    void paintMounting(const BoardPainter& alone, const BoardPainter& carrying, Cell square,
                       double progress) const {
        const QColor colour = alone.colours().kingRoute;
        paintRimmedFrame(alone, square, colour);
        paintRimmedFrame(carrying, square, colour);
        const QPointF from = alone.layout().centreOf(square);
        const QPointF to = carrying.layout().centreOf(square);
        // Along the squares' edges, so that it crosses no number.
        const QPointF along = (to - from) * (alone.side() / 2 / QLineF(from, to).length());
        const QPointF aside(along.y(), along.x());
        const QPointF tail = from + along + aside;
        const QPointF tip = between(tail, to - along + aside, progress);
        drawArrow(alone.painter(), tail, tip, alone.lineWidth() + 1.5, alone.colours().outline);
        drawArrow(alone.painter(), tail, tip, alone.lineWidth(), alone.colours().king);
        const int steps = walkingDistance(model().puzzle().king, square);
        paintTag(carrying, square, QStringLiteral("%1 + %2").arg(trace().alone()[square]).arg(steps),
                 alone.colours().king);
    }

    mutable Stamps m_stamps;
};

/// The cheapest buckets that still hold a square.
struct BucketsFigure final : FigureOf<LayersModel> {
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::below(0.3); }

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const override {
        drawCard(painter, canvas);
    }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const RideTrace& trace = model().trace();
        const int now = lineAt(model().lines(), {moment.step, 0, moment.line});
        const QRectF room = roomOnCard(canvas);
        const auto title = [](int cost) { return QStringLiteral("bucket[%1]").arg(cost); };
        QRectF box(room.topLeft(), QSizeF(room.width(), ChipRow::heightOn(canvas)));
        int cost = firstCost(now);
        for (; cost <= model().largest() && box.bottom() < room.bottom() + box.height() / 5; ++cost) {
            std::vector<Cell> waiting;
            for (const RideTrace::Entry& entry : trace.buckets()[cost]) {
                if (entry.storedAt <= now && now < entry.takenAt) {
                    waiting.push_back(entry.square);
                }
            }
            ChipRow row(painter, canvas, box, model().puzzle().size);
            row.paintTitle(title(cost), title(model().largest() < 10 ? 0 : 100));
            const auto count = static_cast<int>(waiting.size());
            for (int place = 0; place < row.shownOf(count); ++place) {
                const bool outdated = trace.rideAt(waiting[place], now) < cost;
                row.paintChip(place, waiting[place],
                              outdated ? QColor() : distanceColour(cost, model().largest(), canvas.theme));
            }
            row.paintRest(count);
            box.translate(0, box.height());
        }
    }

    [[nodiscard]] int firstCost(int now) const {
        const RideTrace::Line& line = model().lines()[now];
        const std::vector<RideTrace::BucketStart>& starts = model().trace().bucketStarts();
        return line.cost.value_or(line.action == RideTrace::Action::Return ? starts.back().cost
                                                                           : starts.front().cost);
    }
};

} // namespace

PuzzleView withLayersPainters(PuzzleView view) {
    return withParts<LayersModel, LayersPainter, BucketsFigure>(std::move(view));
}

} // namespace triptych::ui::knights
