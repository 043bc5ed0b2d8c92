#include "core/knights/trace/sum_trace.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/views/heat_map_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/why/variables.h"
#include "ui/puzzles/knights/why/why_controls.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

using Phase = SumTrace::Phase;

struct SumModel final : HeatMapModel {
    /// The square whose entries stand beside the code, and those entries after each knight.
    Cell watched;
    std::vector<SquareSum> sums;

    Job refresh(StateChanges changes) override {
        watched = state().chosenSquare().value_or(puzzle().king);
        sums = sumsAt(start(), watched, state().settings.riding);
        return changes.settings ? findHeatMap(state().settings.riding) : Job();
    }

    [[nodiscard]] SumTrace trace() const { return {start(), *finished()}; }
    [[nodiscard]] HeatMap mapAt(int step) const override { return trace().stateAt(step); }
    [[nodiscard]] Phase phaseAt(StepNumber step) const {
        return finished() ? trace().phaseAt(static_cast<int>(step)) : Phase::Empty;
    }

    [[nodiscard]] Cell addedAt(StepNumber step) const {
        return phaseAt(step) == Phase::Knight ? puzzle().knights[static_cast<int>(step) - 1] : puzzle().king;
    }
};

class SumNarration final : public NarrationOf<SumModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SumNarration)

public:
    [[nodiscard]] StepNumber length() const override {
        return model().finished() ? model().trace().length() : 0;
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        if (!model().finished() || model().bestSquares().empty()) {
            return std::nullopt;
        }
        const Cell best = model().bestSquares().front();
        Headline result{Words::result(model().finished()->at(best), best), ridingNote(state())};
        if (step == length()) {
            return result;
        }
        return Words::onTheWay(tr("Pieces added: %1 of %2").arg(formatCount(step), formatCount(length() - 1)),
                               result);
    }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        switch (model().phaseAt(step)) {
        case Phase::Empty:
            return model().finished()
                       ? tr("Any square could be the meeting square, so we total the moves to each, piece by piece.")
                       : model().absence();
        case Phase::Knight:
            return tr("Each square adds the jumps that the knight from %1 needs to get there, and notes its detour if that is the cheapest so far.")
                .arg(nameOf(model().addedAt(step)));
        case Phase::King:
            return state().settings.riding == Riding::Forbidden
                       ? tr("Each square adds the king's steps to it.")
                       : tr("Each square adds the king's cheapest way there: on foot, or by a knight's detour.");
        case Phase::Best:
            break;
        }
        return model().conclusion();
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        if (model().phaseAt(step) == Phase::Knight) {
            return tr("Add the knight from %1").arg(nameOf(model().addedAt(step)));
        }
        return model().phaseAt(step) == Phase::King ? tr("Add the king") : tr("Choose the cheapest");
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return length() > 2 ? std::vector<StepNumber>{0, length() - 2} : std::vector<StepNumber>{};
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return chapter == 0 ? tr("The knights") : tr("The king");
    }
};

class SumPainter final : public PartOf<SumModel, HeatMapPainter> {
    void paintMap(const BoardPainter& board, int step) const override {
        if (model().phaseAt(step) == Phase::Best) {
            paintFinishedHeatMap(board, *model().finished(), model().puzzle());
            return;
        }
        const std::optional<HeatMap> before =
            board.layout().isRoomy() ? std::optional(model().mapAt(step - 1)) : std::nullopt;
        paintHeatMap(board, model().mapAt(step), before ? &*before : nullptr);
        paintRimmedFrame(board, model().addedAt(step), board.theme().bad);
        paintCornerPieces(board, model().puzzle());
    }

    void paintInMotion(const BoardPainter& board, Moment moment) const override {
        HeatMapPainter::paintInMotion(board, moment);
        model().paintCursor(board);
    }
};

/// A loop over all the squares counts as one line.
struct SumCode final : CodeTraceOf<SumModel> {
    [[nodiscard]] QString excerpt() const override { return "sum"; }

    [[nodiscard]] QStringList linesOf(StepNumber step) const override {
        switch (model().phaseAt(step)) {
        case Phase::Empty:
            return {"onFoot"};
        case Phase::Knight:
            return {"search", "carry", "add", "lift"};
        case Phase::King:
            return {"king"};
        case Phase::Best:
            break;
        }
        return {"best", "print"};
    }

    [[nodiscard]] std::vector<Variable> variablesAfter(StepNumber step, int line) const override {
        const Phase phase = model().phaseAt(step);
        const std::optional<Cell> square = model().watched;
        const bool adding = phase == Phase::Knight;
        // In a knight's step, each line renews one table.
        const auto renewedBy = [&](int renewing) -> const SquareSum& {
            const std::size_t done = std::min(static_cast<std::size_t>(step), model().sums.size() - 1);
            return model().sums[adding && line < renewing ? done - 1 : done];
        };
        const auto entry = [&](const QString& table, int moves, bool exists = true) {
            return movesVariable(table + u'[' + nameOf(*square) + u']', exists ? square : std::nullopt,
                                 moves);
        };
        const int extra = renewedBy(3).extra;
        const std::vector<Cell>& best = model().bestSquares();
        const Cell least = best.empty() ? *square : best.front();
        return {squareVariable("knight", adding ? std::optional(model().addedAt(step)) : std::nullopt),
                entry("dist", renewedBy(0).alone, adding),
                entry("ride", renewedBy(1).carrying, adding && line > 0),
                entry("total", sumOf(renewedBy(2).total, phase >= Phase::King ? extra : 0)),
                entry("extra", extra),
                phase == Phase::Best ? movesVariable("best", least, model().finished()->at(least))
                                     : Variable{"best", {}}};
    }
};

struct SumInput final : SquareChooser<SumModel> {
    [[nodiscard]] Controls controls(Moment /*moment*/) override { return ridingControls(state(), lastStep); }
    [[nodiscard]] Edit choose(Cell square, Moment /*moment*/) override {
        return {.state = state().withSetting(&Settings::square, square), .view = "square"};
    }
};

} // namespace

PuzzleView makeSumView() {
    return makeView<SumModel, SumNarration, SumPainter, SumInput, HeatLegend, SumCode>();
}

} // namespace triptych::ui::knights
