#include "app/cli/commands.h"
#include "app/cli/puzzle_arguments.h"
#include "app/console/supervisor.h"
#include "ui/common/files/paths.h"
#include "ui/common/testing/test_set.h"
#include "ui/common/wording/tr.h"

namespace triptych::app {
namespace {

using ui::Tr;

} // namespace

ExitCode makeTests(Arguments& arguments) {
    arguments.addOperand("PUZZLE", puzzleChoices());
    arguments.addOperand("FOLDER",
                         Tr::tr("The task's folder. Its own name is the NAME of NAME.INP and NAME.OUT."));
    arguments.addOption("seed", "N", Tr::tr("Another seed gives other tests. The default is 1."));
    arguments.addOption("count", "N", Tr::tr("How many tests. The default suits the puzzle."));
    arguments.parse();

    const ui::PuzzleDescription& puzzle = puzzleNamed(arguments, arguments.operands().at(0));
    Supervisor supervisor;
    supervisor.start();
    const ui::TestSetOptions options{
        .seed = seedFrom(arguments).value_or(1),
        .count = arguments.count("count", 1, ui::maxTestSetSize, ui::usualTestSetSize(puzzle)),
        .stop = supervisor.stopToken()};
    auto list = ui::writeTestSet(puzzle, ui::diskPath(arguments.operands().at(1)), options);
    if (!list) {
        supervisor.exitIfInterrupted();
    }
    printLine(orExit(std::move(list)).join(u'\n'));
    return ExitCode::Success;
}

} // namespace triptych::app
