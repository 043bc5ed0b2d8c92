#include "ui/puzzles/hanoi/why/call_tree_figure.h"

#include "ui/common/wording/numbers.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/words.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

constexpr int mostStackRows = 4;

QString nameOfCall(Task task) {
    return task.isSingleMove() ? Words::label(task) : Words::call(task);
}

} // namespace

QRectF CallPage::boxOf(int row) const {
    return {tree.left(), tree.top() + (row - first) * rowHeight, tree.width(), rowHeight};
}

QRectF CallPage::handleOf(int row) const {
    return {tree.left() + (rows[row].depth - shallowest) * indent, boxOf(row).top(), textSize * 1.3,
            rowHeight};
}

std::optional<int> CallPage::rowAt(QPointF point) const {
    const auto row = static_cast<int>((point.y() - tree.top()) / rowHeight);
    return tree.contains(point) && row < shown ? std::optional(first + row) : std::nullopt;
}

void CallTreeFigure::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    const Theme& theme = canvas.theme;
    const CallPage page = model().pageAt(moment.shownStep(), canvas);
    paintStack(painter, theme, page);
    const QRectF heading = page.boxOf(page.first - 1);
    drawLabel(painter, heading, tr("Call tree"), {page.textSize * 0.9, theme.mutedText, alignedLeft, true});
    drawLabel(painter, heading.adjusted(0, 0, -page.textSize * 0.6, 0), tr("moves"),
              {page.textSize * 0.9, theme.mutedText, alignedRight});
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

Job RecursionModel::refresh(StateChanges changes) {
    recursion.emplace(solution());
    if (changes.board) {
        openedByHand.clear();
        browsing = {};
    }
    return {};
}

void RecursionModel::addRows(std::vector<CallRow>& rows, const Recursion::Frame& frame, int depth,
                             StepNumber step) const {
    const auto byHand = openedByHand.find(frame.entry);
    const bool open = byHand == openedByHand.end() ? depth == 0 || frame.spans(step) : byHand->second;
    rows.push_back({frame, depth, open});
    if (open) {
        for (const Recursion::Frame& child : recursion->childrenOf(frame)) {
            addRows(rows, child, depth + 1, step);
        }
    }
}

CallPage RecursionModel::rowsAt(StepNumber step) const {
    CallPage page;
    page.step = step;
    if (recursion->length() > 0) {
        addRows(page.rows, recursion->root(), 0, step);
    }
    for (int row = 0; row < std::ssize(page.rows); ++row) {
        if (page.rows[row].frame.spans(step)) {
            page.current = row;
        }
    }
    return page;
}

CallPage RecursionModel::pageAt(StepNumber step, const Canvas& canvas) const {
    CallPage page = rowsAt(step);
    const QRectF room = roomOnCard(canvas);
    page.textSize = textSizeOn(canvas);
    page.rowHeight = page.textSize * 1.65;
    const int stackRows = std::min(recursion->root().call.task.disks, mostStackRows);
    page.stack = {room.left(), room.top() + page.rowHeight, room.width(), stackRows * page.rowHeight};
    page.tree = {QPointF(room.left(), page.stack.bottom() + page.rowHeight * 1.4), room.bottomRight()};

    const auto total = static_cast<int>(page.rows.size());
    page.shown = std::clamp(static_cast<int>(page.tree.height() / page.rowHeight), 0, total);
    const Browsing wish = browsing.step == step ? browsing : Browsing();
    const int centred = wish.cursor.value_or(page.current) - page.shown / 2;
    page.first = std::clamp(wish.firstRow.value_or(centred), 0, total - page.shown);
    if (page.shown > 0) {
        const auto top = page.rows.begin() + page.first;
        const auto [shallowest, deepest] =
            std::ranges::minmax_element(top, top + page.shown, {}, &CallRow::depth);
        page.shallowest = shallowest->depth;
        page.indent =
            std::min(page.textSize, room.width() * 0.28 / std::max(1, deepest->depth - shallowest->depth));
    }
    return page;
}

void CallTreeFigure::paintStack(QPainter& painter, const Theme& theme, const CallPage& page) const {
    std::vector<Recursion::Frame> running = model().recursion->stackAt(page.step);
    if (!running.empty() && running.back().exit == page.step) {
        running.pop_back();
    }
    const auto depth = static_cast<int>(running.size());
    const QRectF heading(page.stack.left(), page.stack.top() - page.rowHeight, page.stack.width(),
                         page.rowHeight);
    const double inset = page.textSize * 0.6;
    drawLabel(painter, heading, tr("Call stack"), {page.textSize * 0.9, theme.mutedText, alignedLeft, true});
    drawLabel(painter, heading.adjusted(0, 0, -inset, 0), tr("depth %1").arg(depth),
              {page.textSize * 0.9, theme.mutedText, alignedRight});
    drawBox(painter, page.stack, 5, theme.inset);

    // The stack grows upwards, and its oldest calls sink out of sight.
    const int oldestShown = std::max(0, depth - mostStackRows);
    for (int index = oldestShown; index < depth; ++index) {
        const Call& call = running[index].call;
        const bool innermost = index == depth - 1;
        const QRectF box(page.stack.left(), page.stack.bottom() - (index - oldestShown + 1) * page.rowHeight,
                         page.stack.width(), page.rowHeight);
        drawBox(painter, box.adjusted(1.5, 1.5, -1.5, -1.5), 4, theme.surface,
                innermost ? theme.accent : theme.line, innermost ? 2 : 1);
        const QString name = Words::call(call.task);
        const Lettering lettering{page.textSize, theme.text, alignedLeft, innermost};
        drawLabel(painter, box.adjusted(inset, 0, -inset, 0), name, lettering);
        drawLabel(painter, box.adjusted(widthOf(name, lettering) + inset * 2, 0, -inset, 0),
                  Words::label(call.task), {page.textSize * 0.9, theme.mutedText, alignedRight});
    }
}

void CallTreeFigure::paintRow(QPainter& painter, const Theme& theme, const CallPage& page, int index) const {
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
    if (call.task.isSingleMove()) {
        painter.setPen(QPen(ink, 1.2));
        painter.setBrush(done ? QBrush(ink) : QBrush());
        painter.drawEllipse(handle.center(), mark * 0.7, mark * 0.7);
    } else {
        const QPointF pointing = row.open ? QPointF(0, mark) : QPointF(mark, 0);
        drawArrowHead(painter, handle.center() - pointing, handle.center() + pointing, mark * 2, ink);
    }

    const QString name = nameOfCall(call.task);
    const Lettering lettering{page.textSize, ink, alignedLeft, row.frame.spans(page.step)};
    const QRectF text(handle.topRight(), box.bottomRight() - QPointF(page.textSize * 0.6, 0));
    drawLabel(painter, text, name, lettering);
    if (!call.task.isSingleMove()) {
        const QString count = formatCountBriefly(call.length);
        drawLabel(painter, text.adjusted(widthOf(name, lettering) + page.textSize / 2, 0, 0, 0),
                  done ? "✓ " + count : count,
                  {page.textSize * 0.9, current ? ink : theme.mutedText, alignedRight});
    }
}

} // namespace triptych::ui::hanoi
