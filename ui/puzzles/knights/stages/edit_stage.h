#pragma once

#include "ui/puzzles/knights/stages/board_stage.h"

namespace triptych::ui::knights {

/// Setting the pieces up, with the answer drawn as it changes.
class EditStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::EditStage)

public:
    using BoardStage::BoardStage;

    void refresh() override {}
    [[nodiscard]] Controls controls() override;
    [[nodiscard]] StepNumber length() const override { return 0; }
    [[nodiscard]] QString sentence(StepNumber step) const override;

    void paintStill(const BoardPainter& board, StepNumber step) const override;
    void paintInMotion(const BoardPainter& board, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    /// The piece being dragged.
    struct Grip {
        bool king = false;
        Cell square;
        /// A knight that is let go without having moved was clicked, which removes it.
        bool removesOnRelease = false;
    };

    /// The piece under the point. On a large board a piece is drawn larger than its square.
    [[nodiscard]] std::optional<Grip> pieceAt(QPointF point, const Canvas& canvas) const;
    bool press(const Pointer& pointer, const Canvas& canvas);
    /// Leaves a knight where it is if another is in the way.
    void carry(Grip& grip, Cell to);
    void toggleKnight(Cell square);

    std::optional<Grip> m_grip;
};

} // namespace triptych::ui::knights
