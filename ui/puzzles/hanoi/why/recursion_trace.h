#pragma once

#include "ui/puzzles/hanoi/why/call_tree_figure.h"
#include "ui/puzzles/hanoi/why/program_trace.h"

namespace triptych::ui::hanoi {

/// The lines of `tower()`, or of `arrange()` when disks are scattered.
class RecursionTrace final : public ProgramTrace<RecursionModel> {
public:
    [[nodiscard]] QString excerpt() const override {
        return callsTower(model().plan()) ? "towers" : "scattered";
    }

private:
    [[nodiscard]] RanLines run(StepNumber step) const override;
    [[nodiscard]] std::vector<Variable> choose(const LineVariables& variables) const override {
        return callsTower(model().plan()) ? variables.ofTower() : variables.ofArrange();
    }
};

} // namespace triptych::ui::hanoi
