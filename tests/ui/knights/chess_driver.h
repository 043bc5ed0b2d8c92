#pragma once

#include "core/knights/format.h"
#include "tests/support/task_examples.h"
#include "tests/ui/window_driver.h"
#include "ui/puzzles/knights/paint/board_layout.h"
#include "ui/puzzles/knights/state.h"
#include "ui/puzzles/knights/words.h"

#include <QTest>

namespace triptych::tests {

inline constexpr const char* shortcutFails = "4 7\nG 1\nB 3 D 4 A 1\n";
inline constexpr const char* separateLanes = "2 8\nE 2\nA 1 H 1\n";

/// Works the window by the names of squares.
class ChessDriver : public WindowDriver {
public:
    explicit ChessDriver(const QString& view, const QString& input = task::knightsInput) {
        open("knights", input, view);
    }

    [[nodiscard]] const ui::knights::KnightsState& state() {
        return dynamic_cast<const ui::knights::KnightsState&>(session().state());
    }
    [[nodiscard]] QString pieces() { return state().input().simplified(); }
    [[nodiscard]] QPointF centreOf(const QString& square) { return layout().centreOf(cellOf(square)); }

    void clickOn(const QString& square) { click(centreOf(square)); }
    void dragPiece(const QString& from, const QString& to) { drag({centreOf(from), centreOf(to)}); }

    /// By the arrow keys, from the corner A1, so that it does not matter where the cursor was.
    void moveCursorTo(const QString& square) {
        const Cell cell = cellOf(square);
        const GridSize size = layout().size();
        for (const auto& [arrow, times] :
             {std::pair(Qt::Key_Down, size.rows), std::pair(Qt::Key_Left, size.columns),
              std::pair(Qt::Key_Up, cell.row), std::pair(Qt::Key_Right, cell.column)}) {
            for (int count = 0; count < times; ++count) {
                QTest::keyClick(window().focusWidget(), arrow);
            }
        }
    }

    void enterOn(const QString& square) {
        moveCursorTo(square);
        key(Qt::Key_Return);
    }

    void submit(const QString& entry, const QString& typed) {
        find(entry).setFocus();
        key(Qt::Key_A, Qt::ControlModifier);
        type(typed);
        key(Qt::Key_Return);
    }

private:
    [[nodiscard]] ui::knights::BoardLayout layout() { return {*state().board, canvas()}; }
    [[nodiscard]] Cell cellOf(const QString& square) {
        return ui::knights::squareNamed(square, layout().size()).value();
    }
};

} // namespace triptych::tests
