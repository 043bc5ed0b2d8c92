#include "ui/puzzles/knights/description/description.h"

#include "core/common/limits.h"
#include "core/knights/format.h"
#include "core/knights/generator.h"
#include "core/knights/levels.h"
#include "core/text/shape.h"
#include "ui/common/puzzle/command.h"
#include "ui/puzzles/knights/core_names.h"
#include "ui/puzzles/knights/description/faults.h"
#include "ui/puzzles/knights/description/test_design.h"

#include <algorithm>

namespace triptych::ui::knights {
namespace {

std::string squaresLine(std::string word, const std::vector<Cell>& squares) {
    for (const Cell square : squares) {
        word += ' ' + squareName(square);
    }
    return word + '\n';
}

std::string routesText(const Gathering& gathering) {
    std::string text = std::to_string(gathering.moves) + '\n';
    text += squaresLine("meet", {gathering.meeting});
    text += squaresLine("king", gathering.kingRoute);
    if (const auto& ride = gathering.ride) {
        text += squaresLine("ride", {gathering.knightRoutes[ride->carrier].front(), ride->pickup});
    }
    for (const Route& route : gathering.knightRoutes) {
        text += squaresLine("knight", route);
    }
    return text;
}

Outcome printAnswer(const Puzzle& puzzle, bool withRoutes, SolveContext& context) {
    if (const auto moves = withRoutes ? std::nullopt : fewestMoves(puzzle)) {
        context.print(std::to_string(*moves) + '\n');
        return Outcome::Solved;
    }
    const Solution solution = solve(puzzle);
    if (solution.gathering) {
        context.print(routesText(*solution.gathering));
        return Outcome::Solved;
    }
    context.print("-1\n");
    context.remark(describe(*solution.obstacle));
    return Outcome::Impossible;
}

class KnightsDescription final : public BasicDescription<Puzzle, Checker, parsePuzzle> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::KnightsDescription)

public:
    [[nodiscard]] QString id() const override { return "knights"; }
    [[nodiscard]] QString title() const override { return tr("King and knights"); }

    [[nodiscard]] int recognitionRank() const override { return 20; }
    [[nodiscard]] bool resembles(const PuzzleText& text) const override {
        return shapeOf(text) == TextShape::Squares;
    }

    [[nodiscard]] Judgement judge(const Review& review, const Puzzle& /*puzzle*/) const override {
        return {review.score, !review.error, describe(review), review.place};
    }

    [[nodiscard]] std::vector<CommandOption> solveOptions() const override {
        return {{"routes", {}, tr("also print the meeting square and each piece's route.")}};
    }

    [[nodiscard]] AnswerPrinter printer(const std::any& board, const OptionValues& options) const override {
        return std::bind_front(printAnswer, typed(board), options.has("routes"));
    }

    [[nodiscard]] std::vector<RandomOption> randomOptions() const override {
        return {{"rows", tr("Rows"), usualBoard.rows, 1, maxBoardSide},
                {"columns", tr("Columns"), usualBoard.columns, 1, maxBoardSide},
                {"knights", tr("Knights"), usualKnightCount, 0, maxBoardSide * maxBoardSide},
                RandomOption::among("difficulty", tr("Difficulty"),
                                    {tr("Any"), tr("Easy"), tr("Medium"), tr("Hard")})};
    }

    [[nodiscard]] std::vector<CommandOption> generateOptions() const override {
        return {{"size", "RxC", tr("rows and columns, or one number for a square. The default is 8.")},
                {"knights", "N", tr("how many knights. The default is 4.")},
                {"difficulty", "LEVEL", tr("easy, medium or hard, as graded by the solver.")}};
    }

    [[nodiscard]] RandomShape shapeFrom(const OptionValues& options) const override {
        const GridSize size = options.gridSize("size", 1, usualBoard);
        return {
            {"difficulty", options.difficulty()},
            {"rows", size.rows},
            {"columns", size.columns},
            {"knights", options.count("knights", 0, size.area(), std::min(usualKnightCount, size.area()))}};
    }

    [[nodiscard]] tl::expected<QString, QString> randomInput(const RandomShape& shape, quint64 seed,
                                                             const std::stop_token& stop) const override {
        const GridSize size{shape["rows"], shape["columns"]};
        if (shape["knights"] > size.area()) {
            return tl::unexpected(tr("This board has room for only %n knight(s).", nullptr, size.area()));
        }
        const std::optional<Puzzle> puzzle =
            shape["difficulty"] == 0
                ? generate(size, shape["knights"], seed)
                : generateGraded(size, shape["knights"], static_cast<Difficulty>(shape["difficulty"] - 1),
                                 seed, stop);
        if (!puzzle) {
            return tl::unexpected(tr("Stopped"));
        }
        return QString::fromStdString(writePuzzle(*puzzle));
    }

    [[nodiscard]] TestDesign testDesign() const override { return makeTestDesign(); }
};

} // namespace

const PuzzleDescription& description() {
    static const KnightsDescription instance;
    return instance;
}

} // namespace triptych::ui::knights
