#pragma once

#include "ui/puzzles/hanoi/stages/board_stage.h"

namespace triptych::ui::hanoi {

/// Edit: the disks, their colours, and where they start and end. The board shows the start or the goal.
class EditStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::EditStage)

public:
    using BoardStage::BoardStage;

    void refresh() override;
    [[nodiscard]] StepNumber length() const override { return 0; }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;

    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override;

private:
    /// `Puzzle::start` or `Puzzle::goal`.
    using End = Position Puzzle::*;

    struct Grip {
        int disk = 0;
        Peg from = 0;
        /// Once it has left its peg, letting go is no click.
        bool moved = false;
    };

    [[nodiscard]] Furniture::Options furnitureOptions() const override;
    void paintDisks(const DiskPainter& disks, Moment moment) const override;

    [[nodiscard]] const Position& arranged() const { return puzzle().*m_arranging; }
    [[nodiscard]] Control presetChoice();
    [[nodiscard]] Choice towerChoice(End end);
    bool editChosenDisk(int disk, const Key& key);

    void resize(int disks);
    void recolour(int disk, Colour colour);
    void cycleColour(int disk, bool backwards);
    void place(int disk, Peg peg);

    End m_arranging = &Puzzle::start;
    std::optional<int> m_chosen;
    std::optional<int> m_hovered;
    std::optional<Grip> m_grip;
};

} // namespace triptych::ui::hanoi
