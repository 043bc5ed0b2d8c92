#include "ui/puzzles/hanoi/why/program_trace.h"
#include "ui/puzzles/hanoi/why/recursion_model.h"

namespace triptych::ui::hanoi {
namespace {

QString ruleLine(Colour colour) {
    switch (colour) {
    case Colour::Pink:
        return "anywhere";
    case Colour::BlueGreen:
        return "clockwise";
    case Colour::Brown:
        return "anticlockwise";
    case Colour::White:
        break;
    }
    return "neighbour";
}

QString routeName(Route route) {
    if (route == Route::Stay) {
        return "stay";
    }
    return route == Route::Direct ? "direct" : "detour";
}

/// Collects the lines that one step runs.
class StepRecorder {
public:
    explicit StepRecorder(const RecursionModel& model) : m_model(model), m_plan(model.plan()) {}

    [[nodiscard]] RanLines take() { return std::move(m_lines); }

    /// The line that carries out the innermost frame of `stack`.
    void addCall(const std::vector<Recursion::Frame>& stack, StepNumber moves) {
        if (stack.size() == 1) {
            m_lines.push_back({startLine(m_plan), {}, Known::Nothing, moves});
        } else {
            addPart(stack[stack.size() - 2].call.task, stack.back().part, moves);
        }
    }

    /// The beginning of a call, up to its choice of route.
    void addEntry(const Call& call) {
        const Task task = call.task;
        const auto add = [&](const char* name, Known known) {
            m_lines.push_back({prefix() + name, task, known, call.first});
        };
        add("test", Known::Arguments);
        if (task.disks == 0) {
            add("base", Known::Arguments);
        } else if (callsTower(m_plan)) {
            add("third", Known::Third);
            m_lines.push_back(
                {ruleLine(m_plan.puzzle().colours[task.disks - 1]), task, Known::Result, call.first});
            add("choose", Known::Result);
        } else {
            add("from", Known::From);
            add("to", Known::To);
            add("same", Known::To);
            if (m_plan.route(task) != Route::Stay) {
                add("third", Known::Third);
                add("choose", Known::Result);
            }
        }
    }

    /// A call with nothing to move, down to the base case.
    void addEmptyCall(Task caller, const Recursion::Frame& frame) {
        addPart(caller, frame.part, frame.call.first);
        addEntry(frame.call);
        for (const Recursion::Frame& part : m_model.recursion->partsOf(frame)) {
            addEmptyCall(frame.call.task, part);
        }
    }

private:
    [[nodiscard]] QString prefix() const { return callsTower(m_plan) ? "tower-" : "arrange-"; }

    void addPart(Task caller, int part, StepNumber moves) {
        m_lines.push_back({prefix() + routeName(m_plan.route(caller)) + u'-' + QString::number(part + 1),
                           caller, Known::Result, moves});
    }

    const RecursionModel& m_model;
    const Plan& m_plan;
    RanLines m_lines;
};

/// The lines of `tower()`, or of `arrange()` when disks are scattered.
struct RecursionTrace final : ProgramTrace<RecursionModel> {
    [[nodiscard]] QString excerpt() const override {
        return callsTower(model().plan()) ? "towers" : "scattered";
    }

    [[nodiscard]] std::vector<Variable> choose(const LineVariables& all) const override {
        return callsTower(model().plan()) ? all.ofTower() : all.ofArrange();
    }

    [[nodiscard]] RanLines run(StepNumber step) const override {
        const std::vector<Recursion::Frame> stack = model().recursion->stackAt(step);
        const Recursion::Frame& frame = stack.back();
        const bool isMove = frame.call.task.isSingleMove();
        const auto emptyCall = model().recursion->emptyCallAt(step);
        StepRecorder recorder(model());
        if (emptyCall) {
            recorder.addEmptyCall(stack[stack.size() - (isMove ? 2 : 1)].call.task, *emptyCall);
        }
        if (!isMove && step == frame.entry) {
            recorder.addCall(stack, frame.call.first);
            recorder.addEntry(frame.call);
        } else if (isMove || !emptyCall) {
            // A return that passes through the base case leaves that line lit instead.
            recorder.addCall(stack, frame.call.end());
        }
        return recorder.take();
    }
};

} // namespace

PuzzleView withRecursionTrace(PuzzleView view) {
    return withParts<RecursionModel, RecursionTrace>(std::move(view));
}

} // namespace triptych::ui::hanoi
