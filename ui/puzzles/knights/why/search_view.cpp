#include "core/knights/editing.h"
#include "core/knights/trace/search_trace.h"
#include "ui/common/wording/numbers.h"
#include "ui/paint/geometry.h"
#include "ui/paint/motion.h"
#include "ui/puzzles/knights/paint/distance_painter.h"
#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/routes.h"
#include "ui/puzzles/knights/views/board_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/why/variables.h"
#include "ui/puzzles/knights/why/why_controls.h"
#include "ui/puzzles/knights/words.h"

#include <QPainter>

namespace triptych::ui::knights {
namespace {

using Visit = SearchTrace::Visit;

struct SearchModel final : BoardModel {
    SearchTrace trace{{1, 1}, {}};

    Job refresh(StateChanges changes) override {
        if (changes.settings) {
            trace = {puzzle().size, state().chosenKnight()};
        }
        return {};
    }

    [[nodiscard]] int labelledBy(StepNumber step) const {
        return trace.stateAt(static_cast<int>(step)).found - trace.stateAt(static_cast<int>(step) - 1).found;
    }

    [[nodiscard]] int farthest() const { return trace.visits().back().distance; }

    /// The square that the line works on, if it is inside the loop.
    [[nodiscard]] std::optional<Cell> takenBy(const SearchTrace::Line& line) const {
        const bool inLoop = line.action == SearchTrace::Action::Take || line.target;
        return inLoop ? std::optional(trace.visits()[line.state.taken - 1].square) : std::nullopt;
    }

    [[nodiscard]] const Visit& takenAt(StepNumber step) const {
        return trace.visits()[trace.stateAt(static_cast<int>(step)).taken - 1];
    }
};

class SearchNarration final : public NarrationOf<SearchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SearchNarration)

public:
    [[nodiscard]] StepNumber length() const override { return model().trace.length(); }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        return Headline{tr("Jumps from %1").arg(nameOf(model().trace.visits().front().square)),
                        imaginedKnightNote(state())};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        const auto [taken, found] = model().trace.stateAt(static_cast<int>(step));
        return {{tr("Labelled"), formatCount(found)}, {tr("In the queue"), formatCount(found - taken)}};
    }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step == 0) {
            return tr("The knight's own square, %1, gets distance 0 and starts the queue.")
                .arg(nameOf(model().trace.visits().front().square));
        }
        if (step == length()) {
            const auto missed =
                static_cast<int>(model().puzzle().size.area() - std::ssize(model().trace.visits()));
            return missed == 0
                       ? tr("The queue is empty, and every square has its fewest jumps.")
                       : tr("The queue is empty, so the knight can never reach the %n hatched square(s).",
                            nullptr, missed);
        }
        const Visit& visit = model().takenAt(step);
        if (const int count = model().labelledBy(step); count > 0) {
            return tr("From %1, label %n new square(s) with %2, at the back of the queue.", nullptr, count)
                .arg(nameOf(visit.square))
                .arg(visit.distance + 1);
        }
        const QString form = model().labelledBy(step + 1) > 0
                                 ? tr("Take %1, at distance %2, from the front of the queue.")
                                 : tr("Take %1, at distance %2: no jump from it lands anywhere new.");
        return form.arg(nameOf(visit.square)).arg(visit.distance);
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        if (step == length()) {
            return tr("The queue is empty");
        }
        const int count = model().labelledBy(step);
        return count > 0
                   ? tr("Label %n square(s) with %1", nullptr, count).arg(model().takenAt(step).distance + 1)
                   : tr("Take %1").arg(nameOf(model().takenAt(step).square));
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return {model().trace.waveStarts().begin(), model().trace.waveStarts().end()};
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return tr("From the squares at distance %1").arg(chapter);
    }
};

struct SearchPainter final : ChessPainter<SearchModel> {
    void paintStill(const BoardPainter& board, int step) const override {
        const SearchTrace& trace = model().trace;
        const SearchTrace::Line& line = trace.lines()[trace.lines().lastOf(step)];
        board.paintSquares();
        paintVisits(board, 0, line.state.found, line.state.taken);
        if (step == trace.length()) {
            board.layout().forCellsIn(board.canvas().visible, [&](Cell square) {
                if (!trace.distanceOf(square, line)) {
                    paintHatching(board.painter(), board.layout().rectOf(square), board.theme());
                }
            });
        }
        // A knight makes way for its square's number only once there is one.
        std::vector<Cell> numbered;
        for (const Cell knight : model().puzzle().knights) {
            if (trace.distanceOf(knight, line) || board.layout().isCrowded()) {
                numbered.push_back(knight);
            } else if (knight != state().chosenKnight()) {
                board.paintKnight(board.layout().visibleBox(knight), Qt::white);
            }
        }
        paintCornerKnights(board, numbered, state().chosenKnight());
        board.paintKnight(board.layout().isRoomy()
                              ? cornerSeat(board.layout(), state().chosenKnight(), Corner::Left)
                              : board.layout().visibleBox(state().chosenKnight()),
                          board.colourOfKnight(state().settings.knight));
    }

