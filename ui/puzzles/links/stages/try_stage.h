#pragma once

#include "core/links/hint_goal.h"
#include "core/links/pen.h"
#include "ui/puzzles/links/stages/timeline_stage.h"
#include "ui/view/cell_cursor.h"

namespace triptych::ui::links {

/// The person draws paths, by mouse or by keys. Its timeline is the attempt.
class TryStage final : public TimelineStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::TryStage)

public:
    using TimelineStage::TimelineStage;

    [[nodiscard]] StepNumber openingStep() const override { return length(); }
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;

    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override;

private:
    /// What the marks need to know of the drawing on show. Too slow to work out in every frame.
    struct Outlook {
        int step = 0;
        std::vector<int> cutOff;
        /// For each pair that is cut off, the cells that cannot meet.
        std::vector<std::array<Cell, 2>> gaps;
        bool allJoined = false;
    };

    void reload() override;
    [[nodiscard]] const Timeline& timeline() const override { return workbench().attempt(); }
    [[nodiscard]] QString describeStep(int step) const override;
    [[nodiscard]] Picture makePicture(int step) const override;
    void paintMarks(const BoardPainter& board, int step, double fraction) const override;
    [[nodiscard]] std::pair<int, bool> liftedPair(int step, const Canvas& canvas) const override;

    [[nodiscard]] bool holdsPenAt(int step) const { return m_pen && m_step == step; }
    [[nodiscard]] Drawing drawingAt(int step) const;
    [[nodiscard]] const Outlook& outlookAt(int step) const;
    [[nodiscard]] bool isBest(const Drawing& drawing) const;
    [[nodiscard]] QString labelsOf(const std::vector<int>& pairs) const;

    bool takeHold(Cell cell);
    void movePen(Cell target);
    void liftPen();
    void dropPen();
    void rubOut(Cell cell);
    void redraw();

    void askHintGoal(void (TryStage::*use)(const Drawing&, const HintGoal&));
    void showHint(const Drawing& drawing, const HintGoal& goal);
    void finish(const Drawing& drawing, const HintGoal& goal);

    CellCursor m_cursor;
    std::optional<Pen> m_pen;
    std::optional<Move> m_hint;
    /// The step that the pen or the hint starts from, and the attempt that they belong to.
    int m_step = 0;
    int m_revision = 0;
    mutable std::optional<Outlook> m_outlook;
};

} // namespace triptych::ui::links
