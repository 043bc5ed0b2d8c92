#include "core/links/solver/replay.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/why/event_model.h"
#include "ui/puzzles/links/why/line_trace.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

namespace {

enum class SolverPhase { Routing, Filling, Searching, Done };

SolverPhase phaseOf(ReplayEventKind kind) {
    using enum ReplayEventKind;
    switch (kind) {
    case Routed:
    case GaveWay:
    case Fitted:
    case PushedThrough:
    case Restarted:
    case Spread:
        return SolverPhase::Routing;
    case Stretched:
    case HoleMoved:
    case Rewired:
    case Repaired:
        return SolverPhase::Filling;
    case Finished:
        return SolverPhase::Done;
    default:
        return SolverPhase::Searching;
    }
}

/// What the real solver's winning method did.
class ReplayModel final : public EventModel<Replay> {
public:
    Method method = Method::None;

private:
    Job reload(StateChanges changes) override {
        if (!changes.solution) {
            return {};
        }
        show(state().best().value_or(Solution()));
        if (run || !state().solution || state().needsSolving()) {
            return {};
        }
        // A solution read from a file has no record of how it was found, so the solver goes through it again.
        return inBackground(
            [board = state().board](const std::stop_token& stop) {
                return solve(board->puzzle, {.stop = stop, .recordReplay = true});
            },
            [this](const Solution& again) {
                show(again);
                return picturesChanged();
            });
    }

    void show(const Solution& solution) {
        run = solution.replay;
        method = solution.method;
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        Picture picture(draft());
        if (run) {
            for (const Strand& strand : run->stateAt(step).strands) {
                picture.addPath(strand.pair.value_or(nobody), strand.cells);
            }
        }
        return picture;
    }
};

class ReplayNarration final : public PartOf<ReplayModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::ReplayNarration)

public:
    [[nodiscard]] std::optional<Headline> headlineAt(int /*step*/) const override {
        if (!model().run) {
            return std::nullopt;
        }
        switch (model().method) {
        case Method::RouteAndFill:
            return Headline{tr("Route, then fill")};
        case Method::Packing:
            return Headline{tr("Pack, then fill")};
        case Method::Sweep:
            return Headline{tr("A diagonal sweep")};
        case Method::Sat:
            return Headline{tr("A SAT solver")};
        case Method::Exhaustive:
            return Headline{tr("Exhaustive search")};
        default:
            return std::nullopt;
        }
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        if (!model().run) {
            return {};
        }
        const ReplayState shown = model().run->stateAt(static_cast<int>(step));
        return {{tr("Contested cells"), formatCount(std::ssize(shown.contested)),
                 shown.contested.empty() ? Tone::Plain : Tone::Warning},
                {tr("Empty cells"), formatCount(shown.holes), shown.holes == 0 ? Tone::Good : Tone::Plain}};
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return chaptersByTopic(length(),
                               [this](StepNumber step) { return phaseOf(model().eventOf(step).kind); });
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        const std::array titles{tr("Routing"), tr("Filling"), tr("Searching"), tr("The answer")};
        return titles[static_cast<std::size_t>(phaseOf(model().eventOf(chapterStarts()[chapter] + 1).kind))];
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return wordsFor(model().eventOf(step)).label;
    }

