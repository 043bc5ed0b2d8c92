#pragma once

#include "core/common/grid.h"
#include "core/common/step_number.h"

#include <QCoreApplication>

#include <chrono>
#include <functional>
#include <stop_token>

/// What a puzzle's description needs from the command line that asks it to solve or generate.
namespace triptych::ui {

struct CommandOption {
    QString name;
    /// Empty for a switch.
    QString valueName;
    QString help;
};

/// The options that were given. A value that does not fit is refused.
class OptionValues {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::OptionValues)

public:
    virtual ~OptionValues() = default;

    [[nodiscard]] virtual bool has(const QString& name) const = 0;
    [[nodiscard]] virtual QString text(const QString& name) const = 0;
    /// Ends the command as a misuse, by throwing.
    [[noreturn]] virtual void refuse(const QString& sentence) const = 0;

    [[nodiscard]] std::optional<StepNumber> number(const QString& name, StepNumber least,
                                                   StepNumber most = absl::Int128Max()) const;
    [[nodiscard]] int count(const QString& name, int least, int most, int usual) const;
    /// Given in seconds, with a point or a comma.
    [[nodiscard]] std::optional<std::chrono::milliseconds> duration(const QString& name) const;
    /// Given as N or ROWSxCOLUMNS.
    [[nodiscard]] GridSize gridSize(const QString& name, int shortestSide, GridSize usual) const;
    /// `--difficulty`: 1 for easy up to 3 for hard, or 0 if it is not given.
    [[nodiscard]] int difficulty() const;
};

/// Where a solver's answer goes, and how it may run.
class SolveContext {
public:
    virtual ~SolveContext() = default;

    /// The task's output, which is the same in every language.
    virtual void print(std::string_view bytes) = 0;
    /// A line for the person, apart from the output.
    virtual void remark(const QString& line) = 0;
    /// For a search that has a partial answer to give. Once it has reported progress, Ctrl-C requests a stop;
    /// until then Ctrl-C ends the program, and no thread is spent on watching for it.
    [[nodiscard]] virtual std::stop_token stopToken() = 0;
    /// How far the search has come. `wording` is called later, and only if someone watches. Thread-safe.
    virtual void reportProgress(std::function<QString()> wording) = 0;
    /// Whether other puzzles are being solved on the other cores.
    [[nodiscard]] virtual bool sharesCores() const = 0;
};

} // namespace triptych::ui
