#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/board_stage.h"
#include "ui/puzzles/links/why/ledger.h"
#include "ui/puzzles/links/words.h"
#include "ui/common/wording/numbers.h"

#include <algorithm>

namespace triptych::ui::links {

namespace {

/// How many more dark cells than light any path between these ends covers.
int darkSurplus(const Pair& pair) {
    return static_cast<int>(isDark(pair.ends[0])) + static_cast<int>(isDark(pair.ends[1])) - 1;
}

/// Step 1 counts the board, each later step one pair, and the last compares the two.
class ParityStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::ParityStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] Figure figure() override { return {&m_ledger, Figure::Place::Right, 0.32}; }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        if (!workbench().isPlayable()) {
            return std::nullopt;
        }
        if (step < length()) {
            return Headline{tr("Do the colours add up?")};
        }
        return m_parity.imbalance() == 0 ? Headline{tr("Parity allows a full cover")}
                                         : Headline{tr("Parity forbids a full cover"), {}, Tone::Warning};
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        if (const auto pair = pairOf(static_cast<int>(step))) {
            return labelOf(*pair) + ": " + Words::withSign(darkSurplus(puzzle().pairs[*pair]));
        }
        return step == 1 ? tr("The board: %1").arg(Words::withSign(boardSurplus())) : tr("Compare");
    }

    [[nodiscard]] QStringList pseudocode() const override {
        return tr("need = dark cells − light cells\n"
                  "for each pair:\n"
                  "  both ends dark: sum += 1\n"
                  "  both ends light: sum −= 1\n"
                  "if sum ≠ need: no full cover")
            .split(u'\n');
    }

    [[nodiscard]] int litLine(StepNumber step) const override {
        if (const auto pair = pairOf(static_cast<int>(step))) {
            constexpr std::array lineBySurplus{3, 1, 2};
            return lineBySurplus[darkSurplus(puzzle().pairs[*pair]) + 1];
        }
        return step <= 1 ? static_cast<int>(step) - 1 : 4;
    }

private:
    void reload() override { m_parity = parityOf(puzzle()); }

    [[nodiscard]] int pairCount() const { return static_cast<int>(puzzle().pairs.size()); }
    [[nodiscard]] int pairsCounted(int step) const { return std::clamp(step - 1, 0, pairCount()); }
    [[nodiscard]] int boardSurplus() const { return m_parity.darkCells - m_parity.lightCells; }
    [[nodiscard]] std::optional<int> pairOf(int step) const {
        return step >= 2 && step < stepCount() ? std::optional(step - 2) : std::nullopt;
    }

    [[nodiscard]] int stepCount() const override { return pairCount() + 2; }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "Colour the grid like a chessboard. Every path then alternates between dark and light cells.");
        }
        if (step == 1) {
            return tr("The board has %1 dark cells and %2 light ones. Dark minus light, a full cover must come to %3.")
                .arg(formatCount(m_parity.darkCells), formatCount(m_parity.lightCells),
                     Words::withSign(boardSurplus()));
        }
        if (const auto pair = pairOf(step)) {
            const std::array sentences{
                tr("Both ends of %1 are light, so its path covers one more light cell than dark, whichever way it goes."),
                tr("%1 has a dark end and a light one, so its path covers as many of each, whichever way it goes."),
                tr("Both ends of %1 are dark, so its path covers one more dark cell than light, whichever way it goes.")};
            return sentences[darkSurplus(puzzle().pairs[*pair]) + 1].arg(labelOf(*pair));
        }
        if (m_parity.imbalance() == 0) {
            return tr("The counts agree, so parity allows a full cover. That alone does not promise one.");
        }
        return tr("The paths come to %1 but the board to %2. With every pair joined, at least %n cell(s) must stay empty.",
                  nullptr, m_parity.forcedHoles())
            .arg(Words::withSign(m_parity.darkPairs - m_parity.lightPairs), Words::withSign(boardSurplus()));
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        Picture picture(draft(), Look::Chequered);
        for (int pair = 0; pair < pairsCounted(step); ++pair) {
            picture.addPath(pair, workbench().answer().finalState().paths()[pair]);
        }
        return picture;
    }

    [[nodiscard]] std::pair<int, bool> liftedPair(int step, const Canvas& canvas) const override {
        const auto chosen = BoardStage::liftedPair(step, canvas);
        return chosen.first == nobody ? std::pair(pairOf(step).value_or(nobody), false) : chosen;
    }

    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        // On a large board, badges on all the pairs would bury it.
        const bool roomForAll = board.layout().cellSide() >= 36;
        for (int pair = 0; pair < pairsCounted(step); ++pair) {
            if (roomForAll || pair == pairOf(step)) {
                markBadge(board, puzzle().pairs[pair].ends[0],
                          Words::withSign(darkSurplus(puzzle().pairs[pair])),
                          pair == pairOf(step) ? board.theme().accent : board.theme().text);
            }
        }
        if (step == stepCount() && workbench().hasOutcome(Outcome::Impossible)) {
            markHoles(board, pictureAt(step).emptyCells(), board.theme().bad);
        }
    }

    [[nodiscard]] LedgerPage count(int step) const {
        std::array<int, 3> pairsBySurplus{};
        for (int pair = 0; pair < pairsCounted(step); ++pair) {
            ++pairsBySurplus[darkSurplus(puzzle().pairs[pair]) + 1];
        }
        const auto [light, mixedEnds, dark] = pairsBySurplus;
        const auto from = [step](int first, const QString& value) {
            return step >= first ? value : QString();
        };
        const auto isCounting = [&](int surplus) {
            return pairOf(step) && darkSurplus(puzzle().pairs[*pairOf(step)]) == surplus;
        };
        const bool done = step == stepCount();
        const Tone verdict = m_parity.imbalance() == 0 ? Tone::Good : Tone::Bad;
        const Tone tone = done ? verdict : Tone::Plain;
        return {
            tr("Dark minus light"),
            {{tr("Dark cells"), from(1, formatCount(m_parity.darkCells))},
             {tr("Light cells"), from(1, formatCount(m_parity.lightCells))},
             {tr("The board"), from(1, Words::withSign(boardSurplus())), {}, step == 1 || done, tone, true},
             {tr("Dark pairs"), from(2, formatCount(dark)), {}, isCounting(1), Tone::Plain, true},
             {tr("Light pairs"), from(2, formatCount(light)), {}, isCounting(-1)},
             {tr("Mixed pairs"), from(2, formatCount(mixedEnds)), {}, isCounting(0)},
             {tr("The paths"), from(2, Words::withSign(dark - light)), {}, done, tone, true}}};
    }

    Parity m_parity;
    Ledger m_ledger{[this](int step) { return count(step); }};
};

} // namespace

std::unique_ptr<Stage> makeParityStage(LinksWorkbench& workbench) {
    return std::make_unique<ParityStage>(workbench);
}

} // namespace triptych::ui::links
