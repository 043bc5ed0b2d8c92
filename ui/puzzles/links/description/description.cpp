#include "ui/puzzles/links/description/description.h"

#include "core/common/limits.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "ui/puzzles/links/description/faults.h"
#include "ui/puzzles/links/description/printing.h"
#include "ui/puzzles/links/description/test_design.h"
#include "ui/puzzles/links/description/verdict.h"

#include <algorithm>

namespace triptych::ui::links {
namespace {

class LinksDescription final : public BasicDescription<Puzzle, Checker, parsePuzzle> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::LinksDescription)

public:
    [[nodiscard]] QString id() const override { return "links"; }
    [[nodiscard]] QString title() const override { return tr("Connect the pairs"); }

    /// The last, since almost any rectangle of characters could be a grid.
    [[nodiscard]] int recognitionRank() const override { return 100; }
    [[nodiscard]] bool resembles(const PuzzleText& /*text*/) const override { return true; }

    [[nodiscard]] QString departureFromTask(const std::any& board) const override {
        constexpr std::size_t letters = 26;
        if (!typed(board).isPlain()) {
            return tr("This board has blocked cells or walls, which the task's own format does not.");
        }
        const std::size_t pairs = typed(board).pairs.size();
        return pairs <= letters
                   ? QString()
                   : tr("This board has %1 pairs, so its cells are numbers. The task's own format has letters, for at most 26 pairs: ask for that with --pairs 26.")
                         .arg(pairs);
    }

    [[nodiscard]] Judgement judge(const Review& review, const Puzzle& puzzle) const override {
        return {review.score, !review.error, describe(review, puzzle), review.place, review.cell.has_value()};
    }

    [[nodiscard]] std::vector<CommandOption> solveOptions() const override {
        return {{"time-limit", "SECONDS", tr("how long to search. The default is 10.")}};
    }

    [[nodiscard]] AnswerPrinter printer(const std::any& board, const OptionValues& options) const override {
        return std::bind_front(printAnswer, typed(board),
                               options.duration("time-limit").value_or(std::chrono::seconds(10)));
    }

    [[nodiscard]] std::vector<RandomOption> randomOptions() const override {
        const GridSize usual = GeneratorOptions().size;
        return {{"rows", tr("Rows"), usual.rows, 2, maxBoardSide},
                {"columns", tr("Columns"), usual.columns, 2, maxBoardSide},
                {"pairs", tr("Pairs (0 for automatic)"), 0, 0, maxBoardSide * maxBoardSide / 2},
                RandomOption::among("style", tr("Paths"),
                                    {tr("Tight, as in a magazine"), tr("Loose, as in the contest")}),
                RandomOption::among("unique", tr("Solutions"),
                                    {tr("At least one"), tr("Exactly one (up to 14 × 14)")}),
                RandomOption::among(
                    "difficulty", tr("Difficulty"),
                    {tr("Any"), gradeName(Grade::Easy), gradeName(Grade::Medium), gradeName(Grade::Hard)}),
                {"blocked", tr("Blocked cells"), 0, 0, mostObstacles({maxBoardSide, maxBoardSide})},
                {"walls", tr("Walls"), 0, 0, mostObstacles({maxBoardSide, maxBoardSide})}};
    }

    [[nodiscard]] std::vector<CommandOption> generateOptions() const override {
        return {{"size", "RxC", tr("rows and columns, or one number for a square. The default is 7.")},
                {"pairs", "N", tr("how many pairs. The default suits the size.")},
                {"loose", {}, tr("paths wander and double back, as in the contest.")},
                {"tight", {}, tr("paths are taut, as in a magazine. This is the default.")},
                {"unique", {}, tr("insist on exactly one solution; up to 14x14.")},
                {"difficulty", "GRADE", tr("easy, medium or hard. It implies --unique.")},
                {"blocked", "N", tr("how many blocked cells, up to a quarter of the area.")},
                {"walls", "N", tr("how many walls, up to a quarter of the area.")}};
    }

    [[nodiscard]] RandomShape shapeFrom(const OptionValues& options) const override {
        if (options.has("loose") && options.has("tight")) {
            options.refuse(tr("Choose --loose or --tight, not both."));
        }
        const GridSize size = options.gridSize("size", 2, GeneratorOptions().size);
        for (const char* name : {"unique", "difficulty"}) {
            if (options.has(name) && std::max(size.rows, size.columns) > maxUniqueSide) {
                options.refuse(tr("--%1 is for boards of up to %2x%2.").arg(name).arg(maxUniqueSide));
            }
        }
        const int blocked = options.count("blocked", 0, mostObstacles(size), 0);
        return {{"rows", size.rows},
                {"columns", size.columns},
                {"pairs", options.count("pairs", 1, (size.area() - blocked) / 2, 0)},
                {"style", options.has("loose") ? 1 : 0},
                {"unique", options.has("unique") ? 1 : 0},
                {"difficulty", options.difficulty()},
                {"blocked", blocked},
                {"walls", options.count("walls", 0, mostObstacles(size), 0)}};
    }

    [[nodiscard]] tl::expected<QString, QString> randomInput(const RandomShape& shape, quint64 seed,
                                                             const std::stop_token& stop) const override {
        GeneratorOptions options{
            {shape["rows"], shape["columns"]}, seed, shape["style"] == 0 ? Style::Tight : Style::Loose};
        options.blockedCells = shape["blocked"];
        options.walls = shape["walls"];
        options.unique = shape["unique"] != 0 || shape["difficulty"] != 0;
        options.stop = stop;
        if (shape["difficulty"] != 0) {
            options.grade = static_cast<Grade>(shape["difficulty"] - 1);
        }
        if (std::max(options.blockedCells, options.walls) > mostObstacles(options.size)) {
            return tl::unexpected(
                tr("A board of this size holds at most %1 blocked cells, and as many walls.")
                    .arg(mostObstacles(options.size)));
        }
        const int mostPairs = (options.size.area() - options.blockedCells) / 2;
        if (shape["pairs"] > mostPairs) {
            return tl::unexpected(tr("A board of this size holds at most %n pair(s).", nullptr, mostPairs));
        }
        if (shape["pairs"] > 0) {
            options.pairs = shape["pairs"];
        }
        if (options.unique && std::max(options.size.rows, options.size.columns) > maxUniqueSide) {
            return tl::unexpected(
                tr("Exactly one solution can be proved only up to %1 × %1.").arg(maxUniqueSide));
        }
        const Generated generated = generate(options);
        if (options.unique && !generated.unique) {
            return tl::unexpected(tr(
                "No board with exactly one solution turned up. Try more pairs, or leave their number open."));
        }
        if (options.grade && generated.grading->grade() != options.grade) {
            return tl::unexpected(tr(
                "No board of that difficulty turned up. Try a larger board, fewer pairs or another seed."));
        }
        return QString::fromStdString(writePuzzle(generated.puzzle));
    }

    [[nodiscard]] std::chrono::milliseconds usualTimeLimit() const override {
        return std::chrono::seconds(5);
    }
    [[nodiscard]] TestDesign testDesign() const override { return makeTestDesign(); }
};

} // namespace

const PuzzleDescription& description() {
    static const LinksDescription instance;
    return instance;
}

} // namespace triptych::ui::links
