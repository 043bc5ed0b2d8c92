#include "core/links/trace/hole_filling.h"
#include "core/links/trace/negotiation.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/why/event_model.h"
#include "ui/puzzles/links/why/line_trace.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

namespace {

using FillKind = FillEvent::Kind;

/// The names that the pseudocode gives to `FillEvent::cells`.
constexpr QStringView cellNames = u"abcd";

bool changesAPath(const FillEvent& event) {
    return event.kind == FillKind::Stretch || event.kind == FillKind::Flip;
}

/// The second half of "route, then fill": the routed paths grow over the empty cells.
class FillModel final : public EventModel<HoleFilling> {
    Job reload(StateChanges changes) override {
        const auto fill = [](const Puzzle& board, const std::stop_token& stop) {
            return HoleFilling(board, Negotiation(board, stop).disjointPaths(), stop);
        };
        return changes.board ? runAgain(fill) : Job();
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        return run ? Picture(draft(), run->stateAt(step)) : Picture(draft());
    }
};

class FillNarration final : public PartOf<FillModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::FillNarration)

public:
    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        if (length() == 0) {
            return std::nullopt;
        }
        const int holes = model().run->holesAt(step);
        const int last = model().run->holesAt(model().length());
        if (holes == 0) {
            return Headline{tr("No holes left"), {}, Tone::Good};
        }
        return Headline{tr("%n hole(s) left", nullptr, holes),
                        last == 0 ? tr("The filling ends with none.")
                                  : tr("The filling ends with %n hole(s).", nullptr, last)};
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const FillEvent& event = model().eventOf(step);
        if (!changesAPath(event)) {
            return tr("The answer");
        }
        return (event.kind == FillKind::Stretch ? tr("Stretch over %1") : tr("Move the hole at %1"))
            .arg(Words::briefly(event.cells[3]));
    }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "These are the routed paths. An empty cell is a hole, and the paths now grow over the holes.");
        }
        const FillEvent& event = model().eventOf(step);
        switch (event.kind) {
        case FillKind::Stretch:
            return tr("The holes c and d lie beside the link from a to b, so %1 now goes a, c, d, b.")
                .arg(model().labelOf(event.pair));
        case FillKind::Flip:
            return tr("No path can stretch. The corner of %1 flips from b to d, so the hole moves to b, as near to the hole h as it can get.")
                .arg(model().labelOf(event.pair));
        case FillKind::Full:
            return tr(
                "No hole is left. The answer was legal after every step, so a program can stop at any time.");
        case FillKind::Stuck:
            break;
        }
        return tr(
            "Stretches and flips go no further. Triptych's solver also swaps links and solves small areas exactly.");
    }
};

class FillPainter final : public PartOf<FillModel, BoardViewPainter> {
    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        const int shown = stepOf({step, fraction});
        const Theme& theme = board.theme();
        if (model().run) {
            markHoles(board, model().pictureAt(step).emptyCells(), theme.warning);
        }
        if (shown == 0 || !changesAPath(model().eventOf(shown))) {
            return;
        }
        const FillEvent& event = model().eventOf(shown);
        const auto [a, b, c, d] = event.cells;
        const bool stretches = event.kind == FillKind::Stretch;
        const Path before = stretches ? Path{a, b} : Path{a, b, c};
        const Path after = stretches ? Path{a, c, d, b} : Path{a, d, c};
        markGhost(board, fraction > 0 ? after : before, board.colourOf(event.pair));
        if (board.cellSide() < board.canvas().type().caption() * 1.5) {
            markWindow(board, std::ranges::min(event.cells), std::ranges::max(event.cells), theme.text);
        } else {
            for (std::size_t index = 0; index < event.cells.size(); ++index) {
                markBadge(board, event.cells[index], cellNames[index], theme.text);
            }
        }
        if (!stretches) {
            markCell(board, event.partner, theme.accent);
            markText(board, event.partner, QStringLiteral("h"), theme.accent);
        }
    }
};

class FillCode final : public LineTrace<FillModel> {
public:
    [[nodiscard]] QString excerpt() const override { return QStringLiteral("fill"); }

private:
    [[nodiscard]] TracedLines run(int step) const override {
        std::vector<Variable> variables{{"a", {}}, {"b", {}}, {"c", {}}, {"d", {}}, {"h", {}}, {"holes", {}}};
        if (model().run) {
            variables.back().values = {numberValue(model().run->holesAt(std::max(0, step - 1)))};
        }
        TracedLines lines{{"whileHoles", variables}};
        if (step == 0 || model().eventOf(step).kind == FillKind::Full) {
            return lines;
        }
        const FillEvent& event = model().eventOf(step);
        if (event.kind != FillKind::Stretch) {
            lines.push_back({"findStretch", variables});
        }
        if (event.kind == FillKind::Stuck) {
            lines.push_back({"findFlip", variables});
            lines.push_back({"stuck", variables});
            return lines;
        }
        for (std::size_t index = 0; index < event.cells.size(); ++index) {
            variables[index].values = {cellValue(event.cells[index])};
        }
        const bool stretches = event.kind == FillKind::Stretch;
        if (!stretches) {
            variables[4].values = {cellValue(event.partner)};
        }
        lines.push_back({stretches ? "findStretch" : "findFlip", variables});
        variables.back().values = {numberValue(event.holes)};
        lines.push_back({stretches ? "stretch" : "flip", variables});
        return lines;
    }
};

} // namespace

PuzzleView makeFillView() {
    return makeView<FillModel, FillNarration, FillPainter, BoardInput, FillCode>();
}

} // namespace triptych::ui::links
