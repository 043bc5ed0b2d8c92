#include "ui/puzzles/links/why/line_trace.h"
#include "ui/puzzles/links/why/search_model.h"

namespace triptych::ui::links {

namespace {

/// The lines of one step of the search, collected as the program would run them.
class SearchRun {
public:
    SearchRun(const SearchModel& model, int step) : m_model(model) {
        if (step == 0) {
            add({"start"});
            return;
        }
        const SearchEvent& event = model.eventOf(step);
        const SearchEvent* previous = step > 1 ? &model.eventOf(step - 1) : nullptr;
        const SearchBoard& position = model.positionAt(step - 1);
        m_score = previous ? previous->bestMerit : 0;
        if (previous && previous->extends()) {
            takeMove(*previous, position);
            add({"recurse"});
        }
        if (!previous || previous->extends()) {
            enterSearch(event, position);
        } else if (previous->kind == SearchEventKind::Undo && !event.extends()) {
            takeTip(previous->half, position);
            add({"fail"});
        }
        finish(event, position);
    }

    [[nodiscard]] const TracedLines& lines() const { return m_lines; }

private:
    using Values = std::vector<Variable::Value>;

    /// The variables of the function that is running.
    struct Locals {
        Values pair;
        Values tips;
        Values cell;
        Values exits;
        Values region;
    };

    void add(std::initializer_list<const char*> markers) {
        for (const char* marker : markers) {
            m_lines.push_back({marker,
                               {{"p", m_locals.pair},
                                {"tip[p]", m_locals.tips},
                                {"cell", m_locals.cell},
                                {"exits", m_locals.exits},
                                {"k", m_locals.region},
                                {"score", {numberValue(m_score)}}}});
        }
    }

    void takeTip(Half half, const SearchBoard& position) {
        m_locals = {};
        m_locals.pair = {{m_model.labelOf(half.pair), position.tipOf(half)}};
        m_locals.tips = {cellValue(position.tipOf({half.pair, 0})),
                         cellValue(position.tipOf({half.pair, 1}))};
    }

    void takeMove(const SearchEvent& event, const SearchBoard& position) {
        takeTip(event.half, position);
        m_locals.cell = {cellValue(event.cell)};
    }

    /// From the top of search() to the test that ends the branch, or else to the choice of a tip.
    void enterSearch(const SearchEvent& event, const SearchBoard& position) {
        using enum SearchEventKind;
        const PruningRules rules = m_model.state().settings.rules;
        m_locals = {};
        add({"clock"});
        m_score = event.bestMerit;
        add({"remember", "allJoined"});
        if (event.kind == Solved || event.kind == CellsLeft) {
            add({"full"});
            return;
        }
        if (rules.deadEnds) {
            add({"askDeadEnd"});
        }
        if (event.kind == DeadEnd) {
            m_locals.cell = {cellValue(event.cell)};
            m_locals.exits = {numberValue(position.exitsOf(event.cell).count, event.cell)};
            add({"exits", "deadEnd"});
            return;
        }
        if (rules.strandedPairs || rules.unreachableRegions) {
            add({"regions"});
        }
        if (rules.strandedPairs) {
            add({"askStranded"});
        }
        if (event.kind == Stranded) {
            takeTip(event.half, position);
            add({"strandedTest", "stranded"});
            return;
        }
        if (rules.unreachableRegions) {
            add({"askUnreachable"});
        }
        if (event.kind == Unreachable) {
            m_locals.region = {numberValue(position.regions().at(event.cell) + 1, event.cell)};
            add({"unreachableTest", "unreachable"});
            return;
        }
        takeTip(event.half, position);
        add({"pick"});
    }

    void finish(const SearchEvent& event, SearchBoard position) {
        if (event.extends()) {
            takeMove(event, position);
            add({"try"});
            position.extend(event.half, event.cell);
            takeMove(event, position);
            add({"extend"});
        } else if (event.kind == SearchEventKind::Undo) {
            position.retract(event.half);
            takeMove(event, position);
            add({"undo"});
        } else if (event.kind == SearchEventKind::Stuck) {
            add({"fail"});
        } else if (event.kind == SearchEventKind::Exhausted) {
            m_locals = {};
            add({"start"});
        }
    }

    const SearchModel& m_model;
    TracedLines m_lines;
    Locals m_locals;
    int m_score = 0;
};

class SearchCode final : public LineTrace<SearchModel> {
public:
    [[nodiscard]] QString excerpt() const override { return QStringLiteral("search"); }

private:
    [[nodiscard]] TracedLines run(int step) const override { return SearchRun(model(), step).lines(); }
};

} // namespace

PuzzleView withSearchCode(PuzzleView view) {
    return withParts<SearchModel, SearchCode>(std::move(view));
}

} // namespace triptych::ui::links
