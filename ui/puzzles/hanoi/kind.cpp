#include "ui/puzzles/hanoi/kind.h"

#include "core/hanoi/format.h"
#include "core/hanoi/levels.h"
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
        return {
            .rules = {tr("Disks of different sizes lie on three pegs, numbered 1, 2 and 3."),
                      tr("Move one top disk at a time, never onto a smaller disk."),
                      tr("A pink disk (h) moves between any two pegs."),
                      tr("A blue-green disk (x) moves only clockwise: 1→2→3→1."),
                      tr("A brown disk (n) moves only anticlockwise: 1→3→2→1."),
                      tr("A white disk (t) moves only to a neighbouring peg: 1↔2↔3."),
                      tr("Reach the goal in the fewest moves.")},
            .input = tr(
                "The first line has the peg on which the tower starts and the peg on which it must end. The second has one letter for each disk, from the top (smallest) disk down. In Triptych, either peg may also be a whole position, with one digit for each disk, smallest first."),
            .output = tr(
                "One line for each move, in the form “1. 1-> 2”: its number, the peg that the disk leaves, and the peg that it reaches. If the start is the goal, print nothing."),
            .limits = tr(
                "Triptych takes up to 64 disks. Its tests for programs move a tower to another peg, in at most 100,000 moves and 1 second."),
            .exampleInput = "1 3\nhnt\n",
            .exampleOutput =
                HanoiState({{Colour::Pink, Colour::Brown, Colour::White}, towerOn(0, 3), towerOn(2, 3)})
                    .outputPreview(),
            .explanation = tr(
                "The white disk may not go from peg 1 to peg 3, so it stops on peg 2: those are moves 4 and 10. The two smaller disks go to peg 3 before the first (3 moves), back to peg 1 before the second (5 moves), and to peg 3 at the end (3 moves)."),
            .scoring = tr(
                "A test scores 1 point for a shortest list of legal moves that reaches the goal, and otherwise nothing.")};
    }

    [[nodiscard]] std::vector<ViewInfo> views() const override {
        return {
            {"watch", Mode::Watch, makeWatchView},
            {"recursion", Mode::Watch, makeRecursionView, tr("The recursion"),
             tr("To move n disks, move the n − 1 smaller ones out of the way of disk n. Click a call to go to it."),
             tr("Time grows with the number of moves, from 2ⁿ − 1 to 3ⁿ − 1 between towers: at most 59,048 for 10 disks. Memory is n + 1 calls.")},
            {"routes", Mode::Watch, makeRoutesView, tr("Direct, or by the third peg?"),
             tr("f[n, p, q] is the fewest moves for the n smallest disks from p to q. S and G stand for a scattered start and goal."),
             tr("Weighing a task takes a few additions, once the costs for one disk fewer are in the table.")},
            {"table", Mode::Watch, makeTableView, tr("The table of fewest moves"),
             tr("f[n, p, q] is the fewest moves for the n smallest disks from p to q. Point at a cell for its formula."),
             tr("Time and memory are O(n): at most 16 cells for each disk, so 1,024 for 64 disks.")},
            {"milestones", Mode::Watch, makeMilestoneView, tr("The forced positions"),
             tr("The largest disk can move only while all the others wait on the remaining peg. Click a picture to go there."),
             tr("The table gives these positions and their move numbers in O(n) time and memory, even for 64 disks.")},
            {"graph", Mode::Watch, makeGraphView, tr("The state graph"),
             tr("A dot is a position: each disk's peg, smallest first. A line is a move, and an arrow goes one way only. Click a dot to go there."),
             tr("Searching this graph takes time and memory for 3ⁿ positions: 3.5 billion for 20 disks. The recursion needs no search.")},
            {"growth", Mode::Watch, makeGrowthView, tr("How the moves grow"),
             tr("Each disk multiplies the moves, so on a log scale the curves are nearly straight. The steeper, the harder."),
             tr("Counting the moves takes O(n) time and memory. Listing them can take 3ⁿ − 1 lines: 3.4 × 10³⁰ for 64 disks.")},
            {"try",
             Mode::Try,
             makeTryView,
             {},
             tr("Drag a disk, or click one peg and then another. By keyboard, type the two pegs: 1, 2 or 3.")},
            {"next-move", Mode::Predict, makeMoveQuestionView, tr("The next move"),
             tr("Make the move that you think is best, by dragging or by typing its two pegs.")},
            {"count", Mode::Predict, makeCountQuestionView, tr("The number of moves"),
             tr("Agree on a number before you reveal it.")},
            {"edit",
             Mode::Edit,
             makeEditView,
             {},
             tr("Click a disk to recolour it, or drag it to another peg. By keyboard: ↑ ↓ choose a disk, ← → move it, Enter recolours it.")},
            {"review",
             Mode::Review,
             makeReviewView,
             {},
             tr("The answer is replayed up to its first fault.")}};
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
        return {example(tr("The task's example"), "task"),
                example(tr("Classic: four pink disks"), "classic"),
                example(tr("Clockwise only"), "clockwise"),
                example(tr("Anticlockwise only"), "anticlockwise"),
                example(tr("In a line, through every position"), "linear"),
                example(tr("Alternating colours cost nothing"), "alternating"),
                example(tr("All four colours"), "mixed"),
                example(tr("The long way round is shorter"), "detour"),
                example(tr("From one position to another"), "scattered"),
                example(tr("One disk, two moves"), "one-disk"),
                example(tr("Already solved"), "solved"),
                example(tr("The legend: 64 pink disks"), "legend"),
                example(tr("64 disks of every colour"), "largest-mixed"),
                example(tr("The longest: 64 white disks"), "largest")};
    }

    [[nodiscard]] QString blankInput() const override { return "1 3\nhhh\n"; }

    [[nodiscard]] QStringList levelIdeas() const override {
        const QStringList topics{
            tr("Never put a disk on a smaller one"), tr("Blue-green disks go clockwise"),
            tr("Brown disks go anticlockwise"),      tr("White disks go to a neighbouring peg"),
            tr("Each disk has its own rule"),        tr("Scattered disks: think of the largest first"),
            tr("The long way round can be shorter"), tr("Everything together")};
        QStringList ideas;
        std::optional<Topic> before;
        for (const Level& level : ladder()) {
            ideas << (std::exchange(before, level.topic) == level.topic
                          ? QString()
                          : topics[static_cast<int>(level.topic)]);
        }
        return ideas;
    }
    [[nodiscard]] QString levelInput(int level, const std::stop_token& /*stop*/) const override {
        return QString::fromStdString(writePuzzle(ladder()[level].puzzle));
    }

    [[nodiscard]] tl::expected<StatePointer, StateFault> read(const SavedState& saved) const override {
        return HanoiState::read(saved);
    }
    [[nodiscard]] QStringList savedKeys() const override { return {"attempt.legs", "settings.triangle"}; }
};

} // namespace

const PuzzleKind& kind() {
    static const HanoiKind instance;
    return instance;
}

} // namespace triptych::ui::hanoi
