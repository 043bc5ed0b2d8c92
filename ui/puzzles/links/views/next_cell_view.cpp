#include "core/links/hint_goal.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/timeline_view.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/words.h"
#include "ui/view/count_guess.h"

#include <algorithm>
#include <map>

namespace triptych::ui::links {

namespace {

enum class GuessVerdict { Right, Wrong, Undecided };

struct CellGuess {
    Cell cell;
    GuessVerdict verdict{};
    /// The verdict stays marked until this step.
    int nextQuestion = 0;
};

/// Asks where the path goes next, at every step. A guess that leads to another full cover is right too,
/// and the questions then follow that cover.
class NextCellModel final : public TimelineModel {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::NextCellModel)

public:
    Timeline line{Puzzle{}};
    /// By the step at which they were made.
    std::map<int, CellGuess> guesses;
    std::optional<Cell> pointed;

    [[nodiscard]] const Timeline& timeline() const override { return line; }

    [[nodiscard]] std::vector<Cell> waysAt(int step) const {
        if (step >= length()) {
            return {};
        }
        const Move& move = line.moveAt(step);
        return line.stateAt(step).waysFrom(move.pair, move.from);
    }

    /// Passes over steps that have only one way, which are not worth asking.
    [[nodiscard]] int firstChoiceFrom(int step) const {
        for (Drawing drawing = line.stateAt(step); step < stepCount(); ++step) {
            const Move& move = line.moveAt(step);
            if (drawing.waysFrom(move.pair, move.from).size() > 1) {
                break;
            }
            drawing.apply(move);
        }
        return step;
    }

    [[nodiscard]] bool isWay(int step, Cell cell) const { return std::ranges::count(waysAt(step), cell) > 0; }

    /// Why step number `step` goes where it does, and how the guess at it fared.
    [[nodiscard]] QString explain(int step) const {
        const Move& move = line.moveAt(step - 1);
        Drawing drawing = line.stateAt(step - 1);
        QString reason =
            state().hasOutcome(Outcome::Solved) ? Words::reason(drawing, move) : describeMove(step);
        const auto found = guesses.find(step - 1);
        if (found == guesses.end()) {
            return reason;
        }
        const auto [cell, verdict, nextQuestion] = found->second;
        if (verdict == GuessVerdict::Right) {
            return tr("Right!") + u' ' + reason;
        }
        if (verdict == GuessVerdict::Undecided) {
            return tr("Your cell may be just as good; the solver cannot tell.") + u' ' + reason;
        }
        drawing.apply({move.pair, move.from, cell});
        const std::vector<int> cutOff = drawing.cutOffPairs();
        return (cutOff.empty() ? tr("No full cover goes your way.")
                               : tr("Your way cuts %1 off.").arg(labelOf(cutOff.front()))) +
               u' ' + reason;
    }

private:
    Job reload(StateChanges changes) override {
        if (changes.board || m_asked != state().bestDrawing().paths()) {
            line = state().solutionLine();
            m_asked = line.finalState().paths();
            guesses.clear();
        }
        return {};
    }

    /// The solver's answer that the questions began from.
    std::vector<Path> m_asked;
};

class NextCellNarration final : public PartOf<NextCellModel, TimelineNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::NextCellNarration)

public:
    [[nodiscard]] StepNumber openingStep() const override {
        const int first = model().firstChoiceFrom(0);
        return first < length() ? first : 0;
    }

    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        if (length() == 0) {
            return std::nullopt;
        }
        if (step == length()) {
            return Headline{tr("The paths are complete")};
        }
        return Headline{tr("Where does %1 go next?").arg(model().labelOf(model().line.moveAt(step).pair))};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        const auto count = [this](GuessVerdict verdict) {
            return QString::number(std::ranges::count_if(
                model().guesses, [verdict](const auto& entry) { return entry.second.verdict == verdict; }));
        };
        return {{tr("Right guesses"), count(GuessVerdict::Right)},
                {tr("Wrong guesses"), count(GuessVerdict::Wrong)}};
    }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (step > 0) {
            return model().explain(step);
        }
        return length() == 0 ? tr("The questions begin once the solver has joined a pair.")
                             : tr("Choose the cell where the marked path goes next.");
    }
};

