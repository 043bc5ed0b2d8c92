#include "core/links/hint_goal.h"

#include "core/links/hint.h"
#include "core/links/scoring.h"

namespace triptych::links {

namespace {

bool agreesWith(const Drawing& drawing, const std::vector<Path>& goal) {
    const auto hint = hintTowards(drawing, goal);
    return !hint || hint->reason != HintReason::TakeBack;
}

/// Gives up paths that must change, one at a time, until the rest can be completed.
Completion completeWithout(const Drawing& drawing, Completion refusal, CompletionOptions options) {
    const auto now = std::chrono::steady_clock::now;
    const auto deadline = now() + options.timeLimit;
    std::vector<Path> kept = drawing.paths();
    while (refusal.outcome == Outcome::Impossible && !refusal.mustChange.empty() && now() < deadline) {
        kept[refusal.mustChange.back()].clear();
        options.timeLimit = std::chrono::ceil<std::chrono::milliseconds>(deadline - now());
        refusal = complete(drawing.puzzle(), kept, options);
    }
    return refusal;
}

} // namespace

HintGoal hintGoalFor(const Drawing& drawing, const std::optional<Solution>& best,
                     const CompletionOptions& options) {
    const Puzzle& puzzle = drawing.puzzle();
    std::vector<Path> known = best ? scoreAnswer(puzzle, best->answer).paths : std::vector<Path>();
    if (best && best->outcome == Outcome::Impossible) {
        return {Prospect::NoFullCover, {}, std::move(known)};
    }
    if (best && best->outcome == Outcome::Solved && agreesWith(drawing, known)) {
        return {Prospect::Completable, {}, std::move(known)};
    }
    Completion completion = complete(puzzle, drawing.paths(), options);
    if (completion.outcome == Outcome::Solved) {
        return {Prospect::Completable, {}, std::move(completion.paths)};
    }
    if (completion.outcome != Outcome::Impossible) {
        return {Prospect::Unknown, {}, std::move(known)};
    }
    Completion rest = completeWithout(drawing, completion, options);
    if (rest.outcome == Outcome::Impossible && rest.mustChange.empty()) {
        return {Prospect::NoFullCover, {}, std::move(known)};
    }
    return {Prospect::MustChange, std::move(completion.mustChange),
            rest.outcome == Outcome::Solved ? std::move(rest.paths) : std::move(known)};
}

} // namespace triptych::links
