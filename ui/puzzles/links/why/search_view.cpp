#include "ui/common/wording/numbers.h"
#include "ui/paint/motion.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views.h"
#include "ui/puzzles/links/views/board_view.h"
#include "ui/puzzles/links/why/ledger.h"
#include "ui/puzzles/links/why/search_words.h"

#include <algorithm>

namespace triptych::ui::links {

namespace {

/// How large the whole search is under one choice of rules.
struct SearchSize {
    PruningRules rules;
    int nodes = 0;
    bool ended = false;
};

/// All the rules, all but each one, and none; and the person's choice if it is not among them.
std::vector<PruningRules> rulesToCompare(PruningRules chosen) {
    std::vector<PruningRules> choices{{true, true, true},
                                      {false, true, true},
                                      {true, false, true},
                                      {true, true, false},
                                      {false, false, false}};
    if (std::ranges::find(choices, chosen) == choices.end()) {
        choices.insert(choices.end() - 1, chosen);
    }
    return choices;
}

class SearchModel final : public BoardModel {
public:
    std::shared_ptr<const Backtracking> search;
    std::vector<StepNumber> chapters;
    std::vector<SearchSize> sizes;

    [[nodiscard]] int stepCount() const override { return search ? search->length() : 0; }
    [[nodiscard]] const SearchEvent& eventOf(StepNumber step) const {
        return search->eventAt(static_cast<int>(step) - 1);
    }

private:
    Job reload(StateChanges changes) override {
        if (!changes.settings) {
            return {};
        }
        search.reset();
        chapters.clear();
        sizes.clear();
        if (!state().isPlayable()) {
            return {};
        }
        return [this, board = puzzle(), rules = state().settings.rules](const std::stop_token& stop,
                                                                        const Deliver& deliver) {
            const SearchLimits limits = SearchLimits::suitedTo(board.size);
            const auto chosen = std::make_shared<const Backtracking>(board, rules, limits, stop);
            deliver([this, chosen] { return show(chosen); });
            for (const PruningRules other : rulesToCompare(rules)) {
                const Backtracking run =
                    other == rules ? *chosen : Backtracking(board, other, {limits.nodes, 0}, stop);
                const bool ended = run.outcome() == Outcome::Solved || run.outcome() == Outcome::Impossible;
                deliver([this, size = SearchSize{other, run.nodes(), ended}] {
                    sizes.push_back(size);
                    return Edit{.changes = Change::Text | Change::SettledLayer};
                });
            }
        };
    }

    Edit show(std::shared_ptr<const Backtracking> run) {
        search = std::move(run);
        for (int step = 0; step < search->length(); ++step) {
            const SearchEvent& event = search->eventAt(step);
            if (step == 0 || (event.kind == SearchEventKind::Guess && event.guesses == 1)) {
                chapters.emplace_back(step);
            }
        }
        return picturesChanged();
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        Picture picture(draft());
        if (step > 0) {
            const SearchBoard board = search->stateAt(step);
            for (int pair = 0; pair < board.pairCount(); ++pair) {
                picture.addPath(pair, board.cellsOf({pair, 0}));
                picture.addPath(pair, board.cellsOf({pair, 1}));
            }
        }
        return picture;
    }
};

class SearchNarration final : public PartOf<SearchModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchNarration)

public:
    using PartOf::PartOf;

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return SearchWords::label(model().eventOf(step), model().palette());
    }

    /// A chapter begins at each guess that is made with no other standing.
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override { return model().chapters; }
    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return stepLabel(model().chapters[chapter] + 1);
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        if (!model().search) {
            return std::nullopt;
        }
        Headline headline = SearchWords::headline(*model().search);
        if (headline.detail.isEmpty() && rulesSaveNothing()) {
            headline.detail = tr("The rules save nothing here. Try the example “Pruning pays”.");
        }
        return headline;
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        const SearchEvent event = step == 0 ? SearchEvent{} : model().eventOf(step);
        return {{tr("Nodes so far"), formatCount(event.nodes)},
                {tr("Open guesses"), formatCount(event.guesses)}};
    }

private:
    [[nodiscard]] bool rulesSaveNothing() const {
        return model().sizes.size() == rulesToCompare(state().settings.rules).size() &&
               std::ranges::all_of(model().sizes, [this](const SearchSize& size) {
                   return size.ended && size.nodes == model().search->nodes();
               });
    }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "Backtracking grows the tip that has the fewest ways, and takes moves back when it gets stuck.");
        }
        const QString sentence = SearchWords::sentence(model().eventOf(step), model().palette());
        return step == model().stepCount() && !model().search->isWhole()
                   ? sentence + u' ' + tr("The search goes on, but it is too long to show.")
                   : sentence;
    }
};

