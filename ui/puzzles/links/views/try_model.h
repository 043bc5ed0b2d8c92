#pragma once

#include "core/links/pen.h"
#include "ui/puzzles/links/views/hint_display.h"
#include "ui/puzzles/links/views/timeline_view.h"

namespace triptych::ui::links {

/// The person draws paths, by mouse or by keys. The timeline is the attempt.
class TryModel final : public TimelineModel {
public:
    /// The drawing on show, with what is too slow to work out in every frame.
    struct Position {
        int step = 0;
        Drawing drawing;
        Picture picture;
        std::vector<Wall> crosses;
        std::vector<int> cutOff;
        bool allJoined = false;
    };

    std::optional<Pen> pen;
    std::optional<HintDisplay> hint;
    /// The step that the pen or the hint starts from.
    int startStep = 0;

    [[nodiscard]] const Timeline& timeline() const override { return state().attempt.line(); }
    [[nodiscard]] bool holdsPenAt(int step) const { return pen && startStep == step; }
    [[nodiscard]] bool hasHintAt(int step) const { return hint && startStep == step; }
    /// The reference is good until the pen moves or another step is asked for.
    [[nodiscard]] const Position& positionAt(int step) const;
    void penChanged() { m_position.reset(); }

    [[nodiscard]] bool isBest(const Drawing& drawing) const;
    [[nodiscard]] QString labelsOf(const std::vector<int>& pairs) const;

private:
    Job reload(StateChanges changes) override;

    mutable std::optional<Position> m_position;
};

[[nodiscard]] PuzzleView withTryInput(PuzzleView view);

} // namespace triptych::ui::links
