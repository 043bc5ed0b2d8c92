#include "core/links/hint_goal.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/timeline_stage.h"
#include "ui/puzzles/links/words.h"
#include "ui/paint/shapes.h"
#include "ui/view/count_guess.h"

#include <algorithm>
#include <map>

namespace triptych::ui::links {

namespace {

/// Asks where the path goes next, at every step. A guess that leads to another full cover is right too,
/// and the questions then follow that cover.
class NextCellStage final : public TimelineStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::NextCellStage)

public:
    using TimelineStage::TimelineStage;

    [[nodiscard]] StepNumber openingStep() const override {
        const int first = firstChoiceFrom(0);
        return first < stepCount() ? first : 0;
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        if (length() == 0) {
            return std::nullopt;
        }
        if (step == length()) {
            return Headline{tr("The paths are complete")};
        }
        return Headline{
            tr("Where does %1 go next?").arg(labelOf(m_line.moveAt(static_cast<int>(step)).pair))};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        const auto count = [this](Verdict verdict) {
            return QString::number(std::ranges::count_if(
                m_guesses, [verdict](const auto& entry) { return entry.second.verdict == verdict; }));
        };
        return {{tr("Right guesses"), count(Verdict::Right)}, {tr("Wrong guesses"), count(Verdict::Wrong)}};
    }

    [[nodiscard]] Controls controls() override {
        return {revealButton(host(), host().moment().shownStep() < length())};
    }

    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override {
        trackHover(pointer, canvas);
        return pointer.action == Pointer::Action::Press && hoveredCell() && guess(*hoveredCell());
    }

