#include "ui/puzzles/links/kind.h"

#include "core/links/deduction/levels.h"
#include "core/links/format.h"
#include "ui/puzzles/links/description/description.h"
#include "ui/puzzles/links/saving.h"
#include "ui/puzzles/links/views/views.h"

namespace triptych::ui::links {

namespace {

class LinksKind final : public PuzzleKind {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::LinksKind)

public:
    [[nodiscard]] const PuzzleDescription& description() const override { return links::description(); }

    [[nodiscard]] Statement statement() const override {
        return {
            {tr("Join the two cells of each colour by a path that goes up, down, left and right."),
             tr("No cell is used twice, and no path passes through another colour's end."),
             tr("A path may run alongside itself."),
             tr("Joining every pair and covering every cell scores 2. Anything less scores 1.5 × the share of pairs joined × the share of cells covered.")},
            tr("The first line has N, the side of the grid. Each of the next N lines has N characters: a dot for an empty cell, or a capital letter for a colour. Each letter that occurs does so exactly twice."),
            tr("N lines of N numbers, separated by spaces. A cell's number is the sum of its links to its neighbours on the same path: 1 for up, 2 for right, 4 for down and 8 for left. A cell on no path has 0, and so do the ends of a pair that is not joined."),
            tr("2 ≤ N ≤ 50, with at most 26 colours. Every board of the task has a full cover. Of its 50 tests, 10% have one pair, 20% have at most four, 30% have N ≤ 15, and the rest have no further limit."),
            QStringLiteral("4\nR...\nG.G.\nR...\n..BB\n"),
            QStringLiteral("2 10 10 12\n2 10 8 5\n4 6 10 9\n3 9 2 8\n"),
            tr("G goes straight across, and the ends of B are neighbours. R takes the long way round and covers all the other cells. Its first end links only to the right, which gives 2. The top right cell links down and left, which gives 4 + 8 = 12."),
            tr("With X of the M pairs joined and Y cells on their paths, ends included, the score is 2 if X = M and Y = N², and otherwise 1.5 × X/M × Y/N². An illegal answer scores 0: one with a crossing, a branch, a loop, a path that stops short or joins two colours, or a link that leaves the board or is not returned.")};
    }

    [[nodiscard]] std::vector<ViewInfo> views() const override {
        return {
            {"watch", Mode::Watch, makeWatchView},
            {"search", Mode::Watch, makeSearchView, tr("Backtracking"),
             tr("Switch a pruning rule off to see the search grow. The branches that it would have cut are dotted. Click the tree to go back to a guess."),
             tr("Time: up to 3^(N²) nodes, each O(N²). Memory: O(N²). It usually finishes up to 9 × 9, and is hopeless at 50 × 50.")},
            {"input", Mode::Watch, makeReadingView, tr("Reading the input"),
             tr("How the program numbers the cells and finds each pair's ends."),
             tr("Time and memory: O(N²), which is 2,500 cells at 50 × 50.")},
            {"numbers", Mode::Watch, makeNumbersView, tr("The output numbers"),
             tr("Click a cell to see how its number is made. On a large board, zoom in."),
             tr("Time and memory: O(N²), which is 2,500 numbers at 50 × 50.")},
            {"route", Mode::Watch, makeRouteView, tr("Large boards: route"),
             tr("Paths bid for cells until none is shared. Point at a cell to see how its price is made."),
             tr("Time: O(N² log N) for each path. Memory: O(N²). A round of 26 pairs at 50 × 50 takes about a million steps.")},
            {"fill", Mode::Watch, makeFillView, tr("Large boards: fill"),
             tr("A stretch fills two neighbouring holes. A flip moves a hole diagonally, towards one that it can be filled with."),
             tr("Time: O(N²) to find each of about N²/2 stretches, or 3 million steps at 50 × 50, and then the flips. Memory: O(N²).")},
            {"solver", Mode::Watch, makeReplayView, tr("The real solver"),
             tr("How the answer was really found. Two paths want each shaded cell; grey links reach no end yet."),
             tr("The problem is NP-complete, so no method is quick on every board. Several take turns, for at most 10 seconds.")},
            {"parity", Mode::Watch, makeParityView, tr("Chessboard parity"),
             tr("A count that can rule out a full cover with no search."),
             tr("Time: O(M) for M pairs once the cells are counted, so 26 steps at most. Memory: O(1).")},
            {"try",
             Mode::Try,
             makeTryView,
             {},
             tr("Drag from a letter to its twin, or start on any cell. Right-click rubs a path out, and a click between two cells marks that edge as unused. By keys: arrows, and Enter to take hold.")},
            {"next", Mode::Predict, makeNextCellView, tr("The next cell"),
             tr("Click a marked cell, or point with an arrow key and press Enter. Any cell that leads to a full cover is right.")},
            {"cover", Mode::Predict, makeCoverView, tr("A full cover?"),
             tr("Let the class vote, then reveal.")},
            {"edit",
             Mode::Edit,
             makeEditView,
             {},
             tr("Click to place an end, drag to move it, right-click to remove its pair. By keys: arrows, Enter and Delete.")},
            {"review", Mode::Review, makeReviewView}};
    }

