#pragma once

#include "ui/paint/canvas.h"
#include "ui/view/code_trace.h"

/// Moving through a view's code line by line, within the steps of its timeline.
namespace triptych::ui {

class Session;

/// The line of code that ran last.
struct CodePosition {
    StepNumber step = 0;
    /// Into `linesOf(step)`, or -1 when that is empty.
    int index = -1;
    QString marker{};

    friend bool operator==(const CodePosition&, const CodePosition&) = default;
};

/// While a step is animated, this runs through its lines.
[[nodiscard]] CodePosition positionAt(const CodeTrace& code, Moment moment);

struct VariableChange {
    std::vector<Variable> now;
    /// One line earlier when stepping by lines, and otherwise one step earlier.
    std::vector<Variable> before;
};

[[nodiscard]] VariableChange variablesAt(const CodeTrace& code, Moment moment);

// These do nothing in a view without code.
void stepLineForward(Session& session);
void stepLineBack(Session& session);
/// Goes to where a line with one of these markers next runs, or else first ran. Says so if it finds none.
void runToLine(Session& session, const QStringList& markers);

} // namespace triptych::ui
