#include "app/cli/puzzle_arguments.h"

#include "app/console/exit_code.h"
#include "ui/common/files/reading.h"
#include "ui/common/puzzle/recognition.h"
#include "ui/common/wording/errors.h"
#include "ui/puzzles/descriptions.h"

#include <QDir>

#include <algorithm>

namespace triptych::app {
namespace {

struct PuzzleArguments {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::PuzzleArguments)
};

QString allPuzzleIds() {
    QStringList ids;
    for (const ui::PuzzleDescription* puzzle : ui::puzzleDescriptions()) {
        ids += puzzle->id();
    }
    return ids.join(", ");
}

std::vector<const ui::PuzzleDescription*> candidatePuzzles(const Arguments& arguments) {
    if (arguments.has("puzzle")) {
        return {&puzzleNamed(arguments, arguments.text("puzzle"))};
    }
    const ui::PuzzleDescriptions all = ui::puzzleDescriptions();
    return {all.begin(), all.end()};
}

} // namespace

QString puzzleChoices() {
    return PuzzleArguments::tr("One of: %1.").arg(allPuzzleIds());
}

const ui::PuzzleDescription& puzzleNamed(const Arguments& arguments, const QString& name) {
    const ui::PuzzleDescription* puzzle = ui::puzzleDescription(name.toLower());
    if (!puzzle) {
        arguments.refuse(
            PuzzleArguments::tr("There is no puzzle “%1”. Choose one of: %2.").arg(name, allPuzzleIds()));
    }
    return *puzzle;
}

void addPuzzleOption(Arguments& arguments) {
    arguments.addOption("puzzle", "NAME",
                        puzzleChoices() + u' ' + PuzzleArguments::tr("By default it is told from the text."));
}

ui::AnyPuzzle readPuzzle(const Arguments& arguments, const QString& path) {
    const auto candidates = candidatePuzzles(arguments);
    const bool isPiped = path == u'-';
    const std::string bytes = orExit(isPiped ? ui::readStandardInput() : ui::readFile(path));
    return orExit(ui::readAnyPuzzle(bytes, candidates).map_error([&](const Error& error) {
        return ui::describe(error, isPiped ? ui::standardInputName() : QDir::toNativeSeparators(path));
    }));
}

PuzzleOptions::PuzzleOptions(Arguments& arguments, OptionsOf optionsOf) : m_arguments(arguments) {
    for (const ui::PuzzleDescription* puzzle : ui::puzzleDescriptions()) {
        for (const ui::CommandOption& own : (puzzle->*optionsOf)()) {
            auto option = std::ranges::find(m_options, own.name,
                                            [](const Option& each) { return each.declaration.name; });
            if (option == m_options.end()) {
                option = m_options.insert(option, Option{{own.name, own.valueName, {}}});
            }
            option->declaration.help += puzzle->id() + ": " + own.help + u'\n';
            option->puzzles += puzzle->id();
        }
    }
    for (const Option& option : m_options) {
        arguments.addOption(option.declaration.name, option.declaration.valueName,
                            option.declaration.help.trimmed());
    }
}

void PuzzleOptions::refuseAllButThoseOf(const QList<const ui::PuzzleDescription*>& puzzles) const {
    for (const Option& option : m_options) {
        const auto takesIt = [&option](const ui::PuzzleDescription* puzzle) {
            return option.puzzles.contains(puzzle->id());
        };
        if (m_arguments.has(option.declaration.name) && std::ranges::none_of(puzzles, takesIt)) {
            m_arguments.refuse(
                tr("--%1 is for %2, but this puzzle is %3.")
                    .arg(option.declaration.name, option.puzzles.join(", "), puzzles.first()->id()));
        }
    }
}

} // namespace triptych::app
