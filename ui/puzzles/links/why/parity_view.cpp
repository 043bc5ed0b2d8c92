#include "ui/common/wording/numbers.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/board_view.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/why/line_trace.h"
#include "ui/puzzles/links/why/number_card.h"
#include "ui/puzzles/links/words.h"

#include <algorithm>

namespace triptych::ui::links {

namespace {

/// Step 1 counts the board, each later step one pair, and the last compares the two.
class ParityModel final : public BoardModel {
public:
    Parity parity;

    [[nodiscard]] int stepCount() const override { return pairCount() + 2; }
    [[nodiscard]] int pairsCounted(int step) const { return std::clamp(step - 1, 0, pairCount()); }
    [[nodiscard]] int boardSurplus() const { return parity.darkCells - parity.lightCells; }
    /// How many more dark cells than light any path between the pair's ends covers.
    [[nodiscard]] int darkSurplus(int pair) const {
        return static_cast<int>(std::ranges::count_if(puzzle().pairs[pair].ends, isDark)) - 1;
    }
    [[nodiscard]] std::optional<int> pairOf(int step) const {
        return step >= 2 && step < stepCount() ? std::optional(step - 2) : std::nullopt;
    }

private:
    Job reload(StateChanges /*changes*/) override {
        parity = parityOf(puzzle());
        return {};
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        return {draft(), std::span(state().bestDrawing().paths()).first(pairsCounted(step)), Look::Chequered};
    }
};

class ParityNarration final : public PartOf<ParityModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::ParityNarration)

public:
    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        if (step < length()) {
            return Headline{tr("Do the colours add up?")};
        }
        return model().parity.imbalance() == 0
                   ? Headline{tr("Parity allows a full cover")}
                   : Headline{tr("Parity forbids a full cover"), {}, Tone::Warning};
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        if (const auto pair = model().pairOf(static_cast<int>(step))) {
            return model().labelOf(*pair) + ": " + Words::withSign(model().darkSurplus(*pair));
        }
        return step == 1 ? tr("The board: %1").arg(Words::withSign(model().boardSurplus())) : tr("Compare");
    }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "Colour the grid like a chessboard. Every path then alternates between dark and light cells.");
        }
        if (step == 1) {
            return tr("The board has %1 dark cells and %2 light ones. Dark minus light, a full cover must come to %3.")
                .arg(formatCount(model().parity.darkCells), formatCount(model().parity.lightCells),
                     Words::withSign(model().boardSurplus()));
        }
        if (const auto pair = model().pairOf(step)) {
            const std::array sentences{
                tr("Both ends of %1 are light, so its path covers one more light cell than dark, whichever way it goes."),
                tr("%1 has a dark end and a light one, so its path covers as many of each, whichever way it goes."),
                tr("Both ends of %1 are dark, so its path covers one more dark cell than light, whichever way it goes.")};
            return sentences[model().darkSurplus(*pair) + 1].arg(model().labelOf(*pair));
        }
        if (model().parity.imbalance() == 0) {
            return tr("The counts agree, so parity allows a full cover. That alone does not promise one.");
        }
        return tr("The paths come to %1 but the board to %2. With every pair joined, at least %n cell(s) must stay empty.",
                  nullptr, model().parity.forcedHoles())
            .arg(Words::withSign(model().parity.darkPairs - model().parity.lightPairs),
                 Words::withSign(model().boardSurplus()));
    }
};

class ParityPainter final : public PartOf<ParityModel, BoardViewPainter> {
    [[nodiscard]] int pairInFocus(int step) const override { return model().pairOf(step).value_or(nobody); }

    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        // On a large board, badges on all the pairs would bury it.
        const bool roomForAll = board.cellSide() >= 36;
        for (int pair = 0; pair < model().pairsCounted(step); ++pair) {
            if (roomForAll || pair == model().pairOf(step)) {
                markBadge(board, model().puzzle().pairs[pair].ends[0],
                          Words::withSign(model().darkSurplus(pair)),
                          pair == model().pairOf(step) ? board.theme().accent : board.theme().text);
            }
        }
        if (step == model().stepCount() && state().hasOutcome(Outcome::Impossible)) {
            markHoles(board, model().pictureAt(step).emptyCells(), board.theme().bad);
        }
    }
};

class ParityFigure final : public FigureOf<ParityModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::ParityFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::right(0.38); }

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override {
        drawNumberCard(painter, canvas, count(static_cast<int>(step)));
    }

private:
    [[nodiscard]] NumberCard count(int step) const {
        std::array<int, 3> pairsBySurplus{};
        for (int pair = 0; pair < model().pairsCounted(step); ++pair) {
            ++pairsBySurplus[model().darkSurplus(pair) + 1];
        }
        const auto [light, mixedEnds, dark] = pairsBySurplus;
        const auto from = [step](int first, const QString& value) {
            return step >= first ? value : QString();
        };
        const auto isCounting = [&](int surplus) {
            return model().pairOf(step) && model().darkSurplus(*model().pairOf(step)) == surplus;
        };
        const bool done = step == model().stepCount();
        const Tone verdict = model().parity.imbalance() == 0 ? Tone::Good : Tone::Bad;
        const Tone tone = done ? verdict : Tone::Plain;
        const QString board = from(1, Words::withSign(model().boardSurplus()));
        return {tr("Dark minus light"),
                {{tr("Dark cells"), from(1, formatCount(model().parity.darkCells))},
                 {tr("Light cells"), from(1, formatCount(model().parity.lightCells))},
                 {tr("The board"), board, {}, step == 1 || done, tone, true},
                 {tr("Dark pairs"), from(2, formatCount(dark)), {}, isCounting(1), Tone::Plain, true},
                 {tr("Light pairs"), from(2, formatCount(light)), {}, isCounting(-1)},
                 {tr("Mixed pairs"), from(2, formatCount(mixedEnds)), {}, isCounting(0)},
                 {tr("The paths"), from(2, Words::withSign(dark - light)), {}, done, tone, true}}};
    }
};

class ParityCode final : public LineTrace<ParityModel> {
public:
    [[nodiscard]] QString excerpt() const override { return QStringLiteral("parity"); }

private:
    [[nodiscard]] TracedLines run(int step) const override {
        const std::optional<int> pair = model().pairOf(step);
        const auto line = [&](const char* marker, int counted) {
            int sum = 0;
            for (int index = 0; index < counted; ++index) {
                sum += model().darkSurplus(index);
            }
            TracedLine traced{marker, {{"need", {}}, {"p", {}}, {"sum", {numberValue(sum)}}}};
            if (step > 0) {
                traced.variables[0].values = {numberValue(model().boardSurplus())};
            }
            if (pair) {
                traced.variables[1].values = {pairValue(model(), *pair)};
            }
            return traced;
        };
        if (!pair) {
            return {line(step <= 1 ? "need" : "compare", model().pairsCounted(step))};
        }
        TracedLines lines{line("eachPair", *pair)};
        if (const int surplus = model().darkSurplus(*pair); surplus != 0) {
            lines.push_back(line(surplus > 0 ? "darkPair" : "lightPair", *pair + 1));
        }
        return lines;
    }
};

} // namespace

PuzzleView makeParityView() {
    return makeView<ParityModel, ParityNarration, ParityPainter, BoardInput, ParityFigure, ParityCode>();
}

} // namespace triptych::ui::links
