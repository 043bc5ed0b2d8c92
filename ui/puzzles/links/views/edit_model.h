#pragma once

#include "core/links/deduction/analysis.h"
#include "ui/puzzles/links/views/board_view.h"

namespace triptych::ui::links {

/// The board being designed, and how many full covers it has.
class EditModel final : public BoardModel {
public:
    enum class Piece { End, Wall, BlockedCell };

    /// What a click places.
    Piece piece = Piece::End;
    QString nextEnd;
    /// The end being carried.
    std::optional<Cell> held;
    /// The edge under the pointer, while walls are being placed.
    std::optional<Wall> hoveredEdge;
    /// Only for a board with a full cover, once its covers are counted.
    std::optional<Analysis> analysis;

    [[nodiscard]] int stepCount() const override { return 0; }
    [[nodiscard]] int endAt(Cell cell) const { return pictureAt(0).at(cell).end; }

private:
    Job reload(StateChanges changes) override;
    [[nodiscard]] Picture makePicture(int step) const override;
    /// Colours must not change under the pointer.
    [[nodiscard]] bool coloursFollowSolution() const override { return false; }
};

[[nodiscard]] PuzzleView withEditInput(PuzzleView view);

} // namespace triptych::ui::links
