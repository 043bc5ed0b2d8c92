#include "app/cli/commands.h"
#include "app/cli/puzzle_arguments.h"
#include "app/console/console.h"
#include "ui/common/puzzle/recognition.h"
#include "ui/common/wording/tr.h"

#include <array>

namespace triptych::app {
namespace {

using ui::Tr;

} // namespace

ExitCode generate(Arguments& arguments) {
    arguments.addOperand("PUZZLE", puzzleChoices());
    arguments.addOption("seed", "N", Tr::tr("Any whole number. It is required."));
    const PuzzleOptions puzzleOptions(arguments, &ui::PuzzleDescription::generateOptions);
    arguments.parse();

    const ui::PuzzleDescription& puzzle = puzzleNamed(arguments, arguments.operands().first());
    puzzleOptions.refuseAllButThoseOf({&puzzle});
    const auto seed = seedFrom(arguments);
    if (!seed) {
        arguments.refuse(Tr::tr("--seed is missing. Any whole number will do."));
    }
    const auto input = puzzle.randomInput(puzzle.shapeFrom(arguments), *seed, {});
    if (!input) {
        throw Exit{ExitCode::FallsShort, input.error()};
    }
    const std::string text = input->toStdString();
    print(text);
    const QString departure =
        puzzle.departureFromTask(ui::readAnyPuzzle(text, std::array{&puzzle}).value().board);
    if (!departure.isEmpty()) {
        remark(departure);
    }
    return ExitCode::Success;
}

} // namespace triptych::app
