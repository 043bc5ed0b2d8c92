#include "ui/common/wording/numbers.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/why/bill.h"
#include "ui/puzzles/knights/why/detour_model.h"
#include "ui/puzzles/knights/words.h"

#include <QPainter>

namespace triptych::ui::knights {
namespace {

/// The formula: first in letters, then with the numbers of each sum, and last the count of its uses.
class DetourFigure final : public FigureOf<DetourModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::DetourFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::right(0.38); }

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override {
        Bill bill(painter, canvas);
        const DetourModel::Phase phase = model().phaseAt(step);
        if (phase == DetourModel::Phase::Opening) {
            explainFormula(bill);
            return;
        }
        if (phase == DetourModel::Phase::Count) {
            countWork(bill, canvas.theme);
            return;
        }
        if (const std::optional<Detour> detour = model().detourAt(step)) {
            addUp(bill, painter, canvas.theme, *detour);
        }
        const DetourTrace& trace = *model().trace();
        const int done = std::min(static_cast<int>(step), trace.sums());
        bill.item(tr("On foot"), formatCount(trace.onFoot()), canvas.theme.text);
        bill.highlight();
        bill.heading(phase == DetourModel::Phase::Sum ? tr("Least so far") : tr("The king adds"),
                     formatCount(trace.leastAfter(done)));
        bill.gap();
        bill.item(tr("Sums"), formatCount(done), canvas.theme.mutedText);
    }

private:
    static void explainFormula(Bill& bill) {
        bill.heading("d(k, p)");
        bill.note(tr("Knight k jumps to pickup square p."));
        bill.heading("+ walk(p)");
        bill.note(tr("The king walks to p."));
        bill.heading("+ d(p, m)");
        bill.note(tr("They ride to meeting square m."));
        bill.heading("− d(k, m)");
        bill.note(tr("The knight had to go to m anyway."));
    }

    void addUp(Bill& bill, QPainter& painter, const Theme& theme, const Detour& detour) const {
        const QString knight = nameOf(model().puzzle().knights[detour.knight]);
        const QString pickup = nameOf(detour.pickup);
        const QString meeting = nameOf(*model().meeting());
        const BoardColours colours = boardColours(theme);
        const QColor own = knightColour(isCrowd(model().puzzle().knights.size()) ? 0 : detour.knight, theme);
        // Each term has the colour of its arrows on the board.
        const auto term = [&](const QString& label, const QString& sign, int moves, const QColor& colour) {
            if (const QRectF box = bill.iconBox(); colour.isValid() && bill.rowsLeft() > 0) {
                drawArrow(painter, {box.left(), box.center().y()}, {box.right(), box.center().y()},
                          box.height() / 8, colour);
            }
            bill.item(label, sign + formatCount(moves), theme.text, true);
        };
        bill.heading(tr("Pickup at %1").arg(pickup));
        term(QStringLiteral("d(%1, %2)").arg(knight, pickup), {}, detour.toPickup, own);
        term(QStringLiteral("walk(%1)").arg(pickup), "+", detour.steps, colours.kingRoute);
        term(QStringLiteral("d(%1, %2)").arg(pickup, meeting), "+", detour.toMeeting, colours.meeting);
        term(QStringLiteral("d(%1, %2)").arg(knight, meeting), "−", detour.direct, {});
        bill.rule();
        bill.heading(tr("This detour"), formatCount(detour.cost()));
        bill.gap();
    }

    void countWork(Bill& bill, const Theme& theme) const {
        // For each knight, two layers of squares with eight jumps each.
        constexpr int layerChecks = largestTaskArea * 2 * largestTaskArea * 8;
        const QString area = formatCount(model().puzzle().size.area());
        bill.heading(tr("This board"));
        bill.note(tr("knights × meeting squares × pickup squares"));
        bill.note(QStringLiteral("%1 × %2 × %2 = %3")
                      .arg(formatCount(std::ssize(model().puzzle().knights)), area,
                           formatCount(model().allSums())));
        bill.heading(tr("40×26, full"));
        bill.note(tr("Every detour:") + "\n1040 × 1040 × 1040");
        bill.item(formatCount(sumsOnLargestTask), {}, theme.bad);
        bill.bar(1, theme.bad);
        bill.note(tr("Two layers:") + "\n1040 × 2 × 1040 × 8");
        bill.item(formatCount(layerChecks), {}, theme.good);
        bill.bar(static_cast<double>(layerChecks) / sumsOnLargestTask, theme.good);
    }
};

} // namespace

PuzzleView withDetourFigure(PuzzleView view) {
    return withParts<DetourModel, DetourFigure>(std::move(view));
}

} // namespace triptych::ui::knights
