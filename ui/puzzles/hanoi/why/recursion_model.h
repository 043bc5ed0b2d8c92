#pragma once

#include "core/hanoi/trace/recursion.h"
#include "ui/puzzles/hanoi/views/board_view.h"

#include <map>

namespace triptych::ui::hanoi {

struct CallRow {
    Recursion::Frame frame;
    int depth = 0;
    bool open = false;

    [[nodiscard]] bool opens() const { return !frame.call.task.isSingleMove() && !frame.isEmpty(); }
};

/// The rows in sight at one step, and where they lie.
struct CallPage {
    StepNumber step = 0;
    std::vector<CallRow> rows;
    int current = 0;
    /// Whether the current row is a call with nothing to move.
    bool inEmptyCall = false;
    int first = 0;
    int shown = 0;
    int shallowest = 0;
    double textSize = 0;
    double rowHeight = 0;
    double indent = 0;
    QRectF stack;
    QRectF tree;

    [[nodiscard]] QRectF boxOf(int row) const;
    [[nodiscard]] QRectF handleOf(int row) const;
    [[nodiscard]] std::optional<int> rowAt(QPointF point) const;
};

/// Only open calls are expanded, so 64 disks take a few hundred rows. Calls open while they run, unless the
/// person has opened or closed them.
struct RecursionModel final : BoardModel {
    /// What the person has scrolled to or pointed at. It holds until the step changes.
    struct Browsing {
        StepNumber step = -1;
        std::optional<int> firstRow{};
        std::optional<int> cursor{};
    };

    std::optional<Recursion> recursion;
    /// By the step that enters the call.
    std::map<StepNumber, bool> openedByHand;
    Browsing browsing;

    /// As the model program names it, such as "tower(3, 1, 2)".
    [[nodiscard]] QString nameOf(Task task) const;
    [[nodiscard]] CallPage rowsAt(Moment moment) const;
    [[nodiscard]] CallPage pageAt(Moment moment, const Canvas& canvas) const;
    Job refresh(StateChanges changes) override;

private:
    void addRows(std::vector<CallRow>& rows, const Recursion::Frame& frame, int depth, StepNumber step) const;
};

/// Adds the figure of the call stack and the call tree, and its input.
[[nodiscard]] PuzzleView withCallTree(PuzzleView view);
[[nodiscard]] PuzzleView withRecursionTrace(PuzzleView view);

} // namespace triptych::ui::hanoi
