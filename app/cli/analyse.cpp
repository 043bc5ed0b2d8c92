#include "app/cli/commands.h"
#include "app/console/console.h"
#include "app/console/supervisor.h"
#include "core/links/deduction/analysis.h"
#include "core/links/format.h"
#include "ui/common/files/reading.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/tr.h"
#include "ui/puzzles/links/description/verdict.h"

#include <array>

namespace triptych::app {
namespace {

using ui::Tr;

/// The same in every language.
std::string outputOf(const links::Analysis& analysis, GridSize size) {
    constexpr std::array counts{"none\n", "one\n", "several\n", "unknown\n"};
    std::string output = counts[static_cast<std::size_t>(analysis.count)];
    if (analysis.grading) {
        output += ui::links::gradeIds()[static_cast<int>(analysis.grading->grade())].toStdString() + '\n';
    }
    return analysis.otherCover ? output + links::writeAnswer(*analysis.otherCover, size) : output;
}

} // namespace

ExitCode analyse(Arguments& arguments) {
    arguments.addOperand("[FILE]", Tr::tr("The grid. Without it, or with -, standard input is read."));
    arguments.addOption("time-limit", "SECONDS", Tr::tr("How long to search. The default is 10."));
    arguments.parse();

    links::AnalysisOptions options;
    options.timeLimit = arguments.duration("time-limit").value_or(options.timeLimit);
    const QString path = arguments.operands().value(0, "-");
    const bool isPiped = path == u'-';
    const links::Puzzle grid =
        orExit(links::readPuzzle(orExit(isPiped ? ui::readStandardInput() : ui::readFile(path)))
                   .map_error([&](const Error& error) {
                       return ui::describe(error, isPiped ? ui::standardInputName() : path);
                   }));
    Supervisor supervisor;
    supervisor.start();
    options.stop = supervisor.stopToken();
    const links::Analysis analysis = links::analyse(grid, options);
    print(outputOf(analysis, grid.size));
    remark(ui::links::describeVerdict(analysis) + ". " + ui::links::describeDetail(analysis, grid));
    if (analysis.count != links::CoverCount::Unknown) {
        return ExitCode::Success;
    }
    return supervisor.wasInterrupted() ? ExitCode::Interrupted : ExitCode::OutOfTime;
}

} // namespace triptych::app
