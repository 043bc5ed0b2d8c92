#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/routes.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/why/detour_model.h"
#include "ui/puzzles/knights/why/why_controls.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

class DetourNarration final : public NarrationOf<DetourModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::DetourNarration)

public:
    [[nodiscard]] StepNumber length() const override { return model().length(); }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        if (!model().meeting()) {
            return std::nullopt;
        }
        const QString meeting = nameOf(*model().meeting());
        if (!model().trace()) {
            return Headline{tr("They cannot meet at %1").arg(meeting), {}, Tone::Bad};
        }
        if (model().phaseAt(step) == DetourModel::Phase::Count) {
            return Headline{tr("Too slow for the task"), tr("The two layers find the same numbers in time.")};
        }
        return Headline{tr("Bringing the king to %1").arg(meeting)};
    }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (!model().trace()) {
            return model().meeting() ? Words::whyUnreachable(model().puzzle(), *model().meeting())
                                     : state().result().detail;
        }
        switch (model().phaseAt(step)) {
        case DetourModel::Phase::Opening:
            return tr("On foot the king needs %1 to reach %2. A knight may fetch him for less, so we try every knight with every pickup square.")
                .arg(Words::moves(trace().onFoot()), nameOf(*model().meeting()));
        case DetourModel::Phase::Sum:
            return describeSum(static_cast<int>(step));
        case DetourModel::Phase::Result:
            return describeResult();
        case DetourModel::Phase::Count:
            break;
        }
        return tr("Every meeting square needs its own sums. On the task's largest board that makes %1 of them, which is too many for 0.3 seconds.")
            .arg(formatCount(sumsOnLargestTask));
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        if (model().phaseAt(step) != DetourModel::Phase::Sum) {
            return step < length() ? tr("Take the least") : tr("Count the work");
        }
        const std::optional<Detour> detour = model().detourAt(step);
        return tr("Through %1: %2")
            .arg(nameOf(trace().pickupOf(static_cast<int>(step) - 1)),
                 detour ? formatCount(detour->cost()) : QStringLiteral("∞"));
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return evenChapters(model().trace() ? trace().sums() + 1 : 0, model().puzzle().size.area());
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        const std::vector<Cell>& knights = model().puzzle().knights;
        return chapter < std::ssize(knights) ? tr("The knight from %1").arg(nameOf(knights[chapter]))
                                             : tr("The result, and the work");
    }

private:
    [[nodiscard]] const DetourTrace& trace() const { return *model().trace(); }

    [[nodiscard]] QString describeSum(int step) const {
        const QString knight = nameOf(model().puzzle().knights[trace().knightOf(step - 1)]);
        const QString pickup = nameOf(trace().pickupOf(step - 1));
        const std::optional<Detour> detour = model().detourAt(step);
        if (!detour) {
            return tr("The knight on %1 can never reach %2.").arg(knight, pickup);
        }
        const QString sum = tr("If the knight from %1 picks the king up at %2, that adds %3.")
                                .arg(knight, pickup, Words::moves(detour->cost()));
        return detour->cost() < trace().leastAfter(step - 1) ? sum + u' ' + tr("That is the least so far.")
                                                             : sum;
    }

    [[nodiscard]] QString describeResult() const {
        const std::optional<Detour>& best = trace().best();
        if (!best) {
            return tr("No detour is cheaper than walking, so the king adds %1.")
                .arg(Words::moves(trace().onFoot()));
        }
        return tr("The least is the detour of the knight from %1 through %2, so the king adds %3.")
            .arg(nameOf(model().puzzle().knights[best->knight]), nameOf(best->pickup),
                 Words::moves(best->cost()));
    }
};