    [[nodiscard]] std::vector<KeyHelp> keyHelp() const override {
        return {
            {tr("P, Shift+P"), tr("Lift the next or the previous path above the rest")},
            {tr("Arrows"), tr("Try and Edit: move the cursor, with whatever it holds")},
            {tr("Enter"), tr("Try: take hold of a path, or let go. Edit: place, pick up or put down an end")},
            {tr("Delete"), tr("Try: rub out a path. Edit: remove a pair, or with Shift one end")},
            {tr("Shift+arrows"), tr("Try: mark an edge as unused. Edit: place or remove a wall")},
            {tr("Esc"), tr("Try: put the path back as it was")},
            {tr("D, S, U"), tr("Backtracking: switch a pruning rule on or off")},
            {tr("N, C"), tr("Backtracking: go to the branch's end; compare the rules")},
            {tr("K"), tr("Keep searching")}};
    }

    [[nodiscard]] std::vector<Example> examples() const override {
        return {example(tr("The task's example"), "task"),
                example(tr("Five colours, one solution"), "five-colours"),
                example(tr("The shortest path is a trap"), "greedy"),
                example(tr("Pruning pays, 7 × 7"), "pruning"),
                example(tr("Route, then fill"), "route-then-fill"),
                example(tr("Walls and blocked cells"), "walls"),
                example(tr("A magazine puzzle, 12 × 12"), "magazine"),
                example(tr("Paths that double back, 12 × 12"), "loose"),
                example(tr("No full cover: parity"), "parity"),
                example(tr("No full cover: the pairs must cross"), "crossing"),
                example(tr("No full cover: a walled-in end"), "walled-in"),
                example(tr("The smallest board, 2 × 2"), "smallest"),
                example(tr("A rectangle with 40 numbered pairs"), "numbered"),
                example(tr("The contest's largest, 50 × 50"), "contest"),
                example(tr("The largest board, 160 × 160"), "largest")};
    }

    [[nodiscard]] QString blankInput() const override {
        return QString::fromStdString(writeDraft({{{6, 6}, {}}, {}}));
    }

    [[nodiscard]] QStringList levelIdeas() const override {
        // In the order of `Rule`.
        const std::array rules{tr("An end with one way out must take it"),
                               tr("A cell with two open sides uses both"),
                               tr("Never cut a cell off"),
                               tr("Never part a pair's ends"),
                               tr("Two paths cannot share one gap"),
                               tr("Try a move, and see it fail"),
                               tr("Look further ahead")};
        QStringList ideas;
        for (const Level& level : ladder()) {
            const QStringList brought{rules[static_cast<std::size_t>(level.rule)],
                                      level.blockedCells > 0 ? tr("Blocked cells") : QString(),
                                      level.walls > 0 ? tr("Walls") : QString()};
            const auto fresh = std::ranges::find_if(
                brought, [&](const QString& idea) { return !idea.isEmpty() && !ideas.contains(idea); });
            ideas += fresh == brought.end() ? QString() : *fresh;
        }
        return ideas;
    }

    [[nodiscard]] QString levelInput(int level, const std::stop_token& stop) const override {
        return QString::fromStdString(writePuzzle(generateLevel(ladder()[level], stop).puzzle));
    }

    [[nodiscard]] tl::expected<StatePointer, StateFault> read(const SavedState& saved) const override {
        return readState(saved);
    }
    [[nodiscard]] QStringList savedKeys() const override { return savedStateKeys(); }
};

} // namespace

const PuzzleKind& kind() {
    static const LinksKind instance;
    return instance;
}

} // namespace triptych::ui::links
