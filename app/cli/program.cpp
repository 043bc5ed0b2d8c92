#include "app/cli/commands.h"
#include "app/cli/puzzle_arguments.h"
#include "app/console/console.h"
#include "ui/common/programs/listing.h"
#include "ui/common/wording/tr.h"

namespace triptych::app {
namespace {

using ui::Tr;

} // namespace

ExitCode program(Arguments& arguments) {
    arguments.addOperand("PUZZLE", puzzleChoices());
    arguments.addOption("language", "NAME", Tr::tr("cpp, pascal or python. The default is cpp."));
    arguments.parse();

    const ui::PuzzleDescription& puzzle = puzzleNamed(arguments, arguments.operands().first());
    const QString name = arguments.has("language") ? arguments.text("language") : "cpp";
    const std::optional<ui::CodeLanguage> language = ui::codeLanguageFromId(name.toLower());
    const QString source = language ? ui::modelProgram(puzzle.id(), *language) : QString();
    if (source.isEmpty()) {
        arguments.refuse(Tr::tr("There is no program in “%1”. Choose cpp, pascal or python.").arg(name));
    }
    print(source.toStdString());
    return ExitCode::Success;
}

} // namespace triptych::app
