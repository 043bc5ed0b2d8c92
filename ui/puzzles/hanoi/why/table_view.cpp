#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/why/program_trace.h"
#include "ui/puzzles/hanoi/why/table_model.h"
#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {
namespace {

class TableNarration final : public NarrationOf<TableModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::TableNarration)

public:
    [[nodiscard]] StepNumber length() const override { return model().table->cellCount() + 1; }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step == 0) {
            return pegOfTower(model().puzzle().start) && pegOfTower(model().puzzle().goal)
                       ? tr("No disks take no moves, so row 0 is all zeros. Each later row needs only the row above it.")
                       : tr("Row 0 is all zeros, and each later row needs only the row above it. S stands for the start position, and G for the goal.");
        }
        const Plan& plan = model().plan();
        const Task task = model().taskAt(step);
        if (step == length()) {
            return tr("The puzzle itself is the cell %1: %2.")
                .arg(Words::cell(task), Words::moves(plan.cost(task)));
        }
        const QString cell = Words::cell(task);
        const QString disk = QString::number(task.disks);
        const Move journey = plan.journey(task);
        if (plan.route(task) == Route::Stay) {
            return tr("%1: disk %2 stays on its peg, and adds no moves.").arg(cell, disk);
        }
        const auto direct = plan.costBy(Route::Direct, task);
        const auto detour = plan.costBy(Route::ByThirdPeg, task);
        const QString third = Words::peg(thirdPeg(journey.from, journey.to));
        if (!direct) {
            return tr("%1: disk %2 may not go %3, so it moves twice, by peg %4. In all, %5.")
                .arg(cell, disk, Words::arrow(journey), third, Words::moves(*detour));
        }
        // Between whole towers the detour is never shorter, so it is not worth a mention.
        if (detour && (task.from == scattered || task.to == scattered)) {
            return tr("%1: with disk %2 going straight it takes %3, and by peg %4 it takes %5. Keep the smaller.")
                .arg(cell, disk, Words::moves(*direct), third, Words::moves(*detour));
        }
        return tr("%1: disk %2 may go %3, so it moves once. In all, %4.")
            .arg(cell, disk, Words::arrow(journey), Words::moves(*direct));
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const Task task = model().taskAt(step);
        const QString cell = Words::cell(task) + " = " + formatCountBriefly(model().plan().cost(task));
        return step == length() ? tr("Answer: %1").arg(cell) : cell;
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return Headline{step == 0 ? tr("Row 0 is the base case") : stepLabel(step),
                        Words::fewest(model().solution().length())};
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return evenChapters(model().table->cellCount(), model().columns());
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override { return Words::disks(chapter + 1); }
};

struct TablePainter final : TaskPainter<TableModel> {
    void markTask(const DiskPainter& disks, Task task, StepNumber step) const override {
        if (step > 0) {
            markRoute(disks, model().plan(), model().plan().route(task), task, disks.theme().accent);
        }
    }
};

struct TableTrace final : ProgramTrace<TableModel> {
    [[nodiscard]] RanLines run(StepNumber step) const override {
        const Plan& plan = model().plan();
        if (step > model().table->cellCount()) {
            return {{startLine(plan), plan.wholeTask(), Known::Result}};
        }
        // One cell of row 0 stands for them all.
        RanLines lines = step == 1 ? weighingOf(plan, model().taskOf({0, 0})) : RanLines();
        std::ranges::copy(weighingOf(plan, model().taskAt(step)), std::back_inserter(lines));
        return lines;
    }
};

} // namespace

PuzzleView makeTableView() {
    return withTableFigure(makeView<TableModel, TableNarration, TablePainter, TableTrace>());
}

} // namespace triptych::ui::hanoi
