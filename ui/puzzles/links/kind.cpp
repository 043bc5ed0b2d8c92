#include "ui/puzzles/links/kind.h"

#include "core/common/limits.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "ui/puzzles/links/workbench.h"
#include "ui/view/puzzle_kind.h"

namespace triptych::ui::links {

namespace {

class LinksKind final : public PuzzleKind {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::LinksKind)

public:
    [[nodiscard]] QString id() const override { return QStringLiteral("links"); }
    [[nodiscard]] QString title() const override { return tr("Connect the pairs"); }

    [[nodiscard]] QStringList rules() const override {
        return {
            tr("Join the two cells of each colour by a path that goes up, down, left and right."),
            tr("No cell is used twice, and no path passes through another colour's end."),
            tr("A path may run alongside itself."),
            tr("Joining every pair and covering every cell scores 2. Anything less scores 1.5 × the share of pairs joined × the share of cells covered.")};
    }

    [[nodiscard]] std::vector<View> views() const override {
        return {
            {"watch", Mode::Watch},
            {"search", Mode::Watch, tr("Backtracking"),
             tr("Switch a pruning rule off and see the search grow.")},
            {"solver", Mode::Watch, tr("The real solver"),
             tr("How the answer was really found. Two paths want each shaded cell; grey links reach no end yet.")},
            {"numbers", Mode::Watch, tr("The output numbers"),
             tr("Click a cell to see how its number is made. On a large board, zoom in.")},
            {"parity", Mode::Watch, tr("Chessboard parity"),
             tr("A count that can rule out a full cover with no search.")},
            {"try",
             Mode::Try,
             {},
             tr("Drag from a letter to its twin; right-click rubs a path out. By keys: arrows, and Enter to take hold.")},
            {"next", Mode::Predict, tr("The next cell"),
             tr("Click a marked cell, or point with an arrow key and press Enter. Any cell that leads to a full cover is right.")},
            {"cover", Mode::Predict, tr("A full cover?"), tr("Let the class vote, then reveal.")},
            {"edit",
             Mode::Edit,
             {},
             tr("Click to place an end, drag to move it, right-click to remove its pair. By keys: arrows, Enter and Delete.")},
            {"review", Mode::Review}};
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

    [[nodiscard]] std::vector<RandomOption> randomOptions() const override {
        const GridSize usual = GeneratorOptions().size;
        return {
            {"rows", tr("Rows"), usual.rows, 2, maxBoardSide},
            {"columns", tr("Columns"), usual.columns, 2, maxBoardSide},
            {"pairs", tr("Pairs (0 for automatic)"), 0, 0, maxBoardSide * maxBoardSide / 2},
            {"style", tr("Paths"), 0, 0, 1, {tr("Tight, as in a magazine"), tr("Loose, as in the contest")}},
            {"unique", tr("Solutions"), 0, 0, 1, {tr("At least one"), tr("Exactly one (up to 9 × 9)")}}};
    }

    [[nodiscard]] tl::expected<QString, QString> randomInput(const RandomShape& shape, quint64 seed,
                                                             const std::stop_token& /*stop*/) const override {
        GeneratorOptions options{
            {shape["rows"], shape["columns"]}, seed, shape["style"] == 0 ? Style::Tight : Style::Loose};
        const int mostPairs = options.size.area() / 2;
        if (shape["pairs"] > mostPairs) {
            return tl::unexpected(tr("A board of this size holds at most %n pair(s).", nullptr, mostPairs));
        }
        if (shape["pairs"] > 0) {
            options.pairs = shape["pairs"];
        }
        const bool unique = shape["unique"] != 0;
        if (unique && std::max(options.size.rows, options.size.columns) > maxUniqueSide) {
            return tl::unexpected(
                tr("Exactly one solution can be proved only up to %1 × %1.").arg(maxUniqueSide));
        }
        const Generated generated = generate(options);
        if (unique && !generated.unique) {
            return tl::unexpected(tr("No board with exactly one solution turned up. Try more pairs, or 0."));
        }
        return QString::fromStdString(writePuzzle(generated.puzzle));
    }

    [[nodiscard]] std::unique_ptr<Workbench> makeWorkbench(Host& host) const override {
        return std::make_unique<LinksWorkbench>(host);
    }
};

} // namespace

} // namespace triptych::ui::links

namespace triptych::ui {

const PuzzleKind& linksKind() {
    static const links::LinksKind kind;
    return kind;
}

} // namespace triptych::ui
