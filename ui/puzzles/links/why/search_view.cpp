#include "ui/common/wording/numbers.h"
#include "ui/paint/motion.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/why/search_model.h"
#include "ui/puzzles/links/why/search_words.h"

#include <algorithm>

namespace triptych::ui::links {

namespace {

class SearchNarration final : public PartOf<SearchModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchNarration)

public:
    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return SearchWords::of(model().eventOf(step), model().palette()).label;
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override { return model().chapters; }
    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return stepLabel(model().chapters[chapter] + 1);
    }

    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        if (!model().run) {
            return std::nullopt;
        }
        const bool solved = step > 0 && model().eventOf(step).kind == SearchEventKind::Solved;
        return Headline{step == 0 ? tr("Before the first move") : stepLabel(step),
                        rulesSaveNothing()
                            ? tr("The rules save nothing here. Try the example “Pruning pays”.")
                            : SearchWords::result(*model().run),
                        solved ? Tone::Good : Tone::Plain};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        const SearchEvent event = step == 0 ? SearchEvent{} : model().eventOf(step);
        return {{tr("Nodes so far"), formatCount(event.nodes)},
                {tr("Open guesses"), formatCount(event.guesses)}};
    }

private:
    [[nodiscard]] bool rulesSaveNothing() const {
        return model().sizes.size() == model().rulesToCompare().size() &&
               std::ranges::all_of(model().sizes, [this](const SearchSize& size) {
                   return size.ended && size.nodes == model().run->nodes();
               });
    }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "Backtracking grows the tip that has the fewest ways, and takes moves back when it gets stuck.");
        }
        QString sentence = SearchWords::of(model().eventOf(step), model().palette()).sentence;
        if (model().eventOf(step).avoidable) {
            sentence += u' ' + tr("With all the rules on, the search would never have come here.");
        }
        return step == model().stepCount() && !model().run->isWhole()
                   ? sentence + u' ' + tr("The search goes on, but it is too long to show.")
                   : sentence;
    }
};

class SearchPainter final : public PartOf<SearchModel, BoardViewPainter> {
    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        const int shown = stepOf({step, fraction});
        if (shown == 0) {
            return;
        }
        const SearchEvent& event = model().eventOf(shown);
        const bool undoes = event.kind == SearchEventKind::Undo;
        // The position without the event's own move.
        const SearchBoard position = model().positionAt(undoes ? shown : shown - 1);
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

    /// What the rule saw.
    void paintSetback(const BoardPainter& board, const SearchEvent& event,
                      const SearchBoard& position) const {
        const QColor& colour = board.theme().bad;
        switch (event.kind) {
        case SearchEventKind::DeadEnd:
            markHoles(board, {event.cell}, colour);
            markSides(board, event.cell, position.exitsOf(event.cell));
            break;
        case SearchEventKind::Stuck:
            markSides(board, event.cell, {});
            break;
        case SearchEventKind::Stranded:
            markRegions(board, position.regions(), nobody);
            markSeparated(board, position.tipOf(event.half), position.tipOf(event.half.partner()), colour);
            break;
        case SearchEventKind::Unreachable: {
            const Regions regions = position.regions();
            markRegions(board, regions, regions.at(event.cell));
            markOpenTips(board, position);
            break;
        }
        case SearchEventKind::CellsLeft:
            markHoles(board, position.freeCells(), colour);
            break;
        default:
            break;
        }
    }

    static void markSides(const BoardPainter& board, Cell cell, const Ways& open) {
        for (const Side side : allSides) {
            const Cell next = neighbour(cell, side);
            if (std::count(open.cells.begin(), open.cells.begin() + open.count, next) > 0) {
                markArrow(board, cell, next, board.theme().text);
            } else {
                markClosedSide(board, cell, side, board.theme().bad);
            }
        }
    }

    /// Each empty cell gets its region's number, as in the program.
    static void markRegions(const BoardPainter& board, const Regions& regions, int lost) {
        const Theme& theme = board.theme();
        const std::array tints{theme.accent, theme.warning, theme.good, theme.mutedText};
        board.layout().forCellsIn(board.canvas().visible, [&](Cell cell) {
            if (const int region = regions.at(cell); region != nobody) {
                const QColor& colour = region == lost ? theme.bad : tints[region % tints.size()];
                markArea(board, {cell}, colour, region == lost ? 0.4 : 0.14);
                markText(board, cell, QString::number(region + 1), colour);
            }
        });
    }

    void markOpenTips(const BoardPainter& board, const SearchBoard& position) const {
        for (int pair = 0; pair < model().pairCount(); ++pair) {
            if (!position.isJoined(pair)) {
                markWaiting(board, position.tipOf({pair, 0}), board.theme().text);
                markWaiting(board, position.tipOf({pair, 1}), board.theme().text);
            }
        }
    }
};

class SearchInput final : public PartOf<SearchModel, BoardInput> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchInput)

public:
    [[nodiscard]] Controls controls(Moment moment) override {
        const auto toggle = [this](bool PruningRules::* rule) {
            const auto set = [this, rule](bool on) {
                PruningRules rules = state().settings.rules;
                rules.*rule = on;
                return Edit{.state = state().withSetting(&Settings::rules, rules), .seekTo = 0};
            };
            return Toggle{state().settings.rules.*rule, set};
        };
        const auto compare = [this](bool on) {
            return Edit{state().withSetting(&Settings::comparesRules, on)};
        };
        const auto verdict = std::ranges::upper_bound(model().verdictSteps, stepOf(moment));
        const int target = verdict == model().verdictSteps.end() ? 0 : *verdict;
        return {{"nextBranchEnd", tr("Branch's end"),
                 tr("Go on until a rule gives the branch up, or the board is solved"),
                 Button{[target] { return Edit{.seekTo = target}; }}, target > 0, Qt::Key_N},
                {"deadEnds", tr("Dead ends"), tr("Give up when an empty cell has fewer than two open sides"),
                 toggle(&PruningRules::deadEnds), true, Qt::Key_D},
                {"strandedPairs", tr("Stranded pairs"), tr("Give up when no empty cells connect a pair"),
                 toggle(&PruningRules::strandedPairs), true, Qt::Key_S},
                {"unreachableRegions", tr("Unreachable"),
                 tr("Give up when no pair can both enter and leave an empty region"),
                 toggle(&PruningRules::unreachableRegions), true, Qt::Key_U},
                {"compareRules", tr("Compare rules"),
                 tr("Show how large the whole search is with each rule and without it"),
                 Toggle{state().settings.comparesRules, compare}, true, Qt::Key_C}};
    }
};

} // namespace

PuzzleView makeSearchView() {
    return withSearchCode(
        withSearchFigure(makeView<SearchModel, SearchNarration, SearchPainter, SearchInput>()));
}

} // namespace triptych::ui::links
