#include "ui/puzzles/links/kind.h"

#include "core/links/format.h"
#include "ui/puzzles/links/description/description.h"
#include "ui/puzzles/links/saving.h"
#include "ui/puzzles/links/views.h"
#include "ui/view/puzzle_kind.h"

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
             tr("Joining every pair and covering every cell scores 2. Anything less scores 1.5 × the share of pairs joined × the share of cells covered.")}};
    }

    [[nodiscard]] std::vector<ViewInfo> views() const override {
        return {
            {"watch", Mode::Watch, makeWatchView},
            {"search", Mode::Watch, makeSearchView, tr("Backtracking"),
             tr("Switch a pruning rule off and see the search grow.")},
            {"solver", Mode::Watch, makeReplayView, tr("The real solver"),
             tr("How the answer was really found. Two paths want each shaded cell; grey links reach no end yet.")},
            {"numbers", Mode::Watch, makeNumbersView, tr("The output numbers"),
             tr("Click a cell to see how its number is made. On a large board, zoom in.")},
            {"parity", Mode::Watch, makeParityView, tr("Chessboard parity"),
             tr("A count that can rule out a full cover with no search.")},
            {"try",
             Mode::Try,
             makeTryView,
             {},
             tr("Drag from a letter to its twin; right-click rubs a path out. By keys: arrows, and Enter to take hold.")},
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
            {tr("Esc"), tr("Try: put the path back as it was")},
            {tr("D, S, U"), tr("Backtracking: switch a pruning rule on or off")},
            {tr("K"), tr("Keep searching")}};
    }

    [[nodiscard]] std::vector<Example> examples() const override {
        const auto example = [](const QString& title, const QString& name) {
            return Example{title, ":/examples/links/" + name + ".txt"};
        };
        return {example(tr("The task's example"), "task"),
                example(tr("Five colours, one solution"), "five-colours"),
                example(tr("The shortest path is a trap"), "greedy"),
                example(tr("Pruning pays, 7 × 7"), "pruning"),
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
