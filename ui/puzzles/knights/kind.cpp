#include "ui/puzzles/knights/kind.h"

#include "core/knights/format.h"
#include "core/knights/levels.h"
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
             tr("He never dismounts or changes knights.")},
            tr("The first line has the number of rows and the number of columns. Squares follow to the end of the input, over any number of lines, each as a capital letter for its column and a number for its row. The first square is the king's, and the others are the knights'. Row 1 is at the bottom."),
            tr("One number: the fewest moves. If the pieces cannot gather, which happens only on narrow boards, Triptych prints -1."),
            tr("Up to 40 rows and 26 columns, with anything from no knights to one on every square. No two knights start on one square, but the king may start on a knight's. The time limit is 0.3 seconds."),
            "8 8\nD 4\nA 3 A 8\nH 1 H 8\n",
            "10\n",
            tr("They meet on B5. The knights from A3, A8, H1 and H8 need 1, 2, 4 and 3 moves. The one from H1 passes D4 on its way, so the king rides for nothing. Without riding, the best would be 11."),
            tr("A test earns its point if the number is exactly right, and nothing otherwise.")};
    }

    [[nodiscard]] std::vector<ViewInfo> views() const override {
        return {
            {"watch", Mode::Watch, makeWatchView},
            {"search", Mode::Watch, makeSearchView, tr("Breadth-first search"),
             tr("A knight's fewest jumps to every square, found wave by wave. Click a knight to search from it."),
             tr("For S squares, one search checks 8 × S jumps and keeps S numbers: about 8 thousand checks on 40×26.")},
            {"detour", Mode::Watch, makeDetourView, tr("The king's ride"),
             tr("Every knight goes straight to the meeting square, but one may make a detour for the king. Click a square of the table to see its sum."),
             tr("For K knights and S squares, all meeting squares take K × S × S sums: 1.1 billion on a full 40×26 board.")},
            {"layers", Mode::Watch, makeLayersView, tr("Two layers"),
             tr("One search over (square, carrying the king) gives a knight's cheapest detour to every meeting square. Mounting leads from the first layer to the second."),
             tr("For S squares, one knight checks 8 × S jumps on each layer and keeps about 4 × S numbers: 17 thousand checks on 40×26.")},
            {"heat", Mode::Watch, makeSumView, tr("Heat map"),
             tr("The pieces' tables add up to the cost of meeting on each square. Click a square to see its sum."),
             tr("For K knights and S squares, the whole program makes 16 × K × S checks: 17 million on a full 40×26 board, in less than a megabyte.")},
            {"square", Mode::Watch, makeSquareView, tr("Any meeting square"),
             tr("Click a square to see and play the best gathering there."),
             tr("One meeting square needs only two searches, both backwards from it: about 17 thousand checks on 40×26.")},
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
                {"P, N", tr("Searches: the previous or next knight")},
                {"T", tr("Watch: move all the pieces together")}};
    }

    [[nodiscard]] bool reviewPlaysSolution() const override { return true; }

    [[nodiscard]] std::vector<Example> examples() const override {
        return {example(tr("The task's example"), "task"),
                example(tr("One knight gives a lift"), "lift"),
                example(tr("The king walks, then rides"), "walk-then-ride"),
                example(tr("Picking up nearby is wrong"), "shortcut-fails"),
                example(tr("A long walk to the knight"), "long-walk"),
                example(tr("The ring of a 3×3 board"), "ring"),
                example(tr("Lanes that never meet"), "lanes"),
                example(tr("The king alone"), "king-alone"),
                example(tr("The task's largest: 40×26, full"), "largest")};
    }

    [[nodiscard]] QString blankInput() const override {
        return QString::fromStdString(writePuzzle({{8, 8}, {3, 3}, {}}));
    }

    [[nodiscard]] QStringList levelIdeas() const override {
        const QStringList names{
            tr("A knight's jump"),          tr("The king rides"),        tr("Meeting on an empty square"),
            tr("Walk, then ride"),          tr("A detour for the king"), tr("The king decides the square"),
            tr("A long walk to the knight")};
        QStringList ideas;
        for (int level = 0; level < levelCount; ++level) {
            const std::optional<Idea> idea = newIdeaOf(level);
            ideas += idea ? names[static_cast<int>(*idea)] : QString();
        }
        return ideas;
    }

    [[nodiscard]] QString levelInput(int level, const std::stop_token& /*stop*/) const override {
        return QString::fromStdString(writePuzzle(levelPuzzle(level)));
    }

    [[nodiscard]] tl::expected<StatePointer, StateFault> read(const SavedState& saved) const override {
        const Result<Puzzle> puzzle = readPuzzle(saved.input.toStdString());
        if (!puzzle) {
            return tl::unexpected(puzzle.error());
        }
        KnightsState state(*puzzle);
        state.settings = settingsFrom(saved.settings, *puzzle);
        return withSavedAttempt(state, saved.attempt,
                                [&](const QJsonObject& line) { return attemptFrom(line, *puzzle); });
    }

    [[nodiscard]] QStringList savedKeys() const override {
        return {"attempt.moves", "settings.knight", "settings.square", "settings.riding",
                "settings.together"};
    }
};

} // namespace

const PuzzleKind& kind() {
    static const KnightsKind instance;
    return instance;
}

} // namespace triptych::ui::knights