class SearchPainter final : public PartOf<SearchModel, BoardViewPainter> {
public:
    using PartOf::PartOf;

private:
    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        const int shown = fraction > 0 ? step + 1 : step;
        if (shown == 0) {
            return;
        }
        const SearchEvent& event = model().eventOf(shown);
        const bool undoes = event.kind == SearchEventKind::Undo;
        // The position without the event's own move.
        const SearchBoard position = model().search->stateAt(undoes ? shown : shown - 1);
        if (!undoes && !event.extends()) {
            paintSetback(board, event, position);
            return;
        }
        const Move move{event.half.pair, position.tipOf(event.half), event.cell};
        if (event.kind == SearchEventKind::Guess) {
            const Ways ways = position.waysOf(event.half);
            for (int way = event.choice; way < ways.count; ++way) {
                if (ways.cells[way] != position.tipOf(event.half.partner())) {
                    markWay(board, ways.cells[way], move.pair, QStringLiteral("?"));
                }
            }
        }
        if (fraction == 0) {
            markTip(board, model().pictureAt(step), undoes ? move.from : move.to);
        } else if (undoes) {
            board.paintCells(model().pictureAt(shown), {move.from, move.to});
            board.paintGrowing(model().pictureAt(shown), move, 1 - eased(fraction));
        } else {
            board.paintGrowing(model().pictureAt(step), move, eased(fraction));
        }
    }

    static void paintSetback(const BoardPainter& board, const SearchEvent& event,
                             const SearchBoard& position) {
        const QColor& colour = board.theme().bad;
        switch (event.kind) {
        case SearchEventKind::DeadEnd:
            markHoles(board, {event.cell}, colour);
            [[fallthrough]];
        case SearchEventKind::Stuck:
            markCell(board, event.cell, colour);
            break;
        case SearchEventKind::Stranded:
            markSeparated(board, position.tipOf(event.half), position.tipOf(event.half.partner()), colour);
            break;
        case SearchEventKind::Unreachable: {
            const Regions regions = position.regions();
            markHoles(board, regions.cellsOf(regions.at(event.cell)), colour);
            break;
        }
        case SearchEventKind::CellsLeft:
            markHoles(board, position.freeCells(), colour);
            break;
        default:
            break;
        }
    }
};

class SearchFigure final : public FigureOf<SearchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchFigure)

public:
    using ModelReader::ModelReader;

    [[nodiscard]] std::optional<FigurePlace> placeIn(QSizeF /*room*/) const override {
        return FigurePlace{.share = 0.32};
    }

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const override {
        drawLedger(painter, canvas, comparison());
    }

private:
    [[nodiscard]] LedgerPage comparison() const {
        LedgerPage page{tr("Nodes in the whole search"), {}};
        const int most =
            model().sizes.empty() ? 1 : std::ranges::max(model().sizes, {}, &SearchSize::nodes).nodes;
        for (const PruningRules rules : rulesToCompare(state().settings.rules)) {
            LedgerRow row{SearchWords::nameOf(rules), QStringLiteral("…"), 0.0,
                          rules == state().settings.rules};
            if (const auto size = std::ranges::find(model().sizes, rules, &SearchSize::rules);
                size != model().sizes.end()) {
                row.value = formatCount(size->nodes) + (size->ended ? "" : "+");
                row.bar = static_cast<double>(size->nodes) / std::max(1, most);
            }
            page.rows.push_back(row);
        }
        return page;
    }
};

class SearchInput final : public BoardInput {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchInput)

public:
    using BoardInput::BoardInput;

    [[nodiscard]] Controls controls(Moment /*moment*/) override {
        const auto toggle = [this](bool PruningRules::* rule) {
            return Toggle{state().settings.rules.*rule, [this, rule](bool on) {
                              return Edit{.state = state().with(
                                              [&](LinksState& next) { next.settings.rules.*rule = on; }),
                                          .seekTo = 0};
                          }};
        };
        return {{"deadEnds", tr("Look for dead ends"),
                 tr("Give up when an empty cell has fewer than two open sides"),
                 toggle(&PruningRules::deadEnds), true, Qt::Key_D},
                {"strandedPairs", tr("Look for stranded pairs"),
                 tr("Give up when no empty cells connect a pair"), toggle(&PruningRules::strandedPairs), true,
                 Qt::Key_S},
                {"unreachableRegions", tr("Look for unreachable regions"),
                 tr("Give up when no pair can both enter and leave an empty region"),
                 toggle(&PruningRules::unreachableRegions), true, Qt::Key_U}};
    }
};

} // namespace

PuzzleView makeSearchView() {
    return makeView<SearchModel, SearchNarration, SearchPainter, SearchInput, SearchFigure>();
}

} // namespace triptych::ui::links
