#include "app/cli/commands.h"
#include "app/cli/run_arguments.h"
#include "app/console/supervisor.h"
#include "ui/common/files/paths.h"
#include "ui/common/marking/csv.h"
#include "ui/common/marking/marking.h"
#include "ui/common/marking/xlsx.h"
#include "ui/common/wording/tr.h"
#include "ui/puzzles/descriptions.h"

#include <QDir>

namespace triptych::app {

using ui::MarkSheet;

namespace {

using ui::Tr;

MarkSheet markWithProgress(const Arguments& arguments) {
    Supervisor supervisor;
    supervisor.start();
    const auto show = [&supervisor](int done, int total) {
        supervisor.showProgress(
            [percent = 100 * done / total] { return Tr::tr("marking, %1% done").arg(percent); });
    };
    const ui::MarkingOptions options{
        .stop = supervisor.stopToken(),
        .onProgress = show,
        .running = arguments.has("run") ? std::optional(runSettingsFrom(arguments)) : std::nullopt};
    auto sheet = ui::markFolders(ui::diskPath(arguments.operands().at(0)),
                                 ui::diskPath(arguments.operands().at(1)), ui::puzzleDescriptions(), options);
    supervisor.exitIfInterrupted();
    return orExit(std::move(sheet));
}

} // namespace

ExitCode mark(Arguments& arguments) {
    arguments.addOperand(
        "TESTS", Tr::tr("A folder of inputs (.inp, .in or .txt), or Themis's folder of one task or of all."));
    arguments.addOperand(
        "ANSWERS",
        Tr::tr("A folder that holds one folder for each student, with outputs (.out or .txt) or programs."));
    arguments.addOption("output", "FILE",
                        Tr::tr("Save the table there, as .xlsx or else CSV, instead of printing it."));
    arguments.addOption("run", {},
                        Tr::tr("Compile and run the students' programs. Without it nothing is run."));
    const QStringList runOptions = addRunOptions(arguments);
    arguments.parse();
    for (const QString& option : runOptions) {
        if (arguments.has(option) && !arguments.has("run")) {
            arguments.refuse(Tr::tr("--%1 goes only with --run.").arg(option));
        }
    }
    const QString output = arguments.has("output") ? arguments.text("output") : "-";
    // Running a class takes minutes, which a slip in this name must not waste.
    if (const QString folder = QFileInfo(ui::diskPath(output)).path(); !QFileInfo(folder).isDir()) {
        throw Exit{.message = Tr::tr("The table cannot be saved: there is no folder “%1”.")
                                  .arg(QDir::toNativeSeparators(folder))};
    }

    const MarkSheet sheet = markWithProgress(arguments);
    for (const QString& doubt : sheet.doubts) {
        remark(doubt);
    }
    for (const QString& reason : sheet.leftOut) {
        remark(Tr::tr("Left out: %1").arg(reason));
    }
    if (output == u'-') {
        print(ui::toCsv(sheet).toStdString());
    } else {
        orExit(ui::saveMarkSheet(sheet, output));
    }
    return sheet.leftOut.isEmpty() ? ExitCode::Success : ExitCode::FallsShort;
}

} // namespace triptych::app
