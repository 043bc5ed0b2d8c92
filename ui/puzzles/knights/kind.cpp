#include "ui/puzzles/knights/kind.h"

#include "core/knights/format.h"
#include "ui/puzzles/knights/description/description.h"
#include "ui/puzzles/knights/state.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/view/saved_attempt.h"

namespace triptych::ui::knights {

namespace {

class KnightsKind final : public PuzzleKind {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::KnightsKind)

public:
    [[nodiscard]] const PuzzleDescription& description() const override { return knights::description(); }

    [[nodiscard]] Statement statement() const override {
        return {
            {tr("Bring every piece to one square, any square, in the fewest moves."),
             tr("Pieces move as in chess, never block each other, and may share squares."),
             tr("On a knight's square the king may mount. The two then jump as one piece, at one move a jump."),
             tr("He never dismounts or changes knights.")}};
    }

    [[nodiscard]] std::vector<ViewInfo> views() const override {
        return {
            {"watch", Mode::Watch, makeWatchView},
            {"search", Mode::Watch, makeSearchView, tr("Breadth-first search"),
             tr("A knight's fewest jumps to every square, found wave by wave. Click a knight to search from it.")},
            {"heat", Mode::Watch, makeSumView, tr("Heat map"),
             tr("The pieces' tables add up to the cost of meeting on each square. Click a square to see its sum.")},
            {"square", Mode::Watch, makeSquareView, tr("Any meeting square"),
             tr("Click a square to see and play the best gathering there.")},
            {"try",
             Mode::Try,
             makeTryView,
             {},
             tr("Drag a piece, or click it and then a square; or use the arrows and Enter. To ride, give the king a knight's jump from a knight's square.")},
            {"predict-square", Mode::Predict, makePredictSquareView, tr("The meeting square"),
             tr("Click a square, or use the arrows and Enter, and then reveal. Any best square is right.")},
            {"predict-count", Mode::Predict, makePredictCountView, tr("The number of moves"),
             tr("Agree on a number, type it and press Enter.")},
            {"edit",
             Mode::Edit,
             makeEditView,
             {},
             tr("Drag any piece. Click to add or remove a knight. By keys: Enter adds or removes, K places the king, and Shift with an arrow carries a piece.")},
            {"review", Mode::Review, makeReviewView}};
    }

    [[nodiscard]] std::vector<KeyHelp> keyHelp() const override {
        return {{tr("Arrows"), tr("Try, Edit and Predict: move the cursor")},
                {tr("Enter"), tr("Try: pick up or put down. Edit: add or remove a knight")},
                {tr("Esc"), tr("Try: put the piece back")},
                {tr("Shift+arrows"), tr("Edit: carry a piece. Any meeting square: move the square")},
                {"K", tr("Edit: place the king. Why: let the king ride, or not")},
                {"P, N", tr("Breadth-first search: the previous or next knight")}};
    }

    [[nodiscard]] std::vector<Example> examples() const override {
        const auto path = [](const char* name) {
            return QStringLiteral(":/examples/knights/%1.txt").arg(name);
        };
        return {{tr("The task's example"), path("task")},
                {tr("One knight gives a lift"), path("lift")},
                {tr("The king walks, then rides"), path("walk-then-ride")},
                {tr("Picking up nearby is wrong"), path("shortcut-fails")},
                {tr("A long walk to the knight"), path("long-walk")},
                {tr("The ring of a 3×3 board"), path("ring")},
                {tr("Lanes that never meet"), path("lanes")},
                {tr("The king alone"), path("king-alone")},
                {tr("The task's largest: 40×26, full"), path("largest")}};
    }

    [[nodiscard]] QString blankInput() const override {
        return QString::fromStdString(writePuzzle({{8, 8}, {3, 3}, {}}));
    }

    [[nodiscard]] tl::expected<StatePointer, StateFault> read(const SavedState& saved) const override {
        const Result<Puzzle> puzzle = readPuzzle(saved.input.toStdString());
        if (!puzzle) {
            return tl::unexpected(puzzle.error());
        }
        const auto attempt = attemptFromJson<Timeline>(
            saved.attempt, [&](const QJsonObject& line) { return attemptFrom(line, *puzzle); });
        if (!attempt) {
            return tl::unexpected(DamagedPart::Attempt);
        }
        const auto state = std::make_shared<KnightsState>(*puzzle);
        state->attempt = *attempt;
        state->settings = settingsFrom(saved.settings, *puzzle);
        return state;
    }

    [[nodiscard]] QStringList savedKeys() const override {
        return {"attempt.moves",   "attempt.variations", "attempt.selected",
                "settings.knight", "settings.square",    "settings.riding"};
    }
};

} // namespace

const PuzzleKind& kind() {
    static const KnightsKind instance;
    return instance;
}

} // namespace triptych::ui::knights
