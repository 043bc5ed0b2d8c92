#include "app/cli/puzzle_arguments.h"

#include "app/console/exit_code.h"
#include "core/text/collection.h"
#include "core/text/puzzle_text.h"
#include "ui/common/files/reading.h"
#include "ui/common/puzzle/recognition.h"
#include "ui/common/running/parallel.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/tr.h"
#include "ui/puzzles/descriptions.h"

#include <QDir>

#include <algorithm>
#include <limits>

namespace triptych::app {

using ui::AnyPuzzle;
using ui::PuzzleDescription;

namespace {

using ui::Tr;

QString allPuzzleIds() {
    QStringList ids;
    for (const PuzzleDescription* puzzle : ui::puzzleDescriptions()) {
        ids += puzzle->id();
    }
    return ids.join(", ");
}

std::vector<const PuzzleDescription*> candidatePuzzles(const Arguments& arguments) {
    if (arguments.has("puzzle")) {
        return {&puzzleNamed(arguments, arguments.text("puzzle"))};
    }
    const ui::PuzzleDescriptions all = ui::puzzleDescriptions();
    return {all.begin(), all.end()};
}

std::string textOf(const QString& path) {
    return orExit(path == u'-' ? ui::readStandardInput() : ui::readFile(path));
}

QString shownNameOf(const QString& path) {
    return path == u'-' ? ui::standardInputName() : QDir::toNativeSeparators(path);
}

ui::FileResult<AnyPuzzle> puzzleIn(const PuzzlePart& part, ui::PuzzleDescriptions candidates,
                                   const QString& path) {
    return readPuzzleText(part.text, part.firstLine)
        .and_then([candidates](const PuzzleText& text) { return ui::parseAnyPuzzle(text, candidates); })
        .map_error([&path](const Error& error) { return ui::describe(error, shownNameOf(path)); });
}

} // namespace

QString puzzleChoices() {
    return Tr::tr("One of: %1.").arg(allPuzzleIds());
}

const PuzzleDescription& puzzleNamed(const Arguments& arguments, const QString& name) {
    const PuzzleDescription* puzzle = ui::puzzleDescription(name.toLower());
    if (!puzzle) {
        arguments.refuse(Tr::tr("There is no puzzle “%1”. Choose one of: %2.").arg(name, allPuzzleIds()));
    }
    return *puzzle;
}

void addReadingOptions(Arguments& arguments) {
    arguments.addOption("puzzle", "NAME",
                        puzzleChoices() + u' ' + Tr::tr("By default it is told from the text."));
    arguments.addOption("number", "K", Tr::tr("Of a file that holds several puzzles, take the Kth."));
}

AnyPuzzle readPuzzle(const Arguments& arguments, const QString& path) {
    const auto candidates = candidatePuzzles(arguments);
    const std::optional<StepNumber> number = arguments.number("number", 1);
    if (!number) {
        return orExit(puzzleIn({textOf(path)}, candidates, path));
    }
    const std::vector<PuzzlePart> parts = splitPuzzles(textOf(path));
    if (*number > parts.size()) {
        arguments.refuse(Tr::tr("--number is past the end: %1 holds %n puzzle(s).", nullptr,
                                static_cast<int>(parts.size()))
                             .arg(shownNameOf(path)));
    }
    return orExit(puzzleIn(parts[static_cast<std::size_t>(*number - 1)], candidates, path));
}

std::vector<ui::FileResult<AnyPuzzle>> readAllPuzzles(const Arguments& arguments, const QString& path) {
    const auto candidates = candidatePuzzles(arguments);
    const std::vector<PuzzlePart> parts = splitPuzzles(textOf(path));
    std::vector<ui::FileResult<AnyPuzzle>> puzzles(parts.size());
    ui::forEachInParallel(static_cast<int>(parts.size()),
                          [&](int index) { puzzles[index] = puzzleIn(parts[index], candidates, path); });
    return puzzles;
}

std::optional<quint64> seedFrom(const Arguments& arguments) {
    const auto seed = arguments.number("seed", 0, std::numeric_limits<quint64>::max());
    return seed ? std::optional(static_cast<quint64>(*seed)) : std::nullopt;
}

PuzzleOptions::PuzzleOptions(Arguments& arguments, OptionsOf optionsOf) : m_arguments(arguments) {
    for (const PuzzleDescription* puzzle : ui::puzzleDescriptions()) {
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

void PuzzleOptions::refuseAllButThoseOf(const QList<const PuzzleDescription*>& puzzles) const {
    for (const Option& option : m_options) {
        const auto takesIt = [&option](const PuzzleDescription* puzzle) {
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
