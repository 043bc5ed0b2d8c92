#include "ui/common/wording/numbers.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/recursion_model.h"
#include "ui/puzzles/hanoi/words.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

/// The call stack and the call tree.
class CallTreeFigure final : public CardFigure<RecursionModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::CallTreeFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF room) const override { return besideOrBelow(room, 0.42, 0.55); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const Theme& theme = canvas.theme;
        const CallPage page = model().pageAt(moment, canvas);
        paintStack(painter, theme, page);
        const QRectF heading = page.boxOf(page.first - 1);
        drawFitting(painter, heading, {tr("Call tree")}, inBold(page.textSize, theme.mutedText, alignedLeft));
        drawFitting(painter, heading.adjusted(0, 0, -page.textSize * 0.6, 0), {tr("moves")},
                    {page.textSize, theme.mutedText, alignedRight});
        for (int row = page.first; row < page.first + page.shown; ++row) {
            paintRow(painter, theme, page, row);
        }
        if (const auto total = static_cast<double>(page.rows.size()); page.shown < total) {
            drawBox(painter,
                    {page.tree.right() + 2, page.tree.top() + page.tree.height() * page.first / total, 3,
                     page.tree.height() * page.shown / total},
                    1.5, theme.line);
        }
        if (model().browsing.step == page.step && model().browsing.cursor) {
            drawKeyboardCursor(painter, canvas, page.boxOf(*model().browsing.cursor));
        }
    }

private:
    void paintStack(QPainter& painter, const Theme& theme, const CallPage& page) const {
        std::vector<Recursion::Frame> running = model().recursion->stackAt(page.step);
        if (!running.empty() && running.back().exit == page.step &&
            (running.back().call.task.isSingleMove() || !page.inEmptyCall)) {
            running.pop_back();
        }
        if (page.inEmptyCall) {
            running.push_back(page.rows[page.current].frame);
        }
        const auto depth = static_cast<int>(running.size());
        const QRectF heading(page.stack.left(), page.stack.top() - page.rowHeight, page.stack.width(),
                             page.rowHeight);
        const double inset = page.textSize * 0.5;
        drawFitting(painter, heading, {tr("Call stack, depth %1").arg(depth), tr("Call stack")},
                    inBold(page.textSize, theme.mutedText, alignedLeft));
        drawBox(painter, page.stack, 5, theme.inset);

        // The stack grows upwards, and its oldest calls are left out when it is full.
        const int oldestShown = std::max(0, depth - qRound(page.stack.height() / page.rowHeight));
        for (int index = oldestShown; index < depth; ++index) {
            const Call& call = running[index].call;
            const bool innermost = index == depth - 1;
            const QRectF box(page.stack.left(),
                             page.stack.bottom() - (index - oldestShown + 1) * page.rowHeight,
                             page.stack.width(), page.rowHeight);
            drawBox(painter, shrunk(box, 1.5), 4, theme.surface, innermost ? theme.accent : theme.line,
                    innermost ? 2 : 1);
            const QString name = model().nameOf(call.task);
            const Lettering lettering{page.textSize, theme.text, alignedLeft, innermost};
            drawFitting(painter, box.adjusted(inset, 0, -inset, 0), {name}, lettering);
            drawFitting(painter, box.adjusted(widthOf(name, lettering) + inset * 2, 0, -inset, 0),
                        {call.task.disks == 0 ? tr("base case") : Words::label(call.task)},
                        {page.textSize, theme.mutedText, alignedRight});
        }
    }

    void paintRow(QPainter& painter, const Theme& theme, const CallPage& page, int index) const {
        const CallRow& row = page.rows[index];
        const Call& call = row.frame.call;
        const bool current = index == page.current && page.step > 0;
        const bool done = row.frame.exit <= page.step;
        const QRectF box = page.boxOf(index);
        const QRectF handle = page.handleOf(index);
        QColor ink = row.frame.entry <= page.step ? theme.text : theme.mutedText;
        if (current) {
            drawBox(painter, box, 4, theme.accent);
            ink = theme.onAccent;
        }

        const double mark = page.textSize * 0.3;
        if (!row.opens()) {
            drawCircle(painter, handle.center(), mark * 0.7, done ? QBrush(ink) : QBrush(), {ink, 1.2});
        } else {
            const QPointF pointing = row.open ? QPointF(0, mark) : QPointF(mark, 0);
            drawArrowHead(painter, handle.center() - pointing, handle.center() + pointing, mark * 2, ink);
        }

        const QString name = model().nameOf(call.task);
        const Lettering lettering{page.textSize, ink, alignedLeft,
                                  current || (row.frame.spans(page.step) && !row.frame.isEmpty())};
        const QRectF text(handle.topRight(), box.bottomRight() - QPointF(page.textSize * 0.6, 0));
        drawFitting(painter, text, {name}, lettering);
        if (!call.task.isSingleMove()) {
            const QString count = formatCountBriefly(call.length, 999'999);
            const QString result = done ? "✓ " + count : count;
            drawFitting(painter, text.adjusted(widthOf(name, lettering) + page.textSize / 2, 0, 0, 0),
                        {call.task.disks == 0 ? tr("base case") : result, result},
                        {page.textSize, current ? ink : theme.mutedText, alignedRight});
        }
    }
};

struct CallTreeInput final : InputOf<RecursionModel> {
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        const CallPage page = model().pageAt(moment, canvas);
        if (pointer.action == Pointer::Action::Wheel) {
            model().browsing = {page.step, page.first - 3 * pointer.wheelSteps};
            return Edit{};
        }
        const auto index = page.rowAt(pointer.position);
        if (!pointer.isPress() || !index) {
            return std::nullopt;
        }
        const CallRow& row = page.rows[*index];
        if (row.opens() && pointer.position.x() <= page.handleOf(*index).right()) {
            model().openedByHand[row.frame.entry] = !row.open;
            model().browsing = {page.step, page.first};
            return Edit{};
        }
        model().browsing = {row.frame.entry,
                            row.frame.entry < page.step ? std::optional(page.first) : std::nullopt};
        return Edit{.seekTo = row.frame.entry};
    }

    std::optional<Edit> handleKey(const Key& key, Moment moment) override {
        const CallPage page = model().rowsAt(moment);
        const auto cursor = model().browsing.step == page.step ? model().browsing.cursor : std::nullopt;
        const auto arrow = key.arrow();
        if (arrow && arrow->row != 0 && !page.rows.empty()) {
            const int last = static_cast<int>(page.rows.size()) - 1;
            model().browsing = {page.step, std::nullopt,
                                std::clamp(cursor.value_or(page.current) + arrow->row, 0, last)};
        } else if (cursor && arrow) {
            if (page.rows[*cursor].opens()) {
                model().openedByHand[page.rows[*cursor].frame.entry] = arrow->column > 0;
            }
        } else if (cursor && key.confirms()) {
            model().browsing = {};
            return Edit{.seekTo = page.rows[*cursor].frame.entry};
        } else if (cursor && key.code == Qt::Key_Escape) {
            model().browsing = {};
        } else {
            return std::nullopt;
        }
        return Edit{};
    }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment moment) const override {
        return model().pageAt(moment, canvas).rowAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }
};

} // namespace

PuzzleView withCallTree(PuzzleView view) {
    return withParts<RecursionModel, CallTreeFigure, CallTreeInput>(std::move(view));
}

} // namespace triptych::ui::hanoi
