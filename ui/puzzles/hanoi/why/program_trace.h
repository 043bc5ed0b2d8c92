#pragma once

#include "ui/common/collect.h"
#include "ui/puzzles/hanoi/views/board_view.h"

/// What the views that show the model program share.
namespace triptych::ui::hanoi {

/// Which of a call's variables have values. Each includes those before it.
enum class Known { Nothing, Arguments, From, To, Third, Unweighed, Direct, Detour, Result };

/// A line of the model program that has just run, in the call for `task`.
struct RanLine {
    QString name;
    Task task{};
    Known known = Known::Nothing;
    StepNumber moves = 0;
};
using RanLines = std::vector<RanLine>;

/// Whether the program calls `tower()`, and not `arrange()`.
[[nodiscard]] bool callsTower(const Plan& plan);
[[nodiscard]] QString startLine(const Plan& plan);
/// The lines of `weigh()` for one cell of the table, after the line that calls it.
[[nodiscard]] RanLines weighingOf(const Plan& plan, Task task);

/// The variables of the call that a line runs in. Those without a value yet show a dash.
class LineVariables {
public:
    LineVariables(const Plan& plan, RanLine line) : m_plan(plan), m_line(std::move(line)) {}

    [[nodiscard]] std::vector<Variable> ofTower() const;
    [[nodiscard]] std::vector<Variable> ofArrange() const;
    [[nodiscard]] std::vector<Variable> ofWeigh() const;

private:
    [[nodiscard]] Variable::Value disk() const;
    [[nodiscard]] std::vector<Variable::Value> ends() const;
    /// a, b and c.
    [[nodiscard]] std::vector<Variable::Value> pegs() const;
    [[nodiscard]] Variable::Value costBy(Route route, Known needed) const;

    const Plan& m_plan;
    RanLine m_line;
};

/// A variable's place is a peg, a disk or a cell of the table.
[[nodiscard]] Cell placeOfCell(Task task);
/// Where a peg or a disk of `position` is on the board.
[[nodiscard]] std::optional<QRectF> rectOnBoard(Cell place, const PegLayout& layout,
                                                const Position& position);

/// The arrows of the largest disk's moves by a route. Those that its colour forbids are crossed out.
void markRoute(const DiskPainter& disks, const Plan& plan, Route route, Task task, const QColor& colour);

/// Shows the task of each step, which the model's `taskAt(step)` gives: its start, and its goal in outline.
template <typename Model>
class TaskPainter : public BoardPainter<Model> {
public:
    [[nodiscard]] std::optional<QRectF> rectOf(Cell place, const Canvas& canvas, Moment moment) const final {
        const Model& shown = this->model();
        return rectOnBoard(place, shown.layoutIn(canvas),
                           shown.plan().puzzleOf(shown.taskAt(moment.shownStep())).start);
    }

private:
    virtual void markTask(const DiskPainter& disks, Task task, StepNumber step) const = 0;

    void paintDisks(const DiskPainter& disks, Moment moment) const final {
        const Task task = this->model().taskAt(moment.shownStep());
        const Puzzle puzzle = this->model().plan().puzzleOf(task);
        disks.drawPosition(puzzle.start);
        disks.markTower(puzzle.goal, task.disks, disks.theme().accent, Qt::DashLine);
        markTask(disks, task, moment.shownStep());
    }
};

/// A code trace over the lines that each step runs. They are those of `weigh()`, unless it says otherwise.
template <typename Model>
class ProgramTrace : public CodeTraceOf<Model> {
public:
    [[nodiscard]] QString excerpt() const override { return "table"; }
    [[nodiscard]] QStringList linesOf(StepNumber step) const final {
        return collect<QStringList>(ranAt(step), &RanLine::name);
    }
    [[nodiscard]] std::vector<Variable> variablesAfter(StepNumber step, int line) const final {
        return choose({this->model().plan(), ranAt(step)[line]});
    }

private:
    /// For steps from 1.
    [[nodiscard]] virtual RanLines run(StepNumber step) const = 0;
    [[nodiscard]] virtual std::vector<Variable> choose(const LineVariables& all) const {
        return all.ofWeigh();
    }

    [[nodiscard]] RanLines ranAt(StepNumber step) const { return step == 0 ? RanLines{{"read"}} : run(step); }
};

} // namespace triptych::ui::hanoi
