#include "ui/knights/stages/review_stage.h"

#include "ui/knights/words.h"
#include "ui/wording/errors.h"
#include "ui/wording/faults.h"
#include "ui/wording/numbers.h"

namespace triptych::ui::knights {
namespace {

using knights::Riding;

std::optional<Riding> ruleThatExplains(const knights::Review& review, const knights::Puzzle& puzzle,
                                       const std::stop_token& stop) {
    if (review.given > review.expected) {
        for (const Riding riding : {Riding::Forbidden, Riding::Nearby}) {
            const std::optional<knights::Gathering> best = solve(startOf(puzzle), riding, stop).gathering;
            if (best && best->moves == review.given) {
                return riding;
            }
        }
    }
    return std::nullopt;
}

} // namespace

void ReviewStage::refresh() {
    m_marking.reset();
    m_stopped = false;
    host().runForStage([this, puzzle = puzzle(), answer = workbench().studentAnswer()](
                           const std::stop_token& stop, const Deliver& deliver) {
        const knights::Review review = knights::Checker(puzzle).review(*answer.open(stop));
        const Marking marking{review, ruleThatExplains(review, puzzle, stop)};
        deliver([this, marking, stopped = stop.stop_requested()] {
            m_stopped = stopped;
            m_marking = stopped ? std::nullopt : std::optional(marking);
        });
    });
}

std::optional<Headline> ReviewStage::headline(StepNumber /*step*/) const {
    if (!m_marking) {
        return Headline{m_stopped ? tr("Stopped") : tr("Marking…")};
    }
    const knights::Review& review = m_marking->review;
    if (review.score == knights::Checker::fullMarks) {
        return Headline{tr("Score 1 of 1"), tr("The answer is right."), Tone::Good};
    }
    return Headline{tr("Score 0 of 1"),
                    review.error ? located(review.place, describe(review)) : describe(review), Tone::Bad};
}

std::vector<Readout> ReviewStage::readouts(StepNumber /*step*/) const {
    if (!m_marking || !m_marking->review.given) {
        return {};
    }
    const knights::Review& review = m_marking->review;
    return {{tr("Their answer"), formatCount(*review.given),
             review.given == review.expected ? Tone::Good : Tone::Bad},
            {tr("Right answer"), formatCount(review.expected)}};
}

QString ReviewStage::sentence(StepNumber step) const {
    if (step > 0 || !m_marking || !gathering()) {
        return WatchStage::sentence(step);
    }
    if (!m_marking->mistakenRule) {
        return Words::sum(*gathering());
    }
    const QString cause =
        m_marking->mistakenRule == Riding::Forbidden
            ? tr("That answer would be right if the king could not ride.")
            : tr("That answer matches picking the king up only within two steps of his start.");
    return cause + u' ' + Words::kingsWay(start(), *gathering());
}

} // namespace triptych::ui::knights
