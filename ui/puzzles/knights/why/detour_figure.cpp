#include "ui/common/wording/numbers.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/why/card_writer.h"
#include "ui/puzzles/knights/why/detour_model.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

/// The formula: first in letters, then with the numbers of each sum, and last the count of its uses.
class DetourFigure final : public FigureOf<DetourModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::DetourFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::right(0.38); }

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override {
        CardWriter card(painter, canvas);
        const DetourModel::Phase phase = model().phaseAt(step);
        if (phase == DetourModel::Phase::Opening) {
            explainFormula(card);
            return;
        }
        if (phase == DetourModel::Phase::Count) {
            countWork(card, canvas.theme);
            return;
        }
        if (const std::optional<Detour> detour = model().detourAt(step)) {
            addUp(card, painter, canvas.theme, *detour);
        }
        const DetourTrace& trace = *model().trace();
        const int done = std::min(static_cast<int>(step), trace.sums());
        card.item(tr("On foot"), formatCount(trace.onFoot()), canvas.theme.text);
        card.highlight();
        card.heading(phase == DetourModel::Phase::Sum ? tr("Least so far") : tr("The king adds"),
                     formatCount(trace.leastAfter(done)));
        card.gap();
        card.item(tr("Sums"), formatCount(done), canvas.theme.mutedText);
    }

private:
    static void explainFormula(CardWriter& card) {
        card.heading("d(k, p)");
        card.note(tr("Knight k jumps to pickup square p."));
        card.heading("+ walk(p)");
        card.note(tr("The king walks to p."));
        card.heading("+ d(p, m)");
        card.note(tr("They ride to meeting square m."));
        card.heading("− d(k, m)");
        card.note(tr("The knight had to go to m anyway."));
    }

    void addUp(CardWriter& card, QPainter& painter, const Theme& theme, const Detour& detour) const {
        const QString knight = nameOf(model().puzzle().knights[detour.knight]);
        const QString pickup = nameOf(detour.pickup);
        const QString meeting = nameOf(*model().meeting());
        const BoardColours colours = boardColours(theme);
        const QColor own = knightColour(isCrowd(model().puzzle().knights.size()) ? 0 : detour.knight, theme);
        // Each term has the colour of its arrows on the board.
        const auto term = [&](const QString& label, const QString& sign, int moves, const QColor& colour) {
            if (const QRectF box = card.iconBox(); colour.isValid() && card.rowsLeft() > 0) {
                drawArrow(painter, {box.left(), box.center().y()}, {box.right(), box.center().y()},
                          box.height() / 8, colour);
            }
            card.item(label, sign + formatCount(moves), theme.text, true);
        };
        card.heading(tr("Pickup at %1").arg(pickup));
        term(QStringLiteral("d(%1, %2)").arg(knight, pickup), {}, detour.toPickup, own);
        term(QStringLiteral("walk(%1)").arg(pickup), "+", detour.steps, colours.kingRoute);
        term(QStringLiteral("d(%1, %2)").arg(pickup, meeting), "+", detour.toMeeting, colours.meeting);
        term(QStringLiteral("d(%1, %2)").arg(knight, meeting), "−", detour.direct, {});
        card.rule();
        card.heading(tr("This detour"), formatCount(detour.cost()));
        card.gap();
    }

    void countWork(CardWriter& card, const Theme& theme) const {
        // For each knight, two layers of squares with eight jumps each.
        constexpr int layerChecks = largestTaskArea * 2 * largestTaskArea * 8;
        const QString area = formatCount(model().puzzle().size.area());
        card.heading(tr("This board"));
        card.note(tr("knights × meeting squares × pickup squares"));
        card.note(QStringLiteral("%1 × %2 × %2 = %3")
                      .arg(formatCount(std::ssize(model().puzzle().knights)), area,
                           formatCount(model().allSums())));
        card.heading(tr("40×26, full"));
        card.note(tr("Every detour:") + "\n1040 × 1040 × 1040");
        card.item(formatCount(sumsOnLargestTask), {}, theme.bad);
        card.bar(1, theme.bad);
        card.note(tr("Two layers:") + "\n1040 × 2 × 1040 × 8");
        card.item(formatCount(layerChecks), {}, theme.good);
        card.bar(static_cast<double>(layerChecks) / sumsOnLargestTask, theme.good);
    }
};

} // namespace

PuzzleView withDetourFigure(PuzzleView view) {
    return withParts<DetourModel, DetourFigure>(std::move(view));
}

} // namespace triptych::ui::knights
