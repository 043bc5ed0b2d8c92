#include "core/links/trace/negotiation.h"
#include "ui/common/collect.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/why/event_model.h"
#include "ui/puzzles/links/why/line_trace.h"
#include "ui/puzzles/links/words.h"

#include <algorithm>

namespace triptych::ui::links {

namespace {

using RouteKind = RouteEvent::Kind;

/// The first half of "route, then fill": paths bid for cells until none is shared.
class RouteModel final : public EventModel<Negotiation> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::RouteModel)

public:
    /// One step, with what is too slow to work out in every frame.
    struct Position {
        int step = 0;
        PriceBoard before;
        PriceBoard after;
        std::vector<Cell> shared;

        /// The board on which the step's pair sees its prices, which is without its own path.
        [[nodiscard]] const PriceBoard& pricesFor(const RouteEvent& event) const {
            return event.kind == RouteKind::Lay ? before : after;
        }
    };

    /// The pair that is choosing or taking a path, or `nobody`.
    [[nodiscard]] int pairOf(int step) const {
        const bool moves =
            step > 0 && (eventOf(step).kind == RouteKind::RipUp || eventOf(step).kind == RouteKind::Lay);
        return moves ? eventOf(step).pair : nobody;
    }

    /// For steps from 1. The reference is good until another step is asked for.
    [[nodiscard]] const Position& positionAt(int step) const {
        if (!m_position || m_position->step != step) {
            m_position = Position{step, run->stateAt(step - 1), run->stateAt(step), {}};
            m_position->shared = m_position->after.sharedCells();
        }
        return *m_position;
    }

    /// "1 + 2 (history) + 3 (toll of A) = 6", for the step's pair.
    [[nodiscard]] QString sumOfPrice(int step, Cell cell) const {
        const PriceBoard& prices = positionAt(step).pricesFor(eventOf(step));
        QStringList terms{QStringLiteral("1")};
        if (prices.historyOf(cell) > 0) {
            terms += tr("%1 (history)").arg(prices.historyOf(cell));
        }
        for (const int user : prices.usersOf(cell)) {
            terms += tr("%1 (toll of %2)").arg(prices.tollBetween(pairOf(step), user)).arg(labelOf(user));
        }
        return terms.size() == 1
                   ? terms[0]
                   : terms.join(u" + ") + " = " + QString::number(prices.priceOf(cell, pairOf(step)));
    }

    /// The dearest cell of the path that the step rips up or lays, if any costs more than 1.
    [[nodiscard]] std::optional<Cell> dearestCell(int step) const {
        const RouteEvent& event = eventOf(step);
        const Position& position = positionAt(step);
        const Path& path = event.kind == RouteKind::Lay ? event.path : position.before.paths()[event.pair];
        const auto priceOf = [&](Cell cell) { return position.pricesFor(event).priceOf(cell, event.pair); };
        const auto dearest = std::ranges::max_element(path, {}, priceOf);
        return dearest != path.end() && priceOf(*dearest) > 1 ? std::optional(*dearest) : std::nullopt;
    }

private:
    Job reload(StateChanges changes) override {
        if (!changes.board) {
            return {};
        }
        m_position.reset();
        return runAgain(
            [](const Puzzle& board, const std::stop_token& stop) { return Negotiation(board, stop); });
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        return step > 0 ? Picture(draft(), positionAt(step).after.paths()) : Picture(draft());
    }

    mutable std::optional<Position> m_position;
};

class RouteNarration final : public PartOf<RouteModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::RouteNarration)

public:
    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        if (length() == 0) {
            return std::nullopt;
        }
        const RouteEvent& last = model().eventOf(length());
        QString result = tr("Cells are still shared after %n round(s).", nullptr, last.round);
        if (last.kind == RouteKind::Settled) {
            result = last.round == 1
                         ? tr("No two paths want the same cell here. Try the example “Route, then fill”.")
                         : tr("After %n round(s) no cell is shared.", nullptr, last.round);
        }
        return Headline{step == 0 ? tr("No paths yet") : tr("Round %1").arg(model().eventOf(step).round),
                        result};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        const auto shared = step == 0 ? 0 : std::ssize(model().positionAt(static_cast<int>(step)).shared);
        return {{tr("Shared cells"), formatCount(shared), shared == 0 ? Tone::Plain : Tone::Warning}};
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const RouteEvent& event = model().eventOf(step);
        const QString& label = model().labelOf(event.pair);
        switch (event.kind) {
        case RouteKind::RipUp:
            return (event.round == 1 ? tr("The prices for %1") : tr("Rip up %1")).arg(label);
        case RouteKind::Lay:
            return tr("Route %1").arg(label);
        case RouteKind::Raise:
            return tr("Raise the prices");
        default:
            return tr("The last round");
        }
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return chaptersByTopic(length(), [this](StepNumber step) { return model().eventOf(step).round; });
    }
    [[nodiscard]] QString chapterTitle(int chapter) const override { return tr("Round %1").arg(chapter + 1); }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "First only join the pairs, and leave the empty cells for later. Paths may overlap, but pay for it.");
        }
        const RouteEvent& event = model().eventOf(step);
        const QString& label = model().labelOf(event.pair);
        switch (event.kind) {
        case RouteKind::RipUp:
            return event.round == 1
                       ? tr("%1 sees the price of each cell: 1, and a toll of 1 for each path in it.")
                             .arg(label)
                       : tr("%1 shares a cell, so its path is ripped up.").arg(label) + explainDearest(step);
        case RouteKind::Lay:
            return event.path.empty()
                       ? tr("%1 is walled in, and gets no path.").arg(label)
                       : tr("%1 takes its cheapest path, which costs %2.").arg(label).arg(event.cost) +
                             explainDearest(step);
        case RouteKind::Raise:
            return tr(
                "The history of each shared cell rises by 1, and so does the toll between each two paths that meet.");
        case RouteKind::Settled:
            return tr(
                "No cell is shared, so these paths are a legal answer. Next they grow over the empty cells.");
        case RouteKind::GaveUp:
            break;
        }
        return tr(
            "The rounds have run out. Paths that still share a cell are dropped until the rest are legal.");
    }

    [[nodiscard]] QString explainDearest(int step) const {
        const std::optional<Cell> cell = model().dearestCell(step);
        return cell ? u' ' + tr("The marked cell costs %1.").arg(model().sumOfPrice(step, *cell)) : QString();
    }
};

