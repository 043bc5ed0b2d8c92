#include "app/cli/answer_output.h"
#include "app/cli/commands.h"
#include "app/cli/puzzle_arguments.h"
#include "ui/common/wording/tr.h"

namespace triptych::app {
namespace {

using ui::Tr;

std::vector<ui::FileResult<ui::AnyPuzzle>> puzzlesToSolve(const Arguments& arguments) {
    const QString path = arguments.operands().value(0, "-");
    if (!arguments.has("all")) {
        return {readPuzzle(arguments, path)};
    }
    if (arguments.has("number")) {
        arguments.refuse(Tr::tr("Choose --number or --all, not both."));
    }
    return readAllPuzzles(arguments, path);
}

} // namespace

ExitCode solve(Arguments& arguments) {
    arguments.addOperand("[FILE]", Tr::tr("The puzzle. Without it, or with -, standard input is read."));
    addReadingOptions(arguments);
    arguments.addOption("all", {},
                        Tr::tr("Solve every puzzle in the file, with a blank line between answers."));
    const PuzzleOptions puzzleOptions(arguments, &ui::PuzzleDescription::solveOptions);
    arguments.parse();

    const std::vector<ui::FileResult<ui::AnyPuzzle>> puzzles = puzzlesToSolve(arguments);
    QList<const ui::PuzzleDescription*> descriptions;
    for (const auto& puzzle : puzzles) {
        if (puzzle && !descriptions.contains(puzzle->description)) {
            descriptions += puzzle->description;
        }
    }
    if (descriptions.isEmpty()) {
        throw Exit{.message = puzzles.front().error()};
    }
    puzzleOptions.refuseAllButThoseOf(descriptions);

    std::vector<PendingAnswer> answers;
    answers.reserve(puzzles.size());
    for (const auto& puzzle : puzzles) {
        answers.push_back(puzzle.map([&arguments](const ui::AnyPuzzle& any) {
            return any.description->printer(any.board, arguments);
        }));
    }
    return printAnswers(answers);
}

} // namespace triptych::app
