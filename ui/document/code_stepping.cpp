#include "ui/document/code_stepping.h"

#include "ui/document/session.h"

#include <algorithm>

namespace triptych::ui {

namespace {

int lineCount(const CodeTrace& code, StepNumber step) {
    return static_cast<int>(code.linesOf(step).size());
}

/// Step 0 has no lines to step through: it is where the timeline starts.
void seekLine(Session& session, StepNumber step, int index) {
    const bool endsStep = step == 0 || index + 1 >= lineCount(*session.view().code, step);
    session.player().seekLine(endsStep ? step : step - 1, endsStep ? 0 : index + 1);
}

/// Searches a bounded stretch, since a timeline may have 3^64 steps.
bool seekFirstOf(Session& session, const QStringList& markers, StepNumber first, int firstIndex) {
    constexpr int mostStepsSearched = 20'000;
    const StepNumber last = std::min(session.player().length(), first + mostStepsSearched);
    for (StepNumber step = first; step <= last; ++step) {
        const QStringList lines = session.view().code->linesOf(step);
        for (int index = step == first ? firstIndex : 0; index < lines.size(); ++index) {
            if (markers.contains(lines[index])) {
                seekLine(session, step, index);
                return true;
            }
        }
    }
    return false;
}

} // namespace

CodePosition positionAt(const CodeTrace& code, Moment moment) {
    const QStringList lines = code.linesOf(moment.shownStep());
    auto index = static_cast<int>(lines.size()) - 1;
    if (moment.line > 0) {
        index = std::min(index, moment.line - 1);
    } else if (moment.fraction > 0) {
        index = std::min(index, static_cast<int>(moment.fraction * static_cast<double>(lines.size())));
    }
    return {moment.shownStep(), index, lines.value(index)};
}

VariableChange variablesAt(const CodeTrace& code, Moment moment) {
    const auto after = [&code](const CodePosition& position) {
        return code.variablesAfter(position.step, std::max(position.index, 0));
    };
    const CodePosition position = positionAt(code, moment);
    const Moment earlier = moment.line > 0 ? Moment{moment.step, 0, moment.line - 1}
                                           : Moment{std::max<StepNumber>(position.step - 1, 0)};
    return {after(position), after(positionAt(code, earlier))};
}

void stepLineForward(Session& session) {
    const Moment moment = session.moment();
    if (session.view().code && moment.step < session.player().length()) {
        seekLine(session, moment.step + 1, moment.line);
    }
}

void stepLineBack(Session& session) {
    const Moment moment = session.moment();
    if (!session.view().code) {
        return;
    }
    if (moment.shownStep() > moment.step) {
        session.player().seekLine(moment.step, std::max(moment.line - 1, 0));
    } else if (moment.step > 0) {
        session.player().seekLine(moment.step - 1,
                                  std::max(lineCount(*session.view().code, moment.step) - 1, 0));
    }
}

void runToLine(Session& session, const QStringList& markers) {
    if (!session.view().code) {
        return;
    }
    const CodePosition here = positionAt(*session.view().code, session.moment());
    if (!seekFirstOf(session, markers, here.step, here.index + 1) && !seekFirstOf(session, markers, 0, 0)) {
        session.announce(Session::tr("This view does not reach that line from here."), Tone::Warning);
    }
}

} // namespace triptych::ui
