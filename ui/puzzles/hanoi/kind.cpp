#include "ui/puzzles/hanoi/kind.h"

#include "core/hanoi/format.h"
#include "ui/puzzles/hanoi/description/description.h"
#include "ui/puzzles/hanoi/state.h"
#include "ui/puzzles/hanoi/views/views.h"

namespace triptych::ui::hanoi {

namespace {

class HanoiKind final : public PuzzleKind {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::HanoiKind)

public:
    [[nodiscard]] const PuzzleDescription& description() const override { return hanoi::description(); }

    [[nodiscard]] Statement statement() const override {
        return {{tr("Move one top disk at a time, never onto a smaller disk."),
                 tr("A pink disk (h) moves between any two pegs."),
                 tr("A blue-green disk (x) moves only clockwise: 1→2→3→1."),
                 tr("A brown disk (n) moves only anticlockwise: 1→3→2→1."),
                 tr("A white disk (t) moves only to a neighbouring peg: 1↔2↔3."),
                 tr("Reach the goal in the fewest moves.")}};
    }

    [[nodiscard]] std::vector<ViewInfo> views() const override {
        return {
            {"watch", Mode::Watch, watchView},
            {"recursion", Mode::Watch, recursionView, tr("The recursion"),
             tr("f(n, a, b) moves the n smallest disks from peg a to peg b; c is the third peg. Click a call to go to it.")},
            {"table", Mode::Watch, tableView, tr("The table of fewest moves"),
             tr("f(n, a, b) counts the moves for n disks from peg a to peg b; c is the third peg. Point at a cell for its formula.")},
            {"milestones", Mode::Watch, milestoneView, tr("The forced positions"),
             tr("The largest disk can move only while all the others wait on the remaining peg. Click a picture to go there.")},
            {"graph", Mode::Watch, graphView, tr("The state graph"),
             tr("A dot is a position: each disk's peg, smallest first. A line is a move, and an arrow goes one way only. Click a dot to go there.")},
            {"growth", Mode::Watch, growthView, tr("How the moves grow"),
             tr("Each disk multiplies the moves, so on a log scale the curves are nearly straight. The steeper, the harder.")},
            {"try",
             Mode::Try,
             tryView,
             {},
             tr("Drag a disk, or click one peg and then another. By keyboard, type the two pegs: 1, 2 or 3.")},
            {"next-move", Mode::Predict, moveQuestionView, tr("The next move"),
             tr("Make the move that you think is best, by dragging or by typing its two pegs.")},
            {"count", Mode::Predict, countQuestionView, tr("The number of moves"),
             tr("Agree on a number before you reveal it.")},
            {"edit",
             Mode::Edit,
             editView,
             {},
             tr("Click a disk to recolour it, or drag it to another peg. By keyboard: ↑ ↓ choose a disk, ← → move it, Enter recolours it.")},
            {"review", Mode::Review, reviewView, {}, tr("The answer is replayed up to its first fault.")}};
    }

    [[nodiscard]] std::vector<KeyHelp> keyHelp() const override {
        return {{"1, 2, 3", tr("Try and Predict: pick up the peg's top disk, or put it down there")},
                {"← →, Enter", tr("Try and Predict: choose a peg, then pick up or put down")},
                {"Esc", tr("Try and Predict: put the disk back")},
                {"↑ ↓, ← →", tr("Edit: choose a disk, and move it to another peg")},
                {"Enter, H, X, N, T", tr("Edit: recolour the chosen disk")},
                {"+, Delete", tr("Edit: add a disk, or remove the chosen one")},
                {"I, O, U", tr("The recursion: step into, over or out of a call")},
                {"↑ ↓ ← →, Enter", tr("The call tree and the state graph: move about, and go there")}};
    }

    [[nodiscard]] std::vector<Example> examples() const override {
        const auto path = [](const char* name) {
            return QStringLiteral(":/examples/hanoi/%1.txt").arg(name);
        };
        return {{tr("The task's example"), path("task")},
                {tr("Classic: four pink disks"), path("classic")},
                {tr("Clockwise only"), path("clockwise")},
                {tr("Anticlockwise only"), path("anticlockwise")},
                {tr("In a line, through every position"), path("linear")},
                {tr("Alternating colours cost nothing"), path("alternating")},
                {tr("All four colours"), path("mixed")},
                {tr("The long way round is shorter"), path("detour")},
                {tr("From one position to another"), path("scattered")},
                {tr("One disk, two moves"), path("one-disk")},
                {tr("Already solved"), path("solved")},
                {tr("The legend: 64 pink disks"), path("legend")},
                {tr("64 disks of every colour"), path("largest-mixed")},
                {tr("The longest: 64 white disks"), path("largest")}};
    }

    [[nodiscard]] QString blankInput() const override { return "1 3\nhhh\n"; }

    [[nodiscard]] tl::expected<StatePointer, StateFault> read(const SavedState& saved) const override {
        return HanoiState::read(saved);
    }
    [[nodiscard]] QStringList savedKeys() const override {
        return {"attempt.legs", "attempt.variations", "attempt.selected", "settings.triangle"};
    }
};

} // namespace

const PuzzleKind& kind() {
    static const HanoiKind instance;
    return instance;
}

} // namespace triptych::ui::hanoi
