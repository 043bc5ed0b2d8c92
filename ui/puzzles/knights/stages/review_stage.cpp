#include "ui/puzzles/knights/stages/review_stage.h"

#include "ui/puzzles/knights/words.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/faults.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::knights {
namespace {

std::vector<Riding> rulesThatExplain(const Review& review, const Puzzle& puzzle,
                                     const std::stop_token& stop) {
    std::vector<Riding> rules;
    if (review.given > review.expected) {
        for (const Riding riding : {Riding::Forbidden, Riding::Nearby}) {
            const std::optional<Gathering> best = solve(startOf(puzzle), riding, stop).gathering;
            if (best && best->moves == review.given) {
                rules.push_back(riding);
            }
        }
    }
    return rules;
}

} // namespace

void ReviewStage::refresh() {
    m_finding.reset();
    m_marking.start(workbench(),
                    [this, puzzle = puzzle()](std::istream& answer, const std::stop_token& stop) {
                        const Review review = Checker(puzzle).review(answer);
                        return [this, finding = Finding{review, rulesThatExplain(review, puzzle, stop)}] {
                            m_finding = finding;
                        };
                    });
}

std::optional<Headline> ReviewStage::headline(StepNumber /*step*/) const {
    if (!m_finding) {
        return m_marking.absence();
    }
    const Review& review = m_finding->review;
    const QString title = AnswerMarking::scoreTitle(QString::number(review.score), Checker::fullMarks);
    if (review.score == Checker::fullMarks) {
        return Headline{title, tr("The answer is right."), Tone::Good};
    }
    return Headline{title, review.error ? located(review.place, describe(review)) : describe(review),
                    Tone::Bad};
}

std::vector<Readout> ReviewStage::readouts(StepNumber /*step*/) const {
    if (!m_finding || !m_finding->review.given) {
        return {};
    }
    const Review& review = m_finding->review;
    return {{tr("Their answer"), formatCount(*review.given),
             review.given == review.expected ? Tone::Good : Tone::Bad},
            {tr("Right answer"), formatCount(review.expected)}};
}

QString ReviewStage::sentence(StepNumber step) const {
    if (step > 0 || !m_finding || !gathering()) {
        return WatchStage::sentence(step);
    }
    const std::vector<Riding>& rules = m_finding->mistakenRules;
    if (rules.empty()) {
        return Words::sum(*gathering());
    }
    if (rules.size() > 1) {
        return tr(
            "That answer matches two mistakes: no ride at all, or a pickup only within two steps of the king's start.");
    }
    const QString cause =
        rules.front() == Riding::Forbidden
            ? tr("That answer would be right if the king could not ride.")
            : tr("That answer matches picking the king up only within two steps of his start.");
    return cause + u' ' + Words::kingsWay(start(), *gathering());
}

} // namespace triptych::ui::knights
