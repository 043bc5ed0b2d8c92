#pragma once

#include "ui/puzzles/hanoi/stages/board_stage.h"
#include "ui/puzzles/hanoi/why/call_tree_figure.h"

namespace triptych::ui::hanoi {

/// Why: the recursion, call by call, with the tower that each call moves outlined on the pegs.
class RecursionStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::RecursionStage)

public:
    using BoardStage::BoardStage;

    void refresh() override;
    [[nodiscard]] StepNumber length() const override { return m_recursion->length(); }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;
    [[nodiscard]] QStringList pseudocode() const override;
    [[nodiscard]] int litLine(StepNumber step) const override;

    [[nodiscard]] Figure figure() override { return {&*m_tree, Figure::Place::Right, 0.42}; }
    [[nodiscard]] Controls controls() override;

private:
    void paintDisks(const DiskPainter& disks, Moment moment) const override;

    [[nodiscard]] std::vector<Recursion::Frame> chapters() const;
    [[nodiscard]] QString describeEntry(Task task) const;
    void goTo(StepNumber step);

    std::optional<Recursion> m_recursion;
    std::optional<CallTreeFigure> m_tree;
};

} // namespace triptych::ui::hanoi
