#include "core/hanoi/trace/milestones.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/views/watch_view.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/pointing.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

struct MilestoneModel final : WatchModel {
    std::vector<Milestone> stops;

    Job refresh(StateChanges /*changes*/) override {
        stops = milestones(solution());
        return {};
    }

    [[nodiscard]] int count() const { return static_cast<int>(stops.size()); }

    [[nodiscard]] QRectF pictureOf(int index, const Canvas& canvas) const {
        const double unit = textSizeOn(canvas);
        const QRectF room = roomOnCard(canvas).adjusted(0, unit * 1.7, 0, -unit * 4.1);
        const double pitch = room.width() / std::max(count(), 3);
        const double height =
            std::clamp(room.height(), 0.0, std::max(pitch * std::min(0.3 + 0.13 * plan().disks(), 1.5), 0.0));
        return {room.center().x() + pitch * (index - count() / 2.0) + unit * 0.25,
                room.center().y() - height / 2, pitch - unit * 0.5, height};
    }
};

class MilestoneNarration final : public WatchNarration {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::MilestoneNarration)

public:
    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (length() == 0) {
            return Words::assignment(model().puzzle());
        }
        const int largest = model().solution().mainCall().task.disks;
        if (step == 0) {
            return (routesTie(model().solution())
                        ? tr("Disk %1 has two equally short routes. Every shortest solution by this one passes through these positions.")
                        : tr("Every shortest solution passes through these positions, before and after each move of disk %1."))
                .arg(largest);
        }
        if (step == length()) {
            return tr("Each stretch is as short as it can be, so no solution beats %1.")
                .arg(Words::moves(length()));
        }
        const std::vector<Call> chapters = model().solution().chapters();
        const auto chapter = std::ranges::lower_bound(chapters, step, {}, &Call::end) - chapters.begin();
        if (chapters[chapter].task.isSingleMove() || chapters[chapter].end() != step) {
            return WatchNarration::sentence(step);
        }
        const Task next = chapters[chapter + 1].task;
        return tr("Forced: disk %1 can go from peg %2 to peg %3 only with every smaller disk on peg %4.")
            .arg(largest)
            .arg(Words::peg(next.from), Words::peg(next.to), Words::peg(thirdPeg(next.from, next.to)));
    }
};

/// The forced positions as a strip of pictures, with the moves between each two.
class MilestoneFigure final : public CardFigure<MilestoneModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::MilestoneFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::below(0.5); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        for (int index = 0; index < model().count(); ++index) {
            const StepNumber step = model().stops[index].step;
            if (moment == Moment{step, 0}) {
                drawBox(painter, model().pictureOf(index, canvas), 6, {}, canvas.theme.accent, 3);
            }
            if (index + 1 < model().count() && moment.shownStep() > step) {
                const double done = (static_cast<double>(moment.step - step) + moment.fraction) /
                                    static_cast<double>(model().stops[index + 1].step - step);
                QRectF bar = stretchAfter(index, canvas);
                bar.setWidth(std::max(bar.height(), bar.width() * std::min(done, 1.0)));
                drawBox(painter, bar, bar.height() / 2, canvas.theme.accent);
            }
        }
    }

private:
    void paintBackdrop(QPainter& painter, const Canvas& canvas) const override {
        const Theme& theme = canvas.theme;
        const double unit = textSizeOn(canvas);
        const std::vector<Call> chapters = model().solution().chapters();
        for (int index = 0; index < model().count(); ++index) {
            const QRectF picture = model().pictureOf(index, canvas);
            drawBox(painter, picture, 6, theme.inset);
            drawThumbnail(painter, shrunk(picture, unit * 0.3), model().puzzle().colours,
                          model().stops[index].position, model().plan().disks(), canvas);
            const QString moves = formatCountBriefly(model().stops[index].step, 999'999);
            const QStringList caption =
                index == 0 ? QStringList{Words::start()} : QStringList{tr("after %1").arg(moves), moves};
            drawFitting(painter, {picture.left(), picture.top() - unit * 1.7, picture.width(), unit * 1.5},
                        caption, {unit, theme.mutedText});
        }
        // If one label must be short, all are, so that neighbours read alike.
        const auto fitsInFull = [&](const Call& chapter) {
            return widthOf(Words::label(chapter.task), {unit, {}}) + unit / 2 <=
                   stretchAfter(0, canvas).width();
        };
        for (int index = 0; index + 1 < model().count(); ++index) {
            const QRectF bar = stretchAfter(index, canvas);
            const Call& chapter = chapters[index];
            const bool single = chapter.task.isSingleMove();
            drawBox(painter, bar, bar.height() / 2, theme.line);
            const QRectF line(bar.left() - unit * 0.2, bar.bottom() + unit * 0.3, bar.width() + unit * 0.4,
                              unit * 1.35);
            drawFitting(painter, line,
                        {Words::moves(chapter.length), formatCountBriefly(chapter.length, 999'999)},
                        inBold(unit, theme.text));
            drawFitting(painter, line.translated(0, line.height()),
                        Words::labels(chapter.task).mid(std::ranges::all_of(chapters, fitsInFull) ? 0 : 1),
                        {unit, single ? theme.accent : theme.mutedText});
        }
    }

    /// The bar that joins a picture to the next.
    [[nodiscard]] QRectF stretchAfter(int index, const Canvas& canvas) const {
        const double unit = textSizeOn(canvas);
        const QRectF from = model().pictureOf(index, canvas);
        return {QPointF(from.center().x() + unit * 0.25, from.bottom() + unit * 0.7),
                QPointF(model().pictureOf(index + 1, canvas).center().x() - unit * 0.25,
                        from.bottom() + unit * 1.1)};
    }
};

struct MilestoneInput final : SeekingInput<MilestoneModel> {

    std::optional<Edit> handleKey(const Key& key, Moment /*moment*/) override {
        if (key.code < Qt::Key_1 || key.code >= Qt::Key_1 + model().count()) {
            return std::nullopt;
        }
        return Edit{.seekTo = model().stops[key.code - Qt::Key_1].step};
    }

    [[nodiscard]] std::optional<StepNumber> stepAt(QPointF point, const Canvas& canvas,
                                                   Moment /*moment*/) const override {
        for (int index = 0; index < model().count(); ++index) {
            if (model().pictureOf(index, canvas).contains(point)) {
                return model().stops[index].step;
            }
        }
        return std::nullopt;
    }
};

} // namespace

PuzzleView makeMilestoneView() {
    return makeView<MilestoneModel, MilestoneNarration, WatchPainter, MilestoneFigure, MilestoneInput>();
}

} // namespace triptych::ui::hanoi