    bool handleKey(const Key& key) override {
        const auto step = static_cast<int>(host().moment().shownStep());
        if (step >= length()) {
            return false;
        }
        if (const auto arrow = key.arrow()) {
            const Cell cell = m_line.moveAt(step).from + *arrow;
            m_pointed = isWay(step, cell) ? std::optional(cell) : std::nullopt;
            host().repaint();
            return true;
        }
        return key.confirms() && m_pointed && guess(*m_pointed);
    }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override {
        const auto cell = cellAt(point, canvas);
        return cell && isWay(currentStep(), *cell) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override {
        if (!m_pointed || !isWay(currentStep(), *m_pointed)) {
            return std::nullopt;
        }
        return layoutOf(puzzle().size, canvas).rectOf(*m_pointed);
    }

private:
    enum class Verdict { Right, Wrong, Undecided };

    struct Guess {
        Cell cell;
        Verdict verdict{};
        /// The verdict stays marked until this step.
        int nextQuestion = 0;
    };

    void reload() override {
        const Timeline& answer = workbench().answer();
        if (m_line.puzzle() != answer.puzzle() || m_asked != answer.finalState().paths()) {
            m_line = answer;
            m_asked = answer.finalState().paths();
            m_guesses.clear();
        }
    }

    [[nodiscard]] const Timeline& timeline() const override { return m_line; }

    [[nodiscard]] std::vector<Cell> waysAt(int step) const {
        if (step >= length()) {
            return {};
        }
        const Move& move = m_line.moveAt(step);
        return m_line.stateAt(step).waysFrom(move.pair, move.from);
    }

    /// Passes over steps that have only one way, which are not worth asking.
    [[nodiscard]] int firstChoiceFrom(int step) const {
        for (Drawing drawing = m_line.stateAt(step); step < stepCount(); ++step) {
            const Move& move = m_line.moveAt(step);
            if (drawing.waysFrom(move.pair, move.from).size() > 1) {
                break;
            }
            drawing.apply(move);
        }
        return step;
    }

    [[nodiscard]] bool isWay(int step, Cell cell) const { return std::ranges::count(waysAt(step), cell) > 0; }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return stepCount() == 0 ? tr("The questions begin once the solver has joined a pair.")
                                    : tr("Choose the cell where the marked path goes next.");
        }
        const Move& move = m_line.moveAt(step - 1);
        Drawing drawing = m_line.stateAt(step - 1);
        QString reason =
            workbench().hasOutcome(Outcome::Solved) ? Words::reason(drawing, move) : describeMove(step);
        const auto found = m_guesses.find(step - 1);
        if (found == m_guesses.end()) {
            return reason;
        }
        const auto [cell, verdict, nextQuestion] = found->second;
        if (verdict == Verdict::Right) {
            return tr("Right!") + u' ' + reason;
        }
        if (verdict == Verdict::Undecided) {
            return tr("Your cell may be just as good; the solver cannot tell.") + u' ' + reason;
        }
        drawing.apply({move.pair, move.from, cell});
        const std::vector<int> cutOff = drawing.cutOffPairs();
        return (cutOff.empty() ? tr("No full cover goes your way.")
                               : tr("Your way cuts %1 off.").arg(labelOf(cutOff.front()))) +
               u' ' + reason;
    }

    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        if (fraction > 0) {
            TimelineStage::paintMarks(board, step, fraction);
        } else if (step < stepCount()) {
            const Move& move = m_line.moveAt(step);
            for (const Cell way : waysAt(step)) {
                if (pictureAt(step).at(way).isEmpty()) {
                    markWay(board, way, move.pair, QStringLiteral("?"));
                } else {
                    markBadge(board, way, QStringLiteral("?"), board.theme().text);
                }
            }
            markTip(board, pictureAt(step), move.from);
        }
        for (const auto& [asked, guess] : m_guesses) {
            // A cross on a cell that is being offered again would mislead.
            if (asked < step + fraction && step + fraction <= guess.nextQuestion &&
                guess.verdict != Verdict::Undecided && (fraction > 0 || !isWay(step, guess.cell))) {
                const bool right = guess.verdict == Verdict::Right;
                markBadge(board, guess.cell, right ? QStringLiteral("✓") : QStringLiteral("✗"),
                          right ? board.theme().good : board.theme().bad);
            }
        }
        if (const auto box = keyboardFocus(board.canvas())) {
            drawKeyboardCursor(board.painter(), board.canvas(), *box);
        }
    }

    bool guess(Cell cell) {
        const auto step = static_cast<int>(host().moment().shownStep());
        if (!isWay(step, cell)) {
            return false;
        }
        m_pointed.reset();
        host().seek(step);
        const Move expected = m_line.moveAt(step);
        if (cell == expected.to) {
            reveal(step, {cell, Verdict::Right});
            return true;
        }
        Timeline guessed = m_line;
        guessed.truncate(step);
        guessed.append({expected.pair, {expected.from, cell}});
        host().announce(tr("Asking the solver…"), Tone::Plain);
        host().runForStage([this, step, cell, guessed, best = workbench().solution()](
                               const std::stop_token& stop, const Deliver& deliver) {
            deliver(
                [this, step, cell, guessed, goal = hintGoalFor(guessed.finalState(), best, {.stop = stop})] {
                    judge(step, cell, guessed, goal);
                });
        });
        return true;
    }

    void judge(int step, Cell cell, Timeline guessed, const HintGoal& goal) {
        if (step != currentStep() || step >= length() || guessed.stateAt(step) != m_line.stateAt(step)) {
            return;
        }
        if (goal.prospect != Prospect::Completable) {
            reveal(step,
                   {cell, goal.prospect == Prospect::MustChange ? Verdict::Wrong : Verdict::Undecided});
            return;
        }
        for (const Stroke& stroke : strokesTowards(guessed.finalState(), goal.paths)) {
            guessed.append(stroke);
        }
        m_line = std::move(guessed);
        m_guesses.erase(m_guesses.upper_bound(step), m_guesses.end());
        reveal(step, {cell, Verdict::Right});
    }

    void reveal(int step, Guess guess) {
        guess.nextQuestion = firstChoiceFrom(step + 1);
        m_guesses[step] = guess;
        showChanges();
        host().playTo(guess.nextQuestion);
        const std::array tones{Tone::Good, Tone::Warning, Tone::Plain};
        host().announce(describeStep(step + 1), tones[static_cast<std::size_t>(guess.verdict)]);
    }

    Timeline m_line{Puzzle{}};
    /// The solver's answer that the questions began from.
    std::vector<Path> m_asked;
    /// By the step at which they were made.
    std::map<int, Guess> m_guesses;
    std::optional<Cell> m_pointed;
};

} // namespace

std::unique_ptr<Stage> makeNextCellStage(LinksWorkbench& workbench) {
    return std::make_unique<NextCellStage>(workbench);
}

} // namespace triptych::ui::links