class RoutePainter final : public PartOf<RouteModel, BoardViewPainter> {
public:
    [[nodiscard]] QString toolTipAt(QPointF point, const Canvas& canvas, Moment moment) const override {
        const auto step = static_cast<int>(moment.step);
        const auto cell = model().cellAt(point, canvas);
        return cell && model().pairOf(step) != nobody && hasPrice(step, *cell)
                   ? model().sumOfPrice(step, *cell)
                   : BoardViewPainter::toolTipAt(point, canvas, moment);
    }

private:
    [[nodiscard]] int pairInFocus(int step) const override { return model().pairOf(step); }

    [[nodiscard]] bool hasPrice(int step, Cell cell) const {
        const Tile& tile = model().pictureAt(step).at(cell);
        return tile.end == nobody && !tile.blocked;
    }

    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        if (step == 0) {
            return;
        }
        const Theme& theme = board.theme();
        const RouteEvent& event = model().eventOf(step);
        const RouteModel::Position& position = model().positionAt(step);
        if (model().pairOf(step) == nobody) {
            for (const Cell cell : position.shared) {
                markCell(board, cell, theme.warning);
                if (event.kind == RouteKind::Raise) {
                    markText(board, cell, QStringLiteral("+1"), theme.warning);
                }
            }
            return;
        }
        const auto markPrice = [&](Cell cell) {
            if (hasPrice(step, cell)) {
                const int price = position.pricesFor(event).priceOf(cell, event.pair);
                markText(board, cell, QString::number(price), price > 1 ? theme.warning : theme.mutedText);
            }
        };
        if (event.kind == RouteKind::RipUp) {
            markGhost(board, position.before.paths()[event.pair], board.colourOf(event.pair));
            board.layout().forCellsIn(board.canvas().visible, markPrice);
        } else {
            std::ranges::for_each(event.path, markPrice);
        }
        if (const auto cell = model().dearestCell(step)) {
            markCell(board, *cell, theme.warning);
        }
    }
};

class RouteCode final : public LineTrace<RouteModel> {
public:
    [[nodiscard]] QString excerpt() const override { return QStringLiteral("route"); }

private:
    [[nodiscard]] TracedLines run(int step) const override {
        const QStringList markers = step == 0 ? QStringList{"routeBegin"} : markersOf(model().eventOf(step));
        return collect<TracedLines>(
            markers, [&](const QString& marker) { return TracedLine{marker, variablesAt(step)}; });
    }

    [[nodiscard]] static QStringList markersOf(const RouteEvent& event) {
        switch (event.kind) {
        case RouteKind::RipUp:
            return event.round == 1 ? QStringList{"eachRoute", "price"}
                                    : QStringList{"eachRoute", "ripUp", "price"};
        case RouteKind::Lay:
            return {"cheapest"};
        case RouteKind::Raise:
            return {"settled", "raise"};
        default:
            return {event.kind == RouteKind::Settled ? "settled" : "giveUp"};
        }
    }

    [[nodiscard]] std::vector<Variable> variablesAt(int step) const {
        std::vector<Variable> variables{
            {"round", {}}, {"p", {}}, {"cost", {}}, {"toll[p]", {}}, {"shared", {}}};
        if (step == 0) {
            return variables;
        }
        const RouteEvent& event = model().eventOf(step);
        const RouteModel::Position& position = model().positionAt(step);
        variables[0].values = {numberValue(event.round)};
        if (model().pairOf(step) != nobody) {
            variables[1].values = {pairValue(model(), event.pair)};
            for (int other = 0; other < model().pairCount(); ++other) {
                Variable::Value toll = pairValue(model(), other);
                toll.text += u':' + QString::number(position.after.tollBetween(event.pair, other));
                if (other != event.pair) {
                    variables[3].values.push_back(toll);
                }
            }
        }
        if (!event.path.empty()) {
            variables[2].values = {numberValue(event.cost)};
        }
        std::ranges::transform(position.shared, std::back_inserter(variables[4].values), cellValue);
        return variables;
    }
};

} // namespace

PuzzleView makeRouteView() {
    return makeView<RouteModel, RouteNarration, RoutePainter, BoardInput, RouteCode>();
}

} // namespace triptych::ui::links
