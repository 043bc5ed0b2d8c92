#include "ui/puzzles/hanoi/description/description.h"

#include "core/common/limits.h"
#include "core/hanoi/format.h"
#include "core/hanoi/levels.h"
#include "core/hanoi/listing.h"
#include "core/text/shape.h"
#include "ui/common/puzzle/command.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/core_names.h"
#include "ui/puzzles/hanoi/description/faults.h"
#include "ui/puzzles/hanoi/description/test_design.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

class HanoiDescription final : public BasicDescription<Puzzle, Checker, parsePuzzle> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::HanoiDescription)

public:
    [[nodiscard]] QString id() const override { return "hanoi"; }
    [[nodiscard]] QString title() const override { return tr("Tower of Hanoi"); }

    /// The first, since `1 2 / hh` is also a grid of one row.
    [[nodiscard]] int recognitionRank() const override { return 10; }
    [[nodiscard]] bool resembles(const PuzzleText& text) const override {
        return shapeOf(text) == TextShape::Letters;
    }
    [[nodiscard]] Result<std::any> parseChosen(const PuzzleText& text) const override {
        return eraseType(parseChosenPuzzle(text));
    }

    [[nodiscard]] Judgement judge(const Review& review, const Puzzle& /*puzzle*/) const override {
        return {review.score, !review.error, describe(review), review.place};
    }

    [[nodiscard]] std::vector<CommandOption> solveOptions() const override {
        return {{"count", {}, tr("print only the number of moves.")},
                {"from", "K", tr("start with move K, counting from 1.")},
                {"moves", "N", tr("print at most N moves.")}};
    }

    [[nodiscard]] AnswerPrinter printer(const std::any& board, const OptionValues& options) const override {
        const Timeline timeline(typed(board));
        if (!options.has("count")) {
            return listPrinter(timeline, options);
        }
        if (options.has("from") || options.has("moves")) {
            options.refuse(tr("--count lists no moves, so it does not go with --from or --moves."));
        }
        return [length = timeline.length()](SolveContext& context) {
            context.print(toDecimal(length) + '\n');
            return Outcome::Solved;
        };
    }

    [[nodiscard]] std::vector<RandomOption> randomOptions() const override {
        return {RandomOption::among("difficulty", tr("Difficulty"),
                                    {tr("By the number of disks"), tr("Easy"), tr("Medium"), tr("Hard")}),
                {"disks", tr("Disks"), usualDisks, 1, maxDisks},
                RandomOption::among("scattered", tr("Start and goal"),
                                    {tr("Whole towers"), tr("Scattered disks")})};
    }

    [[nodiscard]] std::vector<CommandOption> generateOptions() const override {
        return {{"disks", "N", tr("how many disks. The default is 4.")},
                {"scattered", {}, tr("start and end with the disks spread over the pegs.")},
                {"difficulty", "LEVEL", tr("easy, medium or hard, as graded by the solver.")}};
    }

    [[nodiscard]] RandomShape shapeFrom(const OptionValues& options) const override {
        return {{"difficulty", options.difficulty()},
                {"disks", options.count("disks", 1, maxDisks, usualDisks)},
                {"scattered", options.has("scattered") ? 1 : 0}};
    }

    [[nodiscard]] tl::expected<QString, QString> randomInput(const RandomShape& shape, quint64 seed,
                                                             const std::stop_token& /*stop*/) const override {
        const auto arrangement = shape["scattered"] == 0 ? Arrangement::Towers : Arrangement::Scattered;
        const int graded = shape["difficulty"];
        return QString::fromStdString(
            writePuzzle(graded == 0 ? generate(shape["disks"], seed, arrangement)
                                    : generate(static_cast<Difficulty>(graded - 1), seed, arrangement)));
    }

    [[nodiscard]] TestDesign testDesign() const override { return makeTestDesign(); }

private:
    static AnswerPrinter listPrinter(const Timeline& timeline, const OptionValues& options) {
        const StepNumber skipped = options.number("from", 1).value_or(1) - 1;
        const std::optional<StepNumber> wanted = options.number("moves", 0);
        const StepNumber remaining = timeline.length() - skipped;
        if (skipped > 0 && remaining <= 0) {
            options.refuse(tr("--from is past the end: the solution has %1 move(s).", nullptr,
                              pluralOf(timeline.length()))
                               .arg(formatCount(timeline.length())));
        }
        if (!wanted && remaining > maxListedMoves) {
            options.refuse(
                tr("That would list %1 moves, and the limit is %2. Use --count for their number, or --from K --moves N for some of them.")
                    .arg(formatCount(remaining), formatCount(maxListedMoves)));
        }
        return [timeline, skipped,
                count = std::min(remaining, wanted.value_or(remaining))](SolveContext& context) {
            listMoves(timeline, skipped, count, [&context](std::string_view lines) {
                context.print(lines);
                return true;
            });
            return Outcome::Solved;
        };
    }
};

} // namespace

const PuzzleDescription& description() {
    static const HanoiDescription instance;
    return instance;
}

} // namespace triptych::ui::hanoi
