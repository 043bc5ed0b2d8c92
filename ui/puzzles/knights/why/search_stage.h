#pragma once

#include "core/knights/trace/search_trace.h"
#include "ui/puzzles/knights/stages/board_stage.h"
#include "ui/puzzles/knights/why/queue_figure.h"

namespace triptych::ui::knights {

/// Breadth-first search from one knight.
class SearchStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SearchStage)

public:
    using BoardStage::BoardStage;

    void refresh() override;
    [[nodiscard]] Figure figure() override { return {&m_queue, Figure::Place::Right, 0.22}; }
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;

    [[nodiscard]] StepNumber length() const override { return m_trace.length(); }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;
    [[nodiscard]] QStringList pseudocode() const override;
    [[nodiscard]] int litLine(StepNumber step) const override;

    void paintStill(const BoardPainter& board, StepNumber step) const override;
    void paintInMotion(const BoardPainter& board, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    /// How many squares `step` labels; none if it takes one from the queue.
    [[nodiscard]] int labelledBy(StepNumber step) const;
    [[nodiscard]] const SearchTrace::Visit& takenAt(StepNumber step) const;
    void paintArrows(const BoardPainter& board, StepNumber step, double fraction) const;
    void searchFrom(int knight);

    SearchTrace m_trace{{1, 1}, {}};
    QueueFigure m_queue{m_trace};
};

} // namespace triptych::ui::knights
