#include "ui/puzzles/hanoi/why/call_tree_figure.h"

#include "ui/common/wording/numbers.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/why/program_trace.h"
#include "ui/puzzles/hanoi/words.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

/// When the stack stands above the tree.
constexpr int mostStackRows = 4;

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

Job RecursionModel::refresh(StateChanges changes) {
    recursion.emplace(solution());
    if (changes.board) {
        openedByHand.clear();
        browsing = {};
    }
    return {};
}

QString RecursionModel::nameOf(Task task) const {
    if (task.isSingleMove()) {
        return Words::label(task);
    }
    return QString(callsTower(plan()) ? "tower(%1)" : "arrange(%1)").arg(Words::arguments(task));
}

void RecursionModel::addRows(std::vector<CallRow>& rows, const Recursion::Frame& frame, int depth,
                             StepNumber step) const {
    const auto byHand = openedByHand.find(frame.entry);
    const bool open = byHand == openedByHand.end() ? depth == 0 || frame.spans(step) : byHand->second;
    rows.push_back({frame, depth, open});
    if (open && rows.back().opens()) {
        for (const Recursion::Frame& part : recursion->partsOf(frame)) {
            addRows(rows, part, depth + 1, step);
        }
    }
}

CallPage RecursionModel::rowsAt(Moment moment) const {
    CallPage page;
    page.step = moment.shownStep();
    if (recursion->length() > 0) {
        addRows(page.rows, recursion->root(), 0, page.step);
    }
    for (int row = 0; row < std::ssize(page.rows); ++row) {
        // While the lines before a move are stepped through, the empty call before it is still running.
        if (page.rows[row].frame.spans(page.step) && (!page.inEmptyCall || moment.line == 0)) {
            page.current = row;
            page.inEmptyCall = page.rows[row].frame.isEmpty();
        }
    }
    return page;
}

CallPage RecursionModel::pageAt(Moment moment, const Canvas& canvas) const {
    CallPage page = rowsAt(moment);
    page.textSize = textSizeOn(canvas);
    page.rowHeight = page.textSize * 1.5;
    const QRectF room = roomOnCard(canvas).adjusted(0, page.rowHeight, 0, 0);
    const int deepestStack = state().disks() + 1;
    page.stack = page.tree = room;
    if (room.width() > std::max(page.textSize * 27, room.height())) {
        const int rows = std::clamp(static_cast<int>(room.height() / page.rowHeight), 0, deepestStack);
        page.stack.setSize({std::max(room.width() * 0.34, page.textSize * 10.4), rows * page.rowHeight});
        page.tree.setLeft(page.stack.right() + page.textSize * 0.7);
    } else {
        page.stack.setHeight(std::min(deepestStack, mostStackRows) * page.rowHeight);
        page.tree.setTop(page.stack.bottom() + page.rowHeight * 1.4);
    }

    const auto total = static_cast<int>(page.rows.size());
    page.shown = std::clamp(static_cast<int>(page.tree.height() / page.rowHeight), 0, total);
    const Browsing wish = browsing.step == page.step ? browsing : Browsing();
    const int centred = wish.cursor.value_or(page.current) - page.shown / 2;
    page.first = std::clamp(wish.firstRow.value_or(centred), 0, total - page.shown);
    if (page.shown > 0) {
        const auto top = page.rows.begin() + page.first;
        const auto [shallowest, deepest] =
            std::ranges::minmax_element(top, top + page.shown, {}, &CallRow::depth);
        page.shallowest = shallowest->depth;
        page.indent = std::min(page.textSize,
                               page.tree.width() * 0.22 / std::max(1, deepest->depth - shallowest->depth));
    }
    return page;
}

void CallTreeFigure::paintStack(QPainter& painter, const Theme& theme, const CallPage& page) const {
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
        const QRectF box(page.stack.left(), page.stack.bottom() - (index - oldestShown + 1) * page.rowHeight,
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

} // namespace triptych::ui::hanoi
