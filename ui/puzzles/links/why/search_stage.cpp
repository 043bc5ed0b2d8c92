#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/board_stage.h"
#include "ui/puzzles/links/why/ledger.h"
#include "ui/puzzles/links/why/search_words.h"
#include "ui/paint/motion.h"
#include "ui/common/wording/numbers.h"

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

class SearchStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return SearchWords::label(eventOf(step), workbench().palette());
    }
    [[nodiscard]] QStringList pseudocode() const override { return SearchWords::pseudocode(); }
    [[nodiscard]] int litLine(StepNumber step) const override {
        return step == 0 ? -1 : SearchWords::lineOf(eventOf(step).kind);
    }

    /// A chapter begins at each guess that is made with no other standing.
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override { return m_chapters; }
    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return stepLabel(m_chapters[chapter] + 1);
    }

    [[nodiscard]] Figure figure() override { return {&m_ledger, Figure::Place::Right, 0.32}; }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        if (!m_search) {
            return std::nullopt;
        }
        Headline headline = SearchWords::headline(*m_search);
        if (headline.detail.isEmpty() && rulesSaveNothing()) {
            headline.detail = tr("The rules save nothing here. Try the example “Pruning pays”.");
        }
        return headline;
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        const SearchEvent event = step == 0 ? SearchEvent{} : eventOf(step);
        return {{tr("Nodes so far"), formatCount(event.nodes)},
                {tr("Open guesses"), formatCount(event.guesses)}};
    }

    [[nodiscard]] Controls controls() override {
        const auto toggle = [this](bool PruningRules::* rule) {
            return Toggle{workbench().pruningRules().*rule, [this, rule](bool on) {
                              PruningRules rules = workbench().pruningRules();
                              rules.*rule = on;
                              workbench().setPruningRules(rules);
                              host().seek(0);
                              refresh();
                              host().changed();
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

private:
    [[nodiscard]] const SearchEvent& eventOf(StepNumber step) const {
        return m_search->eventAt(static_cast<int>(step) - 1);
    }

    void reload() override {
        const PruningRules rules = workbench().pruningRules();
        if (m_searched == draft() && m_rules == rules) {
            return;
        }
        m_searched = draft();
        m_rules = rules;
        m_search.reset();
        m_chapters.clear();
        m_sizes.clear();
        if (workbench().isPlayable()) {
            host().runForStage(
                [this, board = puzzle(), rules](const std::stop_token& stop, const Deliver& deliver) {
                    const SearchLimits limits = SearchLimits::suitedTo(board.size);
                    const auto chosen = std::make_shared<const Backtracking>(board, rules, limits, stop);
                    deliver([this, chosen] { show(chosen); });
                    for (const PruningRules other : rulesToCompare(rules)) {
                        const Backtracking search =
                            other == rules ? *chosen : Backtracking(board, other, {limits.nodes, 0}, stop);
                        const bool ended =
                            search.outcome() == Outcome::Solved || search.outcome() == Outcome::Impossible;
                        deliver([this, size = SearchSize{other, search.nodes(), ended}] {
                            m_sizes.push_back(size);
                        });
                    }
                });
        }
    }

    void show(std::shared_ptr<const Backtracking> search) {
        m_search = std::move(search);
        for (int step = 0; step < m_search->length(); ++step) {
            const SearchEvent& event = m_search->eventAt(step);
            if (step == 0 || (event.kind == SearchEventKind::Guess && event.guesses == 1)) {
                m_chapters.emplace_back(step);
            }
        }
    }

    [[nodiscard]] bool rulesSaveNothing() const {
        return m_sizes.size() == rulesToCompare(m_rules).size() &&
               std::ranges::all_of(m_sizes, [this](const SearchSize& size) {
                   return size.ended && size.nodes == m_search->nodes();
               });
    }

    [[nodiscard]] LedgerPage comparison() const {
        LedgerPage page{tr("Nodes in the whole search"), {}};
        const int most = m_sizes.empty() ? 1 : std::ranges::max(m_sizes, {}, &SearchSize::nodes).nodes;
        for (const PruningRules rules : rulesToCompare(m_rules)) {
            LedgerRow row{SearchWords::nameOf(rules), QStringLiteral("…"), 0.0, rules == m_rules};
            if (const auto size = std::ranges::find(m_sizes, rules, &SearchSize::rules);
                size != m_sizes.end()) {
                row.value = formatCount(size->nodes) + (size->ended ? "" : "+");
                row.bar = static_cast<double>(size->nodes) / std::max(1, most);
            }
            page.rows.push_back(row);
        }
        return page;
    }

    [[nodiscard]] int stepCount() const override { return m_search ? m_search->length() : 0; }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "Backtracking grows the tip that has the fewest ways, and takes moves back when it gets stuck.");
        }
        const QString sentence = SearchWords::sentence(eventOf(step), workbench().palette());
        return step == stepCount() && !m_search->isWhole()
                   ? sentence + u' ' + tr("The search goes on, but it is too long to show.")
                   : sentence;
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        Picture picture(draft());
        if (step > 0) {
            const SearchBoard board = m_search->stateAt(step);
            for (int pair = 0; pair < board.pairCount(); ++pair) {
                picture.addPath(pair, board.cellsOf({pair, 0}));
                picture.addPath(pair, board.cellsOf({pair, 1}));
            }
        }
        return picture;
    }

    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        const int shown = fraction > 0 ? step + 1 : step;
        if (shown == 0) {
            return;
        }
        const SearchEvent& event = eventOf(shown);
        const bool undoes = event.kind == SearchEventKind::Undo;
        // The position without the event's own move.
        const SearchBoard position = m_search->stateAt(undoes ? shown : shown - 1);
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
            markTip(board, pictureAt(step), undoes ? move.from : move.to);
        } else if (undoes) {
            board.paintCells(pictureAt(shown), {move.from, move.to});
            board.paintGrowing(pictureAt(shown), move, 1 - eased(fraction));
        } else {
            board.paintGrowing(pictureAt(step), move, eased(fraction));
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

    Draft m_searched;
    PruningRules m_rules;
    std::shared_ptr<const Backtracking> m_search;
    std::vector<StepNumber> m_chapters;
    std::vector<SearchSize> m_sizes;
    Ledger m_ledger{[this](int /*step*/) { return comparison(); }};
};

} // namespace

std::unique_ptr<Stage> makeSearchStage(LinksWorkbench& workbench) {
    return std::make_unique<SearchStage>(workbench);
}

} // namespace triptych::ui::links
