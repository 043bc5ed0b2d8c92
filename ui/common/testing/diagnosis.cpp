#include "ui/common/testing/diagnosis.h"

#include <algorithm>

namespace triptych::ui {
namespace {

constexpr int leastEvidence = 3;
constexpr int freshInputs = 6;

/// Nothing if the model leaves one of these failures unexplained.
std::optional<int> failuresExplained(const MistakeModel& model, const Trials& trials, TestVerdict verdict) {
    int explained = 0;
    for (const Trial& trial : trials.all()) {
        if (trial.result.verdict == verdict) {
            if (!model.explains(trial.board.board, trial.result)) {
                return std::nullopt;
            }
            ++explained;
        }
    }
    return explained;
}

bool holdsOnFreshInputs(const MistakeModel& model, Trials& trials, TestVerdict verdict, Random& random) {
    std::vector<TestBoard> boards(freshInputs);
    std::ranges::generate(boards, [&] { return model.expose(random); });
    const std::vector<const Trial*> fresh = trials.run(std::move(boards), 1);
    const auto confirms = [&model](const Trial* trial) {
        return trial->failed() && model.explains(trial->board.board, trial->result);
    };
    const auto confirmed = static_cast<double>(std::ranges::count_if(fresh, confirms));
    return confirmed >= std::max<double>(leastEvidence, model.share * static_cast<double>(fresh.size())) &&
           failuresExplained(model, trials, verdict);
}

/// Runs ordinary inputs too. Otherwise a program that fails everywhere would seem to fit any model.
void runControls(const TestDesign& design, Trials& trials, Random& random) {
    std::vector<TestBoard> boards;
    for (const InputFamily& family : design.families) {
        if (family.kind == InputFamily::Kind::Usual && boards.size() < freshInputs) {
            boards.push_back(family.make(random));
        }
    }
    trials.run(std::move(boards), 1);
}

} // namespace

std::optional<LikelyCause> diagnose(const TestDesign& design, Trials& trials, TestVerdict verdict,
                                    Random& random) {
    // Where each failure takes a whole limit to show, a program that has passed nothing is not run again.
    const bool isCostly = verdict == TestVerdict::OutOfTime || verdict == TestVerdict::OutOfMemory ||
                          verdict == TestVerdict::TooMuchOutput;
    if (isCostly && std::ranges::count(trials.all(), false, &Trial::failed) < leastEvidence) {
        return std::nullopt;
    }
    if (!isCostly) {
        runControls(design, trials, random);
    }
    for (const MistakeModel& model : design.mistakes) {
        const std::optional<int> explained = failuresExplained(model, trials, verdict);
        if (explained && (model.expose ? holdsOnFreshInputs(model, trials, verdict, random)
                                       : *explained >= leastEvidence)) {
            return model.cause;
        }
    }
    return std::nullopt;
}

} // namespace triptych::ui
