#pragma once

#include "app/console/arguments.h"
#include "ui/common/puzzle/puzzle_description.h"

/// The arguments that name a puzzle, hold one, or belong to one.
namespace triptych::app {

/// Such as "One of: knights, links, hanoi."
[[nodiscard]] QString puzzleChoices();
[[nodiscard]] const ui::PuzzleDescription& puzzleNamed(const Arguments& arguments, const QString& name);

/// Declares `--puzzle` and `--number`, which `readPuzzle` obeys.
void addReadingOptions(Arguments& arguments);
/// Reads the file, or standard input for "-".
[[nodiscard]] ui::AnyPuzzle readPuzzle(const Arguments& arguments, const QString& path);
/// Each puzzle of a file that may hold several, or the fault in its text.
[[nodiscard]] std::vector<ui::FileResult<ui::AnyPuzzle>> readAllPuzzles(const Arguments& arguments,
                                                                        const QString& path);
/// The value of `--seed`, if it is given.
[[nodiscard]] std::optional<quint64> seedFrom(const Arguments& arguments);

/// The options that the puzzles add to one command.
class PuzzleOptions {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::PuzzleOptions)

public:
    using OptionsOf = std::vector<ui::CommandOption> (ui::PuzzleDescription::*)() const;

    /// Declares them. Puzzles may share an option.
    PuzzleOptions(Arguments& arguments, OptionsOf optionsOf);

    void refuseAllButThoseOf(const QList<const ui::PuzzleDescription*>& puzzles) const;

private:
    struct Option {
        ui::CommandOption declaration;
        QStringList puzzles{};
    };

    const Arguments& m_arguments;
    std::vector<Option> m_options;
};

} // namespace triptych::app