    void paintInMotion(const BoardPainter& board, Moment moment) const override {
        const SearchTrace& trace = model().trace;
        const auto step = static_cast<int>(moment.shownStep());
        const SearchTrace::Line& line = trace.lines()[lineAt(trace.lines(), moment)];
        const std::optional<Cell> taken = model().takenBy(line);
        if (!taken) {
            return;
        }
        const int before = trace.stateAt(step - 1).found;
        const int labelled = line.state.found + (line.action == SearchTrace::Action::Label ? 1 : 0);
        if (moment.line > 0) {
            paintVisits(board, before, labelled, 0);
        }
        paintRimmedFrame(board, *taken, board.theme().bad);
        for (int index = before; index < labelled; ++index) {
            paintArrow(board, *taken, trace.visits()[index].square, board.theme().bad,
                       moment.fraction > 0 ? eased(moment.fraction) : 1);
        }
        if (moment.line > 0 && line.action == SearchTrace::Action::Check) {
            paintArrow(board, *taken, *line.target, board.theme().mutedText);
        }
    }

    [[nodiscard]] QString toolTipFor(Cell square, int step) const override {
        const SearchTrace& trace = model().trace;
        const std::optional<int> distance =
            trace.distanceOf(square, trace.lines()[trace.lines().lastOf(step)]);
        return distance ? nameOf(square) + ": " + Words::moves(*distance) : model().toolTipFor(square);
    }

    void paintVisits(const BoardPainter& board, int first, int end, int taken) const {
        DistancePainter distances(board, model().farthest());
        for (int index = first; index < end; ++index) {
            const Visit& visit = model().trace.visits()[index];
            distances.add(visit.square, visit.distance, index < taken);
        }
        distances.paintNumbers();
    }
};

/// The queue, with its front on the left.
class QueueFigure final : public FigureOf<SearchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::QueueFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::below(0.09); }

    void paintSettled(QPainter& /*painter*/, const Canvas& /*canvas*/, StepNumber /*step*/) const override {}

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const SearchTrace& trace = model().trace;
        const SearchTrace::State after = trace.lines()[lineAt(trace.lines(), moment)].state;
        const SearchTrace::State before =
            moment.fraction > 0 ? trace.stateAt(static_cast<int>(moment.step)) : after;
        const double progress = eased(moment.fraction);
        const QRectF box = boxAround(canvas.area.center(), canvas.area.width() - 2 * canvas.type().body,
                                     ChipRow::heightOn(canvas));
        ChipRow row(painter, canvas, box, model().puzzle().size);
        row.paintTitle(tr("Queue"));
        const int waiting = after.found - before.taken;
        for (int place = 0; place < row.shownOf(waiting); ++place) {
            const int index = before.taken + place;
            const Visit& visit = trace.visits()[index];
            const bool leaves = index < after.taken;
            const double advance = after.taken > before.taken && !leaves ? progress : 0;
            const double presence = index >= before.found ? progress : 1;
            painter.setOpacity(leaves ? 1 - phase(progress, 0, 0.5) : presence);
            row.paintChip(place - advance, visit.square,
                          distanceColour(visit.distance, model().farthest(), canvas.theme));
        }
        painter.setOpacity(1);
        row.paintRest(waiting);
    }
};

struct SearchCode final : CodeTraceOf<SearchModel> {
    [[nodiscard]] QString excerpt() const override { return "search"; }

    [[nodiscard]] QStringList linesOf(StepNumber step) const override {
        return markersOf(model().trace.lines(), step,
                         {"start", "loop", "take", "check", "label", "push", "searched"});
    }

    [[nodiscard]] std::vector<Variable> variablesAfter(StepNumber step, int line) const override {
        const SearchTrace& trace = model().trace;
        const SearchTrace::Line& run = trace.lines().of(static_cast<int>(step))[line];
        const auto distance = [&](const char* name, std::optional<Cell> square) {
            return movesVariable(name, square, square ? trace.distanceOf(*square, run) : std::nullopt);
        };
        Variable queue{"queue", {}};
        for (int index = run.state.taken; index < run.state.found; ++index) {
            queue.values.push_back({nameOf(trace.visits()[index].square), trace.visits()[index].square});
        }
        return {squareVariable("s", model().takenBy(run)), distance("dist[s]", model().takenBy(run)),
                squareVariable("t", run.target), distance("dist[t]", run.target), queue};
    }
};

struct SearchInput final : SquareChooser<SearchModel> {
    [[nodiscard]] Controls controls(Moment /*moment*/) override { return knightControls(state()); }
    [[nodiscard]] bool accepts(Cell square, Moment /*moment*/) const override {
        return hasKnightOn(model().puzzle(), square);
    }
    [[nodiscard]] Edit choose(Cell square, Moment /*moment*/) override {
        return searchingFrom(state(), occupantsOf(model().start(), square).top);
    }
};

} // namespace

PuzzleView makeSearchView() {
    return makeView<SearchModel, SearchNarration, SearchPainter, SearchInput, QueueFigure, SearchCode>();
}

} // namespace triptych::ui::knights
