#include "ui/puzzles/hanoi/stages/review_stage.h"

#include "ui/puzzles/hanoi/words.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/faults.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::hanoi {
namespace {

/// A review keeps only the first moves of a very long answer. Until its first detour, the rest can only have
/// followed a shortest way.
Attempt replayOf(const Review& review, const Puzzle& puzzle) {
    Attempt replay(puzzle);
    for (const Move move : review.moves) {
        replay.play(move);
    }
    if (!review.detour) {
        replay.follow(review.legalMoves - replay.length());
    } else if (review.detour->step >= replay.length()) {
        replay.follow(review.detour->step - replay.length());
        replay.play(review.detour->made);
    }
    return replay;
}

} // namespace

void ReviewStage::refresh() {
    m_review.reset();
    m_replay = Attempt(puzzle());
    m_marking.start(workbench(),
                    [this, puzzle = puzzle()](std::istream& answer, const std::stop_token& /*stop*/) {
                        const Review review = Checker(puzzle).review(answer);
                        return [this, review, replay = replayOf(review, puzzle)] {
                            m_review = review;
                            m_replay = replay;
                        };
                    });
}

StepNumber ReviewStage::length() const {
    const bool reachesIllegalMove =
        m_review && m_review->illegal && m_replay.length() == m_review->legalMoves;
    return m_replay.length() + (reachesIllegalMove ? 1 : 0);
}

StepNumber ReviewStage::openingStep() const {
    if (!m_review || m_review->verdict == Verdict::Shortest) {
        return 0;
    }
    const bool detourIsTheFault = m_review->detour && !isIllegal(length()) && !m_review->error;
    return detourIsTheFault ? std::min(m_review->detour->step + 1, length()) : length();
}

QString ReviewStage::sentence(StepNumber step) const {
    if (isIllegal(step)) {
        return describe(*m_review);
    }
    if (step == 0) {
        return Words::assignment(puzzle());
    }
    QString told = Words::withCost(puzzle(), m_replay.stateAt(step - 1), m_replay.moveAt(step - 1));
    if (isFirstDetour(step) && m_review->detour->better) {
        told += u' ' + tr("The shortest way goes %1 here.").arg(Words::arrow(*m_review->detour->better));
    }
    return told;
}

QString ReviewStage::stepLabel(StepNumber step) const {
    return isIllegal(step)
               ? tr("Illegal: %1").arg(Words::arrow(m_review->illegal->move))
               : Words::labelWithCost(puzzle(), m_replay.stateAt(step - 1), m_replay.moveAt(step - 1));
}

std::vector<StepNumber> ReviewStage::chapterStarts() const {
    if (!m_review || !m_review->detour || m_review->detour->step == 0 || m_review->detour->step >= length()) {
        return {};
    }
    return {0, m_review->detour->step};
}

QString ReviewStage::chapterTitle(int chapter) const {
    return chapter == 0 ? tr("On the shortest way") : tr("From the first detour");
}

std::optional<Headline> ReviewStage::headline(StepNumber /*step*/) const {
    if (!m_review) {
        return m_marking.absence();
    }
    const QString title = AnswerMarking::scoreTitle(QString::number(m_review->score), Checker::fullMarks);
    if (m_review->verdict == Verdict::Shortest) {
        return Headline{title, tr("A shortest solution."), Tone::Good};
    }
    return Headline{title, located(m_review->place, describe(*m_review)), Tone::Bad};
}

std::vector<Readout> ReviewStage::readouts(StepNumber /*step*/) const {
    if (!m_review) {
        return {};
    }
    return {{tr("Legal moves"), formatCountBriefly(m_review->legalMoves)},
            {tr("Fewest possible"), formatCountBriefly(m_review->fewestMoves)}};
}

void ReviewStage::paintDisks(const DiskPainter& disks, Moment moment) const {
    const Theme& theme = disks.canvas().theme;
    if (isIllegal(moment.shownStep())) {
        disks.drawRefusal(m_replay.stateAt(m_replay.length()), m_review->illegal->move);
        return;
    }
    const bool detour = isFirstDetour(moment.shownStep());
    if (detour && m_review->detour->better) {
        disks.markMove(*m_review->detour->better, theme.good, Qt::DashLine);
    }
    paintMoment(disks, m_replay, moment, detour ? theme.bad : theme.accent);
}

bool ReviewStage::isFirstDetour(StepNumber step) const {
    return m_review && m_review->detour && m_review->detour->step + 1 == step;
}

} // namespace triptych::ui::hanoi
