#include "ui/puzzles/links/why/search_model.h"

#include <algorithm>

namespace triptych::ui::links {

const SearchBoard& SearchModel::positionAt(int step) const {
    if (!m_position || m_position->first != step) {
        m_position = {step, run->stateAt(step)};
    }
    return m_position->second;
}

std::vector<PruningRules> SearchModel::rulesToCompare() const {
    std::vector<PruningRules> choices{{true, true, true},
                                      {false, true, true},
                                      {true, false, true},
                                      {true, true, false},
                                      {false, false, false}};
    if (std::ranges::find(choices, m_rules) == choices.end()) {
        choices.insert(choices.end() - 1, m_rules);
    }
    return choices;
}

Job SearchModel::reload(StateChanges changes) {
    if (std::exchange(m_rules, state().settings.rules) == state().settings.rules && !changes.board) {
        return {};
    }
    run.reset();
    tree.reset();
    chapters.clear();
    verdictSteps.clear();
    sizes.clear();
    m_position.reset();
    if (!state().isPlayable()) {
        return {};
    }
    return [this, board = puzzle(), rules = m_rules, choices = rulesToCompare()](const std::stop_token& stop,
                                                                                 const Deliver& deliver) {
        const SearchLimits limits = SearchLimits::suitedTo(board.size);
        const auto chosen = std::make_shared<const Backtracking>(board, rules, limits, stop);
        deliver([this, chosen] { return show(chosen); });
        for (const PruningRules other : choices) {
            const Backtracking search =
                other == rules ? *chosen : Backtracking(board, other, {limits.nodes, 0}, stop);
            const bool ended = search.outcome() == Outcome::Solved || search.outcome() == Outcome::Impossible;
            deliver([this, size = SearchSize{other, search.nodes(), ended}] {
                sizes.push_back(size);
                return Edit{.changes = Change::Text | Change::SettledLayer};
            });
        }
    };
}

Edit SearchModel::show(std::shared_ptr<const Backtracking> search) {
    run = std::move(search);
    tree.emplace(*run);
    // A chapter begins at each guess that is made with no other standing.
    chapters = {0};
    for (const SearchTree::Node& node : tree->nodes()) {
        if (node.depth == 1 && node.step > 1) {
            chapters.emplace_back(node.step - 1);
        }
        if (node.verdictStep > 0) {
            verdictSteps.push_back(node.verdictStep);
        }
    }
    if (run->length() == 0) {
        chapters.clear();
    }
    return picturesChanged();
}

Picture SearchModel::makePicture(int step) const {
    Picture picture(draft());
    for (int pair = 0; step > 0 && pair < pairCount(); ++pair) {
        picture.addPath(pair, positionAt(step).cellsOf({pair, 0}));
        picture.addPath(pair, positionAt(step).cellsOf({pair, 1}));
    }
    return picture;
}

} // namespace triptych::ui::links
