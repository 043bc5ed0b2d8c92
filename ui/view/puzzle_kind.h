#pragma once

#include "ui/view/workbench.h"

#include <QMap>

namespace triptych::ui {

enum class Mode { Watch, Try, Predict, Edit, Review };

/// A puzzle has one view each for Try, Edit and Review, and one or more questions for Predict.
/// Its first view is the solution; the other Watch views make up the Why panel.
struct View {
    /// Saved in files: "watch", "try", "edit", "review", and names of the puzzle's own for the rest.
    QString id;
    Mode mode = Mode::Watch;
    /// Needed for Why views and questions.
    QString title{};
    /// One or two sentences in the panel: what this shows, or how to use it by mouse and by keys.
    QString blurb{};
};

struct Example {
    QString title;
    /// A resource, such as ":/examples/hanoi/task.txt".
    QString path;
};

/// A number, or with `choices` an index into them, that shapes a random puzzle.
struct RandomOption {
    /// Also a name on the command line, such as "rows".
    QString id;
    QString label;
    int usual = 0;
    int minimum = 0;
    int maximum = 0;
    QStringList choices{};
};

/// A value for every `RandomOption`, by its id.
using RandomShape = QMap<QString, int>;

struct KeyHelp {
    QString keys;
    QString meaning;
};

/// All that the shell knows of a puzzle. It has no state, so any thread may use it.
class PuzzleKind {
public:
    virtual ~PuzzleKind() = default;

    /// As on the command line. Its lesson is the resource ":/lessons/ID.triptych".
    [[nodiscard]] virtual QString id() const = 0;
    [[nodiscard]] virtual QString title() const = 0;
    /// A few plain lines, a rule each.
    [[nodiscard]] virtual QStringList rules() const = 0;
    [[nodiscard]] virtual std::vector<View> views() const = 0;
    [[nodiscard]] virtual std::vector<KeyHelp> keyHelp() const = 0;
    /// The first is the task's own, on which the window opens.
    [[nodiscard]] virtual std::vector<Example> examples() const = 0;

    [[nodiscard]] virtual QString blankInput() const = 0;
    [[nodiscard]] virtual std::vector<RandomOption> randomOptions() const = 0;
    /// The same puzzle as `triptych-cli generate` gives, or why there is none of this shape.
    [[nodiscard]] virtual tl::expected<QString, QString> randomInput(const RandomShape& shape, quint64 seed,
                                                                     const std::stop_token& stop) const = 0;

    [[nodiscard]] virtual std::unique_ptr<Workbench> makeWorkbench(Host& host) const = 0;
};

} // namespace triptych::ui