struct DetourPainter final : ChessPainter<DetourModel> {
    void paintStill(const BoardPainter& board, int step) const override {
        const Puzzle& puzzle = model().puzzle();
        const std::optional<Detour> detour = model().detourAt(step);
        const std::optional<int> knight = model().knightAt(step);
        board.paintSquares();
        if (!knight) {
            if (model().meeting()) {
                paintMeetingSquare(board, *model().meeting());
            }
            board.paintPieces(model().start());
            return;
        }
        const bool summing = model().phaseAt(step) == DetourModel::Phase::Sum;
        const int area = puzzle.size.area();
        paintHeatMap(board, model().trace()->costsOf(*knight), nullptr,
                     summing ? (step - 1) % area + 1 : area);
        paintRimmedFrame(board, *model().meeting(), board.colours().meeting);
        if (detour) {
            paintWays(board, *detour);
        }
        board.paintKnight(cornerSeat(board.layout(), puzzle.knights[*knight], Corner::Left),
                          board.colourOfRoute(*knight));
        board.paintKing(cornerSeat(board.layout(), puzzle.king, Corner::Right));
    }

    void paintInMotion(const BoardPainter& board, Moment /*moment*/) const override {
        model().paintCursor(board);
    }

    [[nodiscard]] QString toolTipFor(Cell square, int step) const override {
        const std::optional<Detour> shown = model().detourAt(step);
        const std::optional<Detour> detour =
            shown ? model().trace()->detour(shown->knight, square) : std::nullopt;
        if (!detour) {
            return model().toolTipFor(square);
        }
        return nameOf(square) + QString::asprintf(": %d + %d + %d − %d = %d", detour->toPickup, detour->steps,
                                                  detour->toMeeting, detour->direct, detour->cost());
    }

    void paintWays(const BoardPainter& board, const Detour& detour) const {
        const Puzzle& puzzle = model().puzzle();
        paintRimmedFrame(board, detour.pickup, board.colours().kingRoute);
        paintArrows(board, jumpRoute(puzzle.size, puzzle.knights[detour.knight], detour.pickup),
                    board.colourOfRoute(detour.knight));
        paintArrows(board, walkRoute(puzzle.king, detour.pickup), board.colours().kingRoute);
        paintArrows(board, jumpRoute(puzzle.size, detour.pickup, *model().meeting()),
                    board.colours().meeting);
    }
};

/// A click on the table goes to that pickup square's sum. Before the first sum, it moves the meeting square.
struct DetourInput final : SquareChooser<DetourModel> {
    [[nodiscard]] Edit choose(Cell square, Moment moment) override {
        const GridSize size = model().puzzle().size;
        const std::optional<int> knight = model().knightAt(static_cast<int>(moment.shownStep()));
        return knight ? Edit{.seekTo = *knight * size.area() + size.indexOf(square) + 1}
                      : meetingOn(state(), square);
    }

    [[nodiscard]] Controls controls(Moment /*moment*/) override {
        return {meetingControl(state(), model().meeting())};
    }
};

} // namespace

Job DetourModel::refresh(StateChanges changes) {
    if (changes.board || m_meeting != state().chosenSquare()) {
        m_meeting = state().chosenSquare();
        m_trace.reset();
        if (m_meeting && !knightOutOfReach(start(), *m_meeting)) {
            m_trace.emplace(start(), *m_meeting);
        }
    }
    return {};
}

DetourModel::Phase DetourModel::phaseAt(StepNumber step) const {
    if (step == 0) {
        return Phase::Opening;
    }
    if (step <= m_trace->sums()) {
        return Phase::Sum;
    }
    return step < length() ? Phase::Result : Phase::Count;
}

std::optional<Detour> DetourModel::detourAt(StepNumber step) const {
    if (phaseAt(step) != Phase::Sum) {
        return step == 0 ? std::nullopt : m_trace->best();
    }
    const int sum = static_cast<int>(step) - 1;
    return m_trace->detour(m_trace->knightOf(sum), m_trace->pickupOf(sum));
}

std::optional<int> DetourModel::knightAt(int step) const {
    if (phaseAt(step) == Phase::Sum) {
        return m_trace->knightOf(step - 1);
    }
    const std::optional<Detour> best = detourAt(step);
    return best ? std::optional(best->knight) : std::nullopt;
}

PuzzleView makeDetourView() {
    return withDetourFigure(makeView<DetourModel, DetourNarration, DetourPainter, DetourInput>());
}

} // namespace triptych::ui::knights
