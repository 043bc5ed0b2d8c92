#include "app/cli/commands.h"
#include "app/console/console.h"
#include "core/catalog/marker.h"
#include "ui/common/marking/csv.h"
#include "ui/common/files/puzzle_file.h"
#include "ui/common/files/reading.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/faults.h"

namespace triptych::app {
namespace {

struct Check {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Check)
};

} // namespace

ExitCode check(Arguments& arguments) {
    arguments.addOperand("PUZZLE", Check::tr("The task's input, or - for standard input."));
    arguments.addOperand("ANSWER", Check::tr("The output to score, or - for standard input."));
    arguments.addPuzzleOption();
    arguments.parse();
    const QString puzzlePath = arguments.operands().at(0);
    const QString answerPath = arguments.operands().at(1);
    const bool answerIsPiped = answerPath == u'-';
    if (answerIsPiped && puzzlePath == u'-') {
        arguments.refuse(Check::tr("Only one of PUZZLE and ANSWER can be standard input."));
    }

    const AnyPuzzle puzzle = arguments.readPuzzle(puzzlePath);
    const auto answer = answerIsPiped ? ui::streamStandardInput() : ui::streamFile(answerPath);
    if (!answer) {
        printLine(ui::scoreText(0) + u'\n' + answer.error());
        return ExitCode::FallsShort;
    }
    const AnyReview review = Marker(puzzle).review(**answer);
    printLine(ui::scoreText(scoreOf(review)));
    if (hasFullMarks(review)) {
        return ExitCode::Success;
    }
    const QString name = answerIsPiped ? ui::standardInputName() : answerPath;
    printLine(ui::located(name, placeOf(review), ui::describe(review, puzzle)));
    return ExitCode::FallsShort;
}

} // namespace triptych::app