private:
    [[nodiscard]] EventWords wordsFor(const ReplayEvent& event) const {
        using enum ReplayEventKind;
        const QString pair = event.pair ? model().labelOf(*event.pair) : QStringLiteral("?");
        const QString cell = Words::cell(event.cell.value_or(Cell{}));
        const QString place = Words::briefly(event.cell.value_or(Cell{}));
        switch (event.kind) {
        case Routed:
            return {tr("Route %1").arg(pair),
                    tr("%1 takes its cheapest route, even over other paths.").arg(pair)};
        case GaveWay:
            return {tr("Route %1 again").arg(pair),
                    tr("Contested cells now cost more, so %1 looks for its cheapest route again.").arg(pair)};
        case Fitted:
            return {tr("Route %1").arg(pair), tr("%1 takes a short route through empty cells.").arg(pair)};
        case PushedThrough:
            return {tr("Push %1 through").arg(pair),
                    tr("%1 pushes through, and the paths in its way are laid again if they fit.").arg(pair)};
        case Restarted:
            return {tr("Start afresh"), tr("This attempt is getting nowhere, so the solver starts afresh.")};
        case Spread:
            return {tr("Spread the paths out"),
                    tr("No gap is too crowded now, so the paths are spread out until they share no cell.")};
        case Stretched:
            return {tr("Stretch over %1").arg(place),
                    tr("A path is pushed sideways over two empty cells, one of them %1.").arg(cell)};
        case HoleMoved:
            return {
                tr("Move the hole at %1").arg(place),
                tr("A path moves into %1 and frees another cell, so the hole wanders in search of a partner.")
                    .arg(cell)};
        case Rewired:
            return {tr("Swap links at %1").arg(place),
                    tr("Links near %1 are swapped, so that the empty cells can move on.").arg(cell)};
        case Advanced:
            if (model().method == Method::Sweep) {
                return {tr("Guess at %1").arg(place),
                        tr("The sweep guesses a link at %1, and draws every link that is forced.").arg(cell)};
            }
            return {tr("Advance to %1").arg(place),
                    tr("The search has chosen links as far as %1.").arg(cell)};
        case Backtracked:
            return {tr("Go back to %1").arg(place),
                    tr("The search meets a dead end, and goes back to %1.").arg(cell)};
        case Proposed:
            return {
                tr("SAT proposes links"),
                tr("SAT proposes links that fit at every cell. Any closed loops among them are then forbidden.")};
        case Relaxed:
            return {tr("Relax at %1").arg(place),
                    tr("SAT finds that a path must double back near %1, and allows it.").arg(cell)};
        case Repaired:
            return {tr("Repair round %1").arg(place),
                    tr("The area round %1 is solved exactly, with the rest held fixed.").arg(cell)};
        case Finished:
            break;
        }
        return {tr("The answer"), tr("This is the solver's answer.")};
    }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return model().run
                       ? tr("The solver tries several methods. This is what the one that found the answer did.")
                       : tr("The replay appears once the solver has found an answer.");
        }
        const ReplayEvent& event = model().eventOf(step);
        if (model().method == Method::Sweep && model().stepCount() == 1) {
            return tr("The sweep needed no guess: if no path doubles back, every link is forced.");
        }
        const QString sentence = wordsFor(event).sentence;
        return event.count == 1
                   ? sentence
                   : sentence + u' ' +
                         tr("(%1 step(s) left out before this.)", nullptr, pluralOf(event.count - 1))
                             .arg(formatCount(event.count - 1));
    }
};

class ReplayPainter final : public PartOf<ReplayModel, BoardViewPainter> {
    [[nodiscard]] bool isRouting(int step) const {
        return phaseOf(model().eventOf(step).kind) == SolverPhase::Routing;
    }

    [[nodiscard]] int pairInFocus(int step) const override {
        return step > 0 && isRouting(step) ? model().eventOf(step).pair.value_or(nobody) : nobody;
    }

    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        if (step > 0 && model().eventOf(step).cell && !isRouting(step)) {
            markCell(board, *model().eventOf(step).cell, board.theme().text);
        }
    }
};

/// An outline of the method, in pseudocode only.
class ReplayCode final : public LineTrace<ReplayModel> {
public:
    [[nodiscard]] QString excerpt() const override {
        switch (model().method) {
        case Method::RouteAndFill:
            return QStringLiteral("solverRouting");
        case Method::Packing:
            return QStringLiteral("solverPacking");
        case Method::Sat:
            return QStringLiteral("solverSat");
        default:
            return QStringLiteral("solverSweep");
        }
    }

private:
    [[nodiscard]] TracedLines run(int step) const override {
        return {{markerOf(step == 0 ? ReplayEventKind::Restarted : model().eventOf(step).kind), {}}};
    }

    [[nodiscard]] QString markerOf(ReplayEventKind kind) const {
        using enum ReplayEventKind;
        const bool fills = model().method == Method::RouteAndFill || model().method == Method::Packing;
        if (fills && phaseOf(kind) == SolverPhase::Filling) {
            return kind == Stretched ? QStringLiteral("solverStretch") : QStringLiteral("solverMove");
        }
        switch (kind) {
        case Routed:
        case Fitted:
        case Restarted:
            return excerpt() + "Begin";
        case Advanced:
        case Proposed:
            return excerpt() + (fills ? "Begin" : "Try");
        case Finished:
            return QStringLiteral("solverReport");
        default:
            return excerpt() + "Again";
        }
    }
};

} // namespace

PuzzleView makeReplayView() {
    return makeView<ReplayModel, ReplayNarration, ReplayPainter, BoardInput, ReplayCode>();
}

} // namespace triptych::ui::links
