#include "app/cli/commands.h"
#include "app/console/console.h"
#include "ui/common/files/saving.h"
#include "ui/common/marking/csv.h"
#include "ui/puzzles/descriptions.h"

namespace triptych::app {
namespace {

struct MarkCommand {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::MarkCommand)
};

ui::MarkSheet markWithProgress(const QString& tests, const QString& answers) {
    ProgressLine progress;
    const auto show = [&progress](int done, int total) {
        progress.show(MarkCommand::tr("Marking test %1 of %2.").arg(done + 1).arg(total));
    };
    return orExit(ui::markFolders(tests, answers, ui::puzzleDescriptions(), {.onProgress = show}));
}

} // namespace

ExitCode mark(Arguments& arguments) {
    arguments.addOperand("TESTS", MarkCommand::tr("A folder of inputs: .inp, .in or .txt."));
    arguments.addOperand(
        "ANSWERS",
        MarkCommand::tr("A folder that holds one folder of outputs for each student: .out or .txt."));
    arguments.addOption("output", "FILE", MarkCommand::tr("Save the table there instead of printing it."));
    arguments.parse();

    const ui::MarkSheet sheet = markWithProgress(arguments.operands().at(0), arguments.operands().at(1));
    for (const QString& reason : sheet.leftOut) {
        remark(MarkCommand::tr("Left out: %1").arg(reason));
    }
    const QByteArray csv = ui::toCsv(sheet);
    if (!arguments.has("output")) {
        print(csv.toStdString());
    } else if (const auto saved = ui::saveFile(arguments.text("output"), csv); !saved) {
        throw Exit{.message = saved.error()};
    }
    return sheet.leftOut.isEmpty() ? ExitCode::Success : ExitCode::FallsShort;
}

} // namespace triptych::app
