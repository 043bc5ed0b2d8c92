#include "app/cli/commands.h"
#include "app/cli/puzzle_arguments.h"
#include "app/cli/run_arguments.h"
#include "app/console/supervisor.h"
#include "ui/common/files/paths.h"
#include "ui/common/testing/hunt.h"
#include "ui/common/wording/tr.h"

namespace triptych::app {

using ui::HuntReport;

namespace {

using ui::Tr;

QString describeBuildFailure(const ui::BuildFailure& failure) {
    switch (failure.kind) {
    case ui::BuildFailure::Kind::Rejected:
        return failure.message + "\n\n" + ui::nameOf(ui::TestVerdict::DoesNotCompile) + u'.';
    case ui::BuildFailure::Kind::NoCompiler:
        return failure.message + u'\n' + Tr::tr("The option for its path is --compiler NAME=PATH.");
    case ui::BuildFailure::Kind::Other:
        break;
    }
    return failure.message;
}

HuntReport huntWithProgress(const Arguments& arguments, const ui::PuzzleDescription& puzzle) {
    const QString path = ui::diskPath(arguments.operands().first());
    Supervisor supervisor;
    supervisor.start();
    ui::HuntOptions options{.seed = seedFrom(arguments).value_or(1),
                            .isExtended = arguments.has("extended"),
                            .stop = supervisor.stopToken()};
    options.budget = arguments.duration("budget").value_or(options.budget);
    options.onProgress = [&supervisor](const ui::HuntProgress& progress) {
        supervisor.showProgress([progress] { return progress.text(); });
    };
    const ui::RunSettings settings = runSettingsFrom(arguments);
    options.limits = settings.limitsFor(puzzle);

    supervisor.showProgress([] { return Tr::tr("Compiling"); });
    const auto program = ui::StudentProgram::build(path, settings, options.stop);
    supervisor.exitIfInterrupted();
    if (!program) {
        throw Exit{.message = describeBuildFailure(program.error())};
    }
    auto report = ui::hunt(puzzle, *program, ui::fileNamesFor(path) + settings.fileNames, options);
    supervisor.exitIfInterrupted();
    return orExit(std::move(report));
}

void remarkOnAnswer(const QString& heading, const QByteArray& answer) {
    constexpr int linesShown = 15;
    const QString excerpt = ui::excerptOf(answer, linesShown);
    remark(heading + (excerpt.contains(u'\n') ? u'\n' : u' ') +
           (excerpt.isEmpty() ? Tr::tr("(nothing)") : excerpt));
}

void reportFailure(const ui::FoundFailure& failure) {
    print(failure.puzzle.input());
    remark(u'\n' + ui::nameOf(failure.result.verdict) + ". " +
           ui::excerptOf(failure.result.reason.toUtf8(), 20));
    remarkOnAnswer(Tr::tr("Your answer:"), failure.result.output);
    remarkOnAnswer(Tr::tr("A right answer:"), QByteArray::fromStdString(failure.rightAnswer));
    if (failure.cause) {
        remark(u'\n' + failure.cause->sentence);
    }
}

} // namespace

ExitCode test(Arguments& arguments) {
    arguments.addOperand("PROGRAM", Tr::tr("A .cpp, .pas or .py file, or an executable."));
    arguments.addOption("puzzle", "NAME", puzzleChoices() + u' ' + Tr::tr("It is required."));
    arguments.addOption("budget", "SECONDS",
                        Tr::tr("How long to look for a failing input. The default is 20."));
    arguments.addOption("seed", "N", Tr::tr("Another seed tries other inputs. The default is 1."));
    arguments.addOption("extended", {}, Tr::tr("Also try inputs that only Triptych's own rules cover."));
    addRunOptions(arguments);
    arguments.parse();
    if (!arguments.has("puzzle")) {
        arguments.refuse(Tr::tr("--puzzle is missing.") + u' ' + puzzleChoices());
    }

    const HuntReport report = huntWithProgress(arguments, puzzleNamed(arguments, arguments.text("puzzle")));
    report.failure ? reportFailure(*report.failure)
                   : remark(report.summary().join(u'\n') + "\n\n" + report.tallies());
    return report.failure ? ExitCode::FallsShort : ExitCode::Success;
}

} // namespace triptych::app
