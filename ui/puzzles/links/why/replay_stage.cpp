#include "core/links/solver/replay.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/board_stage.h"
#include "ui/puzzles/links/words.h"
#include "ui/common/wording/numbers.h"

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
class ReplayStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::ReplayStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        if (!m_replay) {
            return std::nullopt;
        }
        switch (m_method) {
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
        if (!m_replay) {
            return {};
        }
        const ReplayState state = m_replay->stateAt(static_cast<int>(step));
        return {{tr("Contested cells"), formatCount(std::ssize(state.contested)),
                 state.contested.empty() ? Tone::Plain : Tone::Warning},
                {tr("Empty cells"), formatCount(state.holes), state.holes == 0 ? Tone::Good : Tone::Plain}};
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        std::vector<StepNumber> starts;
        for (int step = 0; step < length(); ++step) {
            if (step == 0 || phaseOf(eventOf(step + 1).kind) != phaseOf(eventOf(step).kind)) {
                starts.emplace_back(step);
            }
        }
        return starts;
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        const std::array titles{tr("Routing"), tr("Filling"), tr("Searching"), tr("The answer")};
        return titles[static_cast<std::size_t>(phaseOf(eventOf(chapterStarts()[chapter] + 1).kind))];
    }

    [[nodiscard]] QStringList pseudocode() const override {
        if (!m_replay) {
            return {};
        }
        const QString filling = tr("while cells are empty:\n"
                                   "  stretch a path over two of them\n"
                                   "  or move one towards another\n"
                                   "report the answer");
        QString code = tr(
            "for each cell in turn:\n  choose links that still fit\n  if none do: go back\nreport the answer");
        if (m_method == Method::RouteAndFill) {
            code = tr("route each pair by its cheapest way\n"
                      "while paths share a cell:\n"
                      "  raise its price; route again") +
                   u'\n' + filling;
        } else if (m_method == Method::Packing) {
            code = tr("join the pairs that fit, closest first\n"
                      "again and again:\n"
                      "  push one through; lay others again") +
                   u'\n' + filling;
        } else if (m_method == Method::Sat) {
            code = tr("assume that no path doubles back\n"
                      "  ask SAT for links; forbid loops\n"
                      "  if none: allow some doubling back\n"
                      "report the answer");
        }
        return code.split(u'\n');
    }

    [[nodiscard]] int litLine(StepNumber step) const override {
        using enum ReplayEventKind;
        if (step == 0) {
            return -1;
        }
        switch (eventOf(step).kind) {
        case Routed:
        case Fitted:
        case Restarted:
            return 0;
        case Advanced:
        case Proposed:
            return 1;
        case Stretched:
            return 4;
        case HoleMoved:
        case Rewired:
        case Repaired:
            return 5;
        case Finished:
            return static_cast<int>(pseudocode().size()) - 1;
        default:
            return 2;
        }
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override { return wordsFor(eventOf(step)).label; }

private:
    struct EventWords {
        QString label;
        QString sentence;
    };

    [[nodiscard]] const ReplayEvent& eventOf(StepNumber step) const {
        return m_replay->eventAt(static_cast<int>(step) - 1);
    }

    void reload() override {
        const auto& solution = workbench().solution();
        m_replay = solution ? solution->replay : nullptr;
        m_method = solution ? solution->method : Method::None;
        // A solution read from a file has no record of how it was found, so the solver goes through it again.
        if (solution && !m_replay && !workbench().isSearching()) {
            host().runForStage([this, board = puzzle()](const std::stop_token& stop, const Deliver& deliver) {
                deliver([this, again = solve(board, {.stop = stop, .recordReplay = true})] {
                    m_replay = again.replay;
                    m_method = again.method;
                    showChanges();
                });
            });
        }
    }

    [[nodiscard]] int stepCount() const override { return m_replay ? m_replay->length() : 0; }

    [[nodiscard]] EventWords wordsFor(const ReplayEvent& event) const {
        using enum ReplayEventKind;
        const QString pair = event.pair ? labelOf(*event.pair) : QStringLiteral("?");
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
            if (m_method == Method::Sweep) {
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
            return m_replay
                       ? tr("The solver tries several methods. This is what the one that found the answer did.")
                       : tr("The replay appears once the solver has found an answer.");
        }
        const ReplayEvent& event = eventOf(step);
        if (m_method == Method::Sweep && stepCount() == 1) {
            return tr("The sweep needed no guess: if no path doubles back, every link is forced.");
        }
        const QString sentence = wordsFor(event).sentence;
        return event.count == 1
                   ? sentence
                   : sentence + u' ' +
                         tr("(%1 step(s) left out before this.)", nullptr, pluralOf(event.count - 1))
                             .arg(formatCount(event.count - 1));
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        Picture picture(draft());
        if (m_replay) {
            for (const Strand& strand : m_replay->stateAt(step).strands) {
                picture.addPath(strand.pair.value_or(nobody), strand.cells);
            }
        }
        return picture;
    }

    [[nodiscard]] std::pair<int, bool> liftedPair(int step, const Canvas& canvas) const override {
        const auto chosen = BoardStage::liftedPair(step, canvas);
        const bool routing = step > 0 && phaseOf(eventOf(step).kind) == SolverPhase::Routing;
        return chosen.first == nobody && routing ? std::pair(eventOf(step).pair.value_or(nobody), false)
                                                 : chosen;
    }

    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        if (step > 0 && eventOf(step).cell && phaseOf(eventOf(step).kind) != SolverPhase::Routing) {
            markCell(board, *eventOf(step).cell, board.theme().text);
        }
    }

    std::shared_ptr<const Replay> m_replay;
    Method m_method = Method::None;
};

} // namespace

std::unique_ptr<Stage> makeReplayStage(LinksWorkbench& workbench) {
    return std::make_unique<ReplayStage>(workbench);
}

} // namespace triptych::ui::links
