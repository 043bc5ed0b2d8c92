#pragma once

#include "ui/puzzles/hanoi/stages/board_stage.h"
#include "ui/puzzles/hanoi/why/table_figure.h"

namespace triptych::ui::hanoi {

/// Why: the table of fewest moves, with the pegs showing the task that the current cell stands for.
class TableStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::TableStage)

public:
    using BoardStage::BoardStage;

    void refresh() override { m_sheet.emplace(host(), solution().plan()); }
    [[nodiscard]] StepNumber length() const override { return m_sheet->table().cellCount() + 1; }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;
    [[nodiscard]] QStringList pseudocode() const override;
    [[nodiscard]] int litLine(StepNumber step) const override;

    [[nodiscard]] Figure figure() override { return {&*m_sheet, Figure::Place::Below, 0.6}; }

private:
    [[nodiscard]] Furniture::Options furnitureOptions() const override;
    void paintDisks(const DiskPainter& disks, Moment moment) const override;

    /// For steps from 1.
    [[nodiscard]] Task taskAt(StepNumber step) const {
        return m_sheet->table().taskOf(*m_sheet->cellOf(step));
    }

    std::optional<TableFigure> m_sheet;
};

} // namespace triptych::ui::hanoi
