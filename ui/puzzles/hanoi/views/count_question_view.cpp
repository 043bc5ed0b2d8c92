#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/views/board_view.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/count_guess.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

using CountModel = CountQuestion<BoardModel>;

class CountNarration final : public NarrationOf<CountModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::CountNarration)

public:
    [[nodiscard]] StepNumber length() const override { return 1; }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step == 0 || model().solution().length() == 0) {
            return Words::assignment(model().puzzle());
        }
        const Task task = model().solution().mainCall().task;
        const QString sentence =
            model().plan().route(task) == Route::Direct
                ? tr("It takes %1. Disk %2 moves once, and smaller disks do the rest.")
                : tr("It takes %1. Disk %2 goes by the third peg, and smaller disks do the rest.");
        const QString total = Words::moves(model().solution().length());
        return task.disks == 1 ? tr("It takes %1, since only disk 1 has to move.").arg(total)
                               : sentence.arg(total).arg(task.disks);
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return model().guess.headline(step, model().solution().length());
    }
};

class CountPainter final : public BoardPainter<CountModel> {
    void paintDisks(const DiskPainter& disks, Moment /*moment*/) const override {
        disks.drawPosition(model().puzzle().start);
    }
};

/// A question mark at step 0, and then the number of moves as the sum of its chapters.
struct CountFigure final : CardFigure<CountModel> {
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::below(0.27); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const Theme& theme = canvas.theme;
        const QRectF room = roomOnCard(canvas);
        const StepNumber moves = model().solution().length();
        const std::vector<Call> chapters = model().solution().chapters();
        const QString total = moment.shownStep() == 0 ? "?" : formatCountBriefly(moves);
        const double roomy = std::floor(std::min(room.height() * 0.7, room.width() * 0.1));
        const Lettering large = inBold(std::max(canvas.type().title(), roomy), theme.accent);
        const Lettering term{canvas.type().title(), theme.text};
        const double pitch = (room.width() - widthOf(total, large) - term.size) /
                             static_cast<double>(std::max<std::size_t>(chapters.size(), 1));
        const bool sumFits = std::ranges::all_of(chapters, [&](const Call& chapter) {
            return widthOf(formatCountBriefly(chapter.length), term) + term.size < pitch;
        });
        if (moment.shownStep() == 0 || chapters.size() < 2 || !sumFits) {
            drawFitting(painter, room, {total}, large);
            return;
        }
        // Each sign stands on the line between two columns. The labels lie under the columns.
        const QString equals = total == formatCount(moves) ? "=" : "≈";
        const Lettering label{canvas.type().caption(), theme.mutedText};
        // If one label must be short, all are, so that neighbours read alike.
        const bool inFull = std::ranges::all_of(chapters, [&](const Call& chapter) {
            return widthOf(Words::label(chapter.task), label) + label.size / 2 <= pitch;
        });
        QRectF column(room.topLeft(), QSizeF(pitch, room.height() - term.size * 0.8));
        for (const Call& chapter : chapters) {
            drawFitting(painter, column, {formatCountBriefly(chapter.length)}, term);
            drawFitting(painter, column.translated(pitch / 2, 0),
                        {&chapter == &chapters.back() ? equals : "+"}, term);
            drawFitting(painter, column.adjusted(2, term.size, -2, term.size),
                        Words::labels(chapter.task).mid(inFull ? 0 : 1), label);
            column.translate(pitch, 0);
        }
        drawFitting(painter, {column.topLeft(), QPointF(room.right(), column.bottom())}, {total}, large);
    }
};

} // namespace

PuzzleView makeCountQuestionView() {
    return makeView<CountModel, CountNarration, CountPainter, CountQuestionInput<CountModel>, CountFigure>();
}

} // namespace triptych::ui::hanoi
