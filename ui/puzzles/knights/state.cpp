#include "ui/puzzles/knights/state.h"

#include "core/knights/checker.h"
#include "core/knights/format.h"
#include "core/knights/rounds.h"
#include "ui/puzzles/knights/words.h"
#include "ui/view/saved_attempt.h"

namespace triptych::ui::knights {

Plan::Plan(const Position& start, Solution found) : solution(std::move(found)), timeline(start) {
    if (solution.gathering) {
        timeline.append(*solution.gathering);
    }
}

KnightsState::KnightsState(const Puzzle& puzzle)
    : BasicState(puzzle, Timeline(startOf(puzzle))),
      m_unsolved(std::make_shared<const Plan>(startOf(puzzle), Solution())) {}

std::optional<Cell> KnightsState::chosenSquare() const {
    return settings.square || !plan().gathering() ? settings.square : plan().gathering()->meeting;
}

Settings KnightsState::settingsFor(const Puzzle& other) const {
    return settingsFrom(toJson(settings), other);
}

QString KnightsState::explanation() const {
    return plan().gathering() ? Words::sum(*plan().gathering()) : result().detail;
}

QString KnightsState::input() const {
    return QString::fromStdString(writePuzzle(*board));
}

SavedState KnightsState::saved() const {
    return {.input = input(),
            .attempt = attemptToJson(attempt, [](const Timeline& line) { return toJson(line); }),
            .settings = toJson(settings)};
}

void KnightsState::solve(const std::stop_token& stop, const std::function<void(StatePointer)>& report) const {
    if (Solution found = triptych::knights::solve(*board, stop); found.outcome != Outcome::Cancelled) {
        report(with([&](KnightsState& next) {
            next.solution = std::make_shared<const Plan>(start(), std::move(found));
        }));
    }
}

Headline KnightsState::result() const {
    if (const Gathering* gathering = plan().gathering()) {
        return {Words::result(gathering->moves, gathering->meeting), Words::kingsWay(start(), *gathering)};
    }
    if (solution) {
        return Words::cannotGather(*solution->solution.obstacle);
    }
    if (solving) {
        return {tr("Solving…")};
    }
    return {tr("Stopped"), tr("The search was stopped before it had the answer."), Tone::Warning};
}

QString KnightsState::outputPreview() const {
    if (!solution) {
        return {};
    }
    return QString::number(plan().gathering() ? plan().gathering()->moves : cannotGather) + u'\n';
}

tl::expected<OutputWriter, QString> KnightsState::output() const {
    if (!solution) {
        return tl::unexpected(tr("The puzzle has not been solved yet."));
    }
    return [text = outputPreview().toStdString()](const auto& sink) { sink(text); };
}

StatePointer KnightsState::followingSolution(StepNumber step) const {
    Timeline line = plan().timeline;
    const auto kept = static_cast<int>(std::min<StepNumber>(step, line.length()));
    if (settings.together) {
        line = Rounds(line).firstRounds(kept);
    } else {
        line.truncate(kept);
    }
    return with([&](KnightsState& next) { next.attempt = Attempt(std::move(line)); });
}

QString KnightsState::resultOf(const Timeline& line) const {
    return isGathered(line.stateAt(line.length())) ? tr("gathered") : QString();
}

Controls KnightsState::controls() const {
    if (solution || solving) {
        return {};
    }
    return {{"solve", tr("Solve"), tr("Search for the answer again"),
             Button{[] { return Edit{.solveAgain = true}; }, true}}};
}

} // namespace triptych::ui::knights
