#include "core/links/checker.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/timeline_stage.h"
#include "ui/puzzles/links/words.h"
#include "ui/view/answer_marking.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/faults.h"

namespace triptych::ui::links {

namespace {

/// Draws a student's answer up to its first fault. One more step then shows all of it, with the fault marked.
class ReviewStage final : public TimelineStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::ReviewStage)

public:
    using TimelineStage::TimelineStage;

    [[nodiscard]] StepNumber openingStep() const override { return length(); }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        if (!m_review) {
            return workbench().isPlayable() ? std::optional(m_marking.absence()) : std::nullopt;
        }
        const QString title = AnswerMarking::scoreTitle(Words::score(m_review->score), fullScore);
        if (m_review->score == fullScore) {
            return Headline{title, tr("Every pair is joined and every cell is covered."), Tone::Good};
        }
        return Headline{title, verdict(), isLegal() ? Tone::Warning : Tone::Bad};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        std::vector<Readout> standing = TimelineStage::readouts(step);
        // The score so far would contradict the zero that a fault earns.
        if (m_review && !isLegal()) {
            standing.pop_back();
        }
        return standing;
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        if (step <= m_line.length()) {
            return TimelineStage::stepLabel(step);
        }
        return isLegal() ? tr("The score") : tr("The first fault");
    }

    [[nodiscard]] TextPlace faultInAnswer() const override {
        return m_review ? m_review->place : TextPlace();
    }

private:
    void reload() override {
        if (m_reviewed == draft() && m_answer == workbench().studentAnswer()) {
            return;
        }
        m_reviewed = draft();
        m_answer = workbench().studentAnswer();
        m_review.reset();
        m_line = Timeline(puzzle());
        if (workbench().isPlayable()) {
            m_marking.start(workbench(),
                            [this, board = puzzle()](std::istream& answer, const std::stop_token& /*stop*/) {
                                return [this, review = Checker(board).review(answer)] { show(review); };
                            });
        }
    }

    void show(const Review& review) {
        m_review = review;
        m_line = review.error ? Timeline(puzzle()) : Timeline(puzzle(), review.scorecard);
        showChanges();
    }

    [[nodiscard]] bool isLegal() const { return !m_review->error && !m_review->scorecard.fault; }

    [[nodiscard]] QString verdict() const {
        const QString fault = describe(*m_review, puzzle());
        return m_review->error ? located(m_review->place, fault) : fault;
    }

    [[nodiscard]] const Timeline& timeline() const override { return m_line; }
    [[nodiscard]] int stepCount() const override { return m_review ? m_line.length() + 1 : 0; }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr("The student's answer is drawn a path at a time, as far as it keeps the rules.");
        }
        if (step <= m_line.length()) {
            return describeMove(step);
        }
        return isLegal() ? Words::result(m_line.finalState()) : verdict();
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        if (step <= m_line.length()) {
            return TimelineStage::makePicture(step);
        }
        Picture picture(draft());
        if (!m_review->error) {
            const Scorecard& scorecard = m_review->scorecard;
            for (int pair = 0; pair < std::ssize(scorecard.paths); ++pair) {
                for (const Path& path :
                     {scorecard.paths[pair], scorecard.pieces[pair][0], scorecard.pieces[pair][1]}) {
                    picture.addPath(pair, path);
                }
            }
            picture.addLinks(m_review->answer);
        }
        return picture;
    }

    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        if (step <= m_line.length()) {
            TimelineStage::paintMarks(board, step, fraction);
            return;
        }
        if (isLegal()) {
            markHoles(board, pictureAt(step).emptyCells(), board.theme().warning);
        }
        if (const auto cell = m_review->cell) {
            // Red would be lost on a red path.
            markCell(board, *cell, board.theme().text);
            if (const auto& fault = m_review->scorecard.fault) {
                markBadge(board, *cell, QString::number(m_review->answer[puzzle().size.indexOf(*cell)]),
                          board.theme().bad);
                if (fault->side && puzzle().size.contains(neighbour(*cell, *fault->side))) {
                    markArrow(board, *cell, neighbour(*cell, *fault->side), board.theme().text);
                }
            }
        }
    }

    AnswerMarking m_marking;
    Draft m_reviewed;
    StudentAnswer m_answer;
    std::optional<Review> m_review;
    Timeline m_line{Puzzle{}};
};

} // namespace

std::unique_ptr<Stage> makeReviewStage(LinksWorkbench& workbench) {
    return std::make_unique<ReviewStage>(workbench);
}

} // namespace triptych::ui::links