class NextCellPainter final : public PartOf<NextCellModel, TimelinePainter> {
public:
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override {
        return model().pointed ? rectOf(*model().pointed, canvas, {}) : std::nullopt;
    }

private:
    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        if (fraction > 0) {
            TimelinePainter::paintMarks(board, step, fraction);
        } else if (step < model().stepCount()) {
            const Move& move = model().line.moveAt(step);
            for (const Cell way : model().waysAt(step)) {
                if (model().pictureAt(step).at(way).isEmpty()) {
                    markWay(board, way, move.pair, QStringLiteral("?"));
                } else {
                    markBadge(board, way, QStringLiteral("?"), board.theme().text);
                }
            }
            markTip(board, model().pictureAt(step), move.from);
        }
        for (const auto& [asked, guess] : model().guesses) {
            // A cross on a cell that is being offered again would mislead.
            if (asked < step + fraction && step + fraction <= guess.nextQuestion &&
                guess.verdict != GuessVerdict::Undecided &&
                (fraction > 0 || !model().isWay(step, guess.cell))) {
                const bool right = guess.verdict == GuessVerdict::Right;
                markBadge(board, guess.cell, right ? QStringLiteral("✓") : QStringLiteral("✗"),
                          right ? board.theme().good : board.theme().bad);
            }
        }
        if (model().pointed && model().isWay(step, *model().pointed)) {
            drawKeyboardCursor(board.painter(), board.canvas(), board.layout().rectOf(*model().pointed));
        }
    }
};

class NextCellInput final : public InputOf<NextCellModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::NextCellInput)

public:
    [[nodiscard]] Controls controls(Moment moment) override {
        return {revealButton(moment, moment.shownStep() < model().length())};
    }

    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        std::optional<Edit> hover = model().trackHover(pointer, canvas);
        if (pointer.isPress() && model().hovered) {
            return guess(stepOf(moment), *model().hovered);
        }
        return hover;
    }

    std::optional<Edit> handleKey(const Key& key, Moment moment) override {
        const int step = stepOf(moment);
        if (const auto arrow = key.arrow(); arrow && step < model().length()) {
            const Cell cell = model().line.moveAt(step).from + *arrow;
            model().pointed = model().isWay(step, cell) ? std::optional(cell) : std::nullopt;
            return Edit{};
        }
        return key.confirms() && model().pointed ? guess(step, *model().pointed) : std::nullopt;
    }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment moment) const override {
        const auto cell = model().cellAt(point, canvas);
        return cell && model().isWay(stepOf(moment), *cell) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

private:
    std::optional<Edit> guess(int step, Cell cell) {
        if (!model().isWay(step, cell)) {
            return std::nullopt;
        }
        model().pointed.reset();
        const Move expected = model().line.moveAt(step);
        if (cell == expected.to) {
            return reveal(step, {cell, GuessVerdict::Right});
        }
        Timeline guessed = model().line;
        guessed.truncate(step);
        guessed.append({expected.pair, {expected.from, cell}});
        const auto ask = [drawing = guessed.finalState(),
                          best = state().best()](const std::stop_token& stop) {
            return hintGoalFor(drawing, best, {.stop = stop});
        };
        return Edit{.seekTo = step,
                    .announcement = Announcement{tr("Asking the solver…")},
                    .job =
                        inBackground(ask, std::bind_front(&NextCellInput::judge, this, step, cell, guessed))};
    }

    Edit judge(int step, Cell cell, Timeline guessed, const HintGoal& goal) {
        // The solver may have found a better answer meanwhile.
        if (step >= model().length() || guessed.stateAt(step) != model().line.stateAt(step)) {
            return announcing({});
        }
        if (goal.prospect != Prospect::Completable) {
            return reveal(step, {cell, goal.prospect == Prospect::MustChange ? GuessVerdict::Wrong
                                                                             : GuessVerdict::Undecided});
        }
        for (const Stroke& stroke : strokesTowards(guessed.finalState(), goal.paths)) {
            guessed.append(stroke);
        }
        model().line = std::move(guessed);
        model().guesses.erase(model().guesses.upper_bound(step), model().guesses.end());
        return reveal(step, {cell, GuessVerdict::Right});
    }

    Edit reveal(int step, CellGuess made) {
        constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Plain};
        made.nextQuestion = model().firstChoiceFrom(step + 1);
        model().guesses[step] = made;
        Edit edit = model().picturesChanged();
        edit.seekTo = step;
        edit.playTo = made.nextQuestion;
        edit.announcement = {model().explain(step + 1), tones[static_cast<std::size_t>(made.verdict)]};
        return edit;
    }
};

} // namespace

PuzzleView makeNextCellView() {
    return makeView<NextCellModel, NextCellNarration, NextCellPainter, NextCellInput>();
}

} // namespace triptych::ui::links
