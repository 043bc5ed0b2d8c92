#pragma once

#include "core/hanoi/move_line.h"
#include "core/hanoi/timeline.h"
#include "ui/puzzles/hanoi/paint/peg_layout.h"
#include "ui/view/puzzle_kind.h"

#include <QCoreApplication>

namespace triptych::ui::hanoi {

struct Settings {
    PegShape pegShape = PegShape::Row;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Solving takes microseconds, so a state has its solution from the start.
class HanoiState final : public BasicState<HanoiState, Puzzle, Timeline, MoveLine, Settings> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::HanoiState)

public:
    explicit HanoiState(const Puzzle& puzzle);
    [[nodiscard]] static tl::expected<StatePointer, StateFault> read(const SavedState& saved);

    [[nodiscard]] int disks() const { return solution->plan().disks(); }

    [[nodiscard]] QString input() const override;
    [[nodiscard]] SavedState saved() const override;
    [[nodiscard]] QSize extent() const override { return {std::max(13, disks()), 6 + disks() * 3 / 5}; }
    [[nodiscard]] Headline result() const override;
    [[nodiscard]] QString outputPreview() const override;
    [[nodiscard]] tl::expected<OutputWriter, QString> output() const override;
    [[nodiscard]] StatePointer followingSolution(StepNumber step) const override;
    [[nodiscard]] Controls controls() const override;
    [[nodiscard]] Controls commands() const override { return controls(); }

private:
    [[nodiscard]] QString resultOf(const MoveLine& line) const override;
};

} // namespace triptych::ui::hanoi
