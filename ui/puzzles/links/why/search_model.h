#pragma once

#include "core/links/trace/search_tree.h"
#include "ui/puzzles/links/why/event_model.h"

namespace triptych::ui::links {

/// How large the whole search is under one choice of rules.
struct SearchSize {
    PruningRules rules;
    int nodes = 0;
    bool ended = false;
};

/// The teaching search under the rules that the person chose, and its size under other choices.
class SearchModel final : public EventModel<Backtracking> {
public:
    std::optional<SearchTree> tree;
    std::vector<StepNumber> chapters;
    /// The steps at which a branch ends.
    std::vector<int> verdictSteps;
    /// Grows until it has an entry for each of `rulesToCompare`.
    std::vector<SearchSize> sizes;

    /// The position after `step` events. The reference is good until another step is asked for.
    [[nodiscard]] const SearchBoard& positionAt(int step) const;
    /// All the rules, all but each one, and none; and the person's choice if it is not among them.
    [[nodiscard]] std::vector<PruningRules> rulesToCompare() const;

private:
    Job reload(StateChanges changes) override;
    Edit show(std::shared_ptr<const Backtracking> search);
    [[nodiscard]] Picture makePicture(int step) const override;

    PruningRules m_rules;
    mutable std::optional<std::pair<int, SearchBoard>> m_position;
};

/// Adds the search tree, or the comparison of the rules, to a view of a `SearchModel`.
[[nodiscard]] PuzzleView withSearchFigure(PuzzleView view);
[[nodiscard]] PuzzleView withSearchCode(PuzzleView view);

} // namespace triptych::ui::links
