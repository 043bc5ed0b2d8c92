#pragma once

#include "ui/common/puzzle/puzzle_description.h"
#include "ui/view/puzzle_view.h"

namespace triptych::ui {

enum class Mode { Watch, Try, Predict, Edit, Review };

/// A puzzle has one view each for Try, Edit and Review, and one or more questions for Predict.
/// Its first view is the solution; the other Watch views make up the Why panel.
struct ViewInfo {
    /// Saved in files: "watch", "try", "edit", "review", and names of the puzzle's own for the rest.
    QString id;
    Mode mode = Mode::Watch;
    PuzzleView (*make)() = nullptr;
    /// Needed for Why views and questions.
    QString title{};
    /// One or two sentences in the panel: what this shows, or how to use it by mouse and by keys.
    QString blurb{};
    /// For a Why view: the algorithm's time and memory, and what they come to at the task's limits.
    QString cost{};
};

struct Example {
    QString title;
    /// A resource, such as ":/examples/hanoi/task.txt".
    QString path;
};

/// The task as an olympiad paper states it. All of it is plain text.
struct Statement {
    /// A few short lines, one for each rule.
    QStringList rules;
    QString input{};
    QString output{};
    QString limits{};
    QString exampleInput{};
    QString exampleOutput{};
    QString explanation{};
    QString scoring{};
};

struct KeyHelp {
    QString keys;
    QString meaning;
};

enum class DamagedPart { Solution, Attempt };
/// Why a saved state cannot be read: an error in its input, or a part that does not fit that input.
using StateFault = std::variant<Error, DamagedPart>;

/// All that the shell knows of a puzzle. It has no state, so any thread may use it.
class PuzzleKind {
public:
    virtual ~PuzzleKind() = default;

    [[nodiscard]] virtual const PuzzleDescription& description() const = 0;
    /// Its lesson is the resource ":/lessons/ID.triptych".
    [[nodiscard]] QString id() const { return description().id(); }
    [[nodiscard]] QString title() const { return description().title(); }

    [[nodiscard]] virtual Statement statement() const = 0;
    [[nodiscard]] virtual std::vector<ViewInfo> views() const = 0;
    [[nodiscard]] virtual std::vector<KeyHelp> keyHelp() const = 0;
    /// Where an answer is only a number, its review has nothing but the solution to play.
    [[nodiscard]] virtual bool reviewPlaysSolution() const { return false; }

    /// The first is the task's own, on which the window opens.
    [[nodiscard]] virtual std::vector<Example> examples() const = 0;

    [[nodiscard]] virtual QString blankInput() const = 0;
    /// One entry for each level of the ladder, easiest first: the new idea that it brings, or nothing.
    [[nodiscard]] virtual QStringList levelIdeas() const { return {}; }
    /// Levels count from 0. It may be slow, so it runs on another thread; after a stop it may be empty.
    [[nodiscard]] virtual QString levelInput(int /*level*/, const std::stop_token& /*stop*/) const {
        return {};
    }

    /// Checks everything, since it may come from a file, and solves nothing slow. Settings that do not fit
    /// the puzzle are ignored.
    [[nodiscard]] virtual tl::expected<StatePointer, StateFault> read(const SavedState& saved) const = 0;
    /// The puzzle's own keys, such as "settings.triangle", so that a misspelt one can be reported.
    [[nodiscard]] virtual QStringList savedKeys() const = 0;

protected:
    [[nodiscard]] Example example(const QString& caption, const QString& name) const {
        return {caption, QStringLiteral(":/examples/%1/%2.txt").arg(id(), name)};
    }
};

} // namespace triptych::ui
