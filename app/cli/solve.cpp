#include "app/cli/answers.h"
#include "app/cli/commands.h"

#include <algorithm>
#include <cmath>

namespace triptych::app {
namespace {

struct Solve {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Solve)
};

std::chrono::milliseconds timeLimitFrom(const Arguments& arguments) {
    using Seconds = std::chrono::duration<double>;
    if (!arguments.has("time-limit")) {
        return std::chrono::seconds(10);
    }
    const QString text = arguments.text("time-limit");
    const double seconds = QString(text).replace(u',', u'.').toDouble();
    if (!std::isfinite(seconds) || seconds <= 0) {
        arguments.refuse(Solve::tr("--time-limit takes a number of seconds above 0, not “%1”.").arg(text));
    }
    // A longer one could overflow the clock.
    const Seconds year = std::chrono::years(1);
    return std::chrono::ceil<std::chrono::milliseconds>(std::min(Seconds(seconds), year));
}

AnswerOptions answerOptionsFrom(const Arguments& arguments) {
    const AnswerOptions options{.routes = arguments.has("routes"),
                                .timeLimit = timeLimitFrom(arguments),
                                .countOnly = arguments.has("count"),
                                .firstMove = arguments.number("from", 1),
                                .moveCount = arguments.number("moves", 0)};
    if (options.countOnly && (options.firstMove || options.moveCount)) {
        arguments.refuse(Solve::tr("--count lists no moves, so it does not go with --from or --moves."));
    }
    return options;
}

} // namespace

ExitCode solve(Arguments& arguments) {
    arguments.addOperand("[FILE]", Solve::tr("The puzzle. Without it, or with -, standard input is read."));
    arguments.addPuzzleOption();
    arguments.addOption("routes", {}, Solve::tr("also print the meeting square and each piece's route."),
                        {PuzzleId::Knights});
    arguments.addOption("time-limit", "SECONDS", Solve::tr("how long to search. The default is 10."),
                        {PuzzleId::Links});
    arguments.addOption("count", {}, Solve::tr("print only the number of moves."), {PuzzleId::Hanoi});
    arguments.addOption("from", "K", Solve::tr("start with move K, counting from 1."), {PuzzleId::Hanoi});
    arguments.addOption("moves", "N", Solve::tr("print at most N moves."), {PuzzleId::Hanoi});
    arguments.parse();

    const AnswerOptions options = answerOptionsFrom(arguments);
    const AnyPuzzle anyPuzzle = arguments.readPuzzle(arguments.operands().value(0, "-"));
    arguments.refuseOptionsOfOtherPuzzles(idOf(anyPuzzle));
    return std::visit([&options](const auto& puzzle) { return printAnswer(puzzle, options); }, anyPuzzle);
}

} // namespace triptych::app
