#include "ui/puzzles/hanoi/why/recursion_model.h"

#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/program_trace.h"
#include "ui/puzzles/hanoi/words.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

/// When the stack stands above the tree.
constexpr int mostStackRows = 4;
constexpr int fewestTreeRows = 4;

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
    page.rowHeight = page.textSize * 1.2 + 4;
    const QRectF room = roomOnCard(canvas).adjusted(0, page.rowHeight, 0, 0);
    const int deepestStack = state().disks() + 1;
    page.stack = page.tree = room;
    if (room.width() > std::max(page.textSize * 25, room.height())) {
        const int rows = std::clamp(static_cast<int>(room.height() / page.rowHeight), 0, deepestStack);
        page.stack.setSize({std::max(room.width() * 0.34, page.textSize * 10.4), rows * page.rowHeight});
        page.tree.setLeft(page.stack.right() + page.textSize * 0.7);
    } else {
        // On a low card the stack gives way, since a tree of a row or two shows no nesting.
        const int spare = static_cast<int>(room.height() / page.rowHeight - 1.4) - fewestTreeRows;
        page.stack.setHeight(std::min(deepestStack, std::clamp(spare, 2, mostStackRows)) * page.rowHeight);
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

} // namespace triptych::ui::hanoi
