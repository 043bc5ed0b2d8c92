#pragma once

#include "ui/view/puzzle_view.h"

namespace triptych::ui {

/// Keeps `hovered` at what is `under` the pointer. Returns the repaint that a `Hover` needs if that changed.
template <typename Thing>
std::optional<Edit> trackHover(const Pointer& pointer, std::optional<Thing> under,
                               std::optional<Thing>& hovered) {
    const auto before =
        std::exchange(hovered, pointer.action == Pointer::Action::Leave ? std::nullopt : under);
    if (pointer.action == Pointer::Action::Hover && hovered != before) {
        return Edit{.changes = Change::MovingLayer};
    }
    return std::nullopt;
}

/// The input of a figure in which a click goes to a step.
template <typename Model>
class SeekingInput : public InputOf<Model> {
public:
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        const auto step = pointer.isPress() ? stepAt(pointer.position, canvas, moment) : std::nullopt;
        return step ? std::optional(Edit{.seekTo = step}) : std::nullopt;
    }
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas, Moment moment) const final {
        return stepAt(point, canvas, moment) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

private:
    [[nodiscard]] virtual std::optional<StepNumber> stepAt(QPointF point, const Canvas& canvas,
                                                           Moment moment) const = 0;
};

} // namespace triptych::ui
