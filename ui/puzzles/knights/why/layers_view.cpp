#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/why/layers_model.h"
#include "ui/puzzles/knights/why/variables.h"
#include "ui/puzzles/knights/why/why_controls.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

class LayersNarration final : public NarrationOf<LayersModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::LayersNarration)

public:
    [[nodiscard]] StepNumber length() const override { return trace().length(); }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        return Headline{tr("A lift from %1").arg(nameOf(state().chosenKnight())),
                        imaginedKnightNote(state())};
    }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        const RideTrace::Line& line = lastLine(step);
        if (step == 0) {
            return tr(
                "One layer holds this knight's own jumps. The other will hold its fewest moves with the king on board, counting his steps.");
        }
        if (step == length()) {
            return conclusion();
        }
        const QString name = nameOf(*line.square);
        if (!line.cost) {
            const int jumpCount = trace().alone()[*line.square];
            const int steps = walkingDistance(model().puzzle().king, *line.square);
            return tr("The king may mount on any square of row %1. On %2 that costs the knight's %3 plus the king's %4, which is %5.")
                .arg(formatCount(line.square->row + 1), name, formatCount(jumpCount), formatCount(steps),
                     formatCount(jumpCount + steps));
        }
        if (skips(step)) {
            return tr("Skip %n square(s) in bucket %1 that a cheaper way has reached already.", nullptr,
                      countOf(step, RideTrace::Action::Take))
                .arg(*line.cost);
        }
        const int lowered = countOf(step, RideTrace::Action::Lower);
        if (lowered == 0) {
            return tr("%1 is the cheapest left, so its %2 is final. No jump from it is an improvement.")
                .arg(name)
                .arg(*line.cost);
        }
        return tr("%1 is the cheapest left, so its %2 is final. Riding on lowers %n square(s) to %3.",
                  nullptr, lowered)
            .arg(name)
            .arg(*line.cost)
            .arg(*line.cost + 1);
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const RideTrace::Line& line = lastLine(step);
        if (step == length()) {
            return tr("The buckets are empty");
        }
        if (!line.cost) {
            return tr("Mount in row %1").arg(line.square->row + 1);
        }
        return skips(step) ? tr("Skip %n square(s)", nullptr, countOf(step, RideTrace::Action::Take))
                           : tr("Ride on from %1").arg(nameOf(*line.square));
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        std::vector<StepNumber> starts{0};
        for (const RideTrace::BucketStart& start : trace().bucketStarts()) {
            starts.emplace_back(start.step);
        }
        return starts;
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return chapter == 0 ? tr("The king mounts")
                            : tr("Bucket %1").arg(trace().bucketStarts()[chapter - 1].cost);
    }

private:
    [[nodiscard]] const RideTrace& trace() const { return model().trace(); }
    [[nodiscard]] int momentOf(StepNumber step) const {
        return model().lines().lastOf(static_cast<int>(step));
    }
    [[nodiscard]] const RideTrace::Line& lastLine(StepNumber step) const {
        return model().lines()[momentOf(step)];
    }
    [[nodiscard]] bool skips(StepNumber step) const {
        return trace().rideAt(*lastLine(step).square, momentOf(step)) < lastLine(step).cost;
    }
    [[nodiscard]] int countOf(StepNumber step, RideTrace::Action action) const {
        return static_cast<int>(
            std::ranges::count(model().lines().of(static_cast<int>(step)), action, &RideTrace::Line::action));
    }
    [[nodiscard]] QString conclusion() const {
        const Cell square = model().example();
        const int ride = *trace().rideAt(square, momentOf(length()));
        const int alone = trace().alone()[square];
        return tr("For every meeting square at once, ride − dist is this knight's cheapest detour. For %1 it is %2 − %3 = %4.")
            .arg(nameOf(square), formatCount(ride), formatCount(alone), formatCount(ride - alone));
    }
};

struct LayersCode final : CodeTraceOf<LayersModel> {
    [[nodiscard]] QString excerpt() const override { return "carry"; }

    [[nodiscard]] QStringList linesOf(StepNumber step) const override {
        return markersOf(model().lines(), step,
                         {"clear", "mount", "store", "current", "compare", "lower", "move", "carried"});
    }

    [[nodiscard]] std::vector<Variable> variablesAfter(StepNumber step, int line) const override {
        const int moment = model().lines().firstOf(static_cast<int>(step)) + line;
        const RideTrace::Line& run = model().lines()[moment];
        const auto ride = [&](const char* name, std::optional<Cell> square) {
            return movesVariable(name, square,
                                 square ? model().trace().rideAt(*square, moment) : std::nullopt);
        };
        return {numberVariable("cost", run.cost),
                squareVariable("s", run.square),
                movesVariable("walk[s]", run.square,
                              walkingDistance(model().puzzle().king, run.square.value_or(Cell()))),
                ride("ride[s]", run.square),
                squareVariable("t", run.target),
                ride("ride[t]", run.target)};
    }
};

struct LayersInput final : InputOf<LayersModel> {
    [[nodiscard]] Controls controls(Moment /*moment*/) override { return knightControls(state()); }
};

} // namespace

Job LayersModel::refresh(StateChanges changes) {
    if (changes.settings) {
        m_trace = RideTrace(puzzle().size, state().chosenKnight(), puzzle().king);
    }
    return {};
}

Cell LayersModel::example() const {
    const std::optional<Cell> meeting = state().chosenSquare();
    return meeting && m_trace.alone().reaches(*meeting) ? *meeting : state().chosenKnight();
}

PuzzleView makeLayersView() {
    return withLayersPainters(makeView<LayersModel, LayersNarration, LayersInput, LayersCode>());
}

} // namespace triptych::ui::knights
