#include "app/cli/commands.h"
#include "app/cli/puzzle_arguments.h"
#include "app/console/console.h"
#include "core/common/error_code.h"
#include "ui/common/files/paths.h"
#include "ui/common/files/reading.h"
#include "ui/common/marking/csv.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/tr.h"

#include <QFileInfo>

namespace triptych::app {
namespace {

using ui::Tr;

} // namespace

ExitCode check(Arguments& arguments) {
    arguments.addOperand("PUZZLE", Tr::tr("The task's input, or - for standard input."));
    arguments.addOperand("ANSWER", Tr::tr("The output to score, or - for standard input."));
    addReadingOptions(arguments);
    arguments.parse();
    const QString puzzlePath = arguments.operands().at(0);
    const QString answerPath = arguments.operands().at(1);
    const bool answerIsPiped = answerPath == u'-';
    if (answerIsPiped && puzzlePath == u'-') {
        arguments.refuse(Tr::tr("Only one of PUZZLE and ANSWER can be standard input."));
    }

    const ui::AnyPuzzle puzzle = readPuzzle(arguments, puzzlePath);
    const auto answer = answerIsPiped ? ui::streamStandardInput() : ui::streamFile(answerPath);
    if (!answer) {
        // Handing in nothing earns 0. A file that is there but cannot be read earns no mark at all.
        if (const QFileInfo file(ui::diskPath(answerPath));
            answerIsPiped || (file.exists() && !file.isDir())) {
            throw Exit{.message = answer.error()};
        }
        printLine(ui::scoreText(0) + u'\n' + answer.error());
        return ExitCode::FallsShort;
    }
    const ui::Judgement judgement = puzzle.checker()(**answer);
    const QString name = answerIsPiped ? ui::standardInputName() : answerPath;
    if ((*answer)->bad()) {
        throw Exit{ExitCode::Unusable, ui::describe(Error{ErrorCode::ReadFailed}, name)};
    }
    printLine(ui::scoreText(judgement.score));
    if (judgement.score == puzzle.description->fullMarks()) {
        return ExitCode::Success;
    }
    printLine(ui::located(name, judgement.place, judgement.fault));
    return ExitCode::FallsShort;
}

} // namespace triptych::app
