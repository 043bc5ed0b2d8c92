#pragma once

#include <algorithm>
#include <memory>
#include <numeric>
#include <optional>
#include <vector>

namespace triptych {

/// A person's attempt at a puzzle: a tree of moves, with one line selected. Copies share their lines.
///
/// `Line` is the puzzle's sequence of legal moves, with `length()`, `moveAt(step)` and `truncate(step)`.
template <typename Line>
class Attempt {
public:
    using Step = decltype(std::declval<Line>().length());

    /// One whole line, from the start. Its first `fork` moves are those of its parent.
    struct Branch {
        std::shared_ptr<const Line> line;
        /// An earlier branch, or -1 for the main line.
        int parent = -1;
        Step fork = 0;

        friend bool operator==(const Branch&, const Branch&) = default;
    };

    explicit Attempt(Line line) : m_branches{{std::make_shared<const Line>(std::move(line))}} {}

    /// Nothing unless the branches form a tree, with the main line first, and `selected` is one of them.
    [[nodiscard]] static std::optional<Attempt> fromBranches(std::vector<Branch> branches, int selected) {
        for (int index = 0; index < std::ssize(branches); ++index) {
            const Branch& branch = branches[index];
            const bool fits = index == 0 ? branch.parent == -1 && branch.fork == 0
                                         : branch.parent >= 0 && branch.parent < index && branch.fork >= 0 &&
                                               branch.fork < branch.line->length() &&
                                               branch.fork <= branches[branch.parent].line->length();
            if (!fits) {
                return std::nullopt;
            }
        }
        if (selected < 0 || selected >= std::ssize(branches)) {
            return std::nullopt;
        }
        return Attempt(std::move(branches), selected);
    }

    [[nodiscard]] const Line& line() const { return *m_branches[m_selected].line; }
    [[nodiscard]] const std::vector<Branch>& branches() const { return m_branches; }
    [[nodiscard]] int selected() const { return m_selected; }

    /// Goes on from `step` of the selected line with the moves that `play(Line&)` appends. Before the end
    /// of the line this starts a branch, unless the tree has those moves already.
    template <typename Play>
    [[nodiscard]] Attempt continued(Step step, Play play) const {
        Line longer = line();
        longer.truncate(step);
        play(longer);
        for (int index = 0; index < std::ssize(m_branches); ++index) {
            if (sharedLength(index, m_selected) >= step &&
                continuesAs(*m_branches[index].line, longer, step)) {
                return withSelected(continuesAs(line(), longer, step) ? m_selected : index);
            }
        }
        Attempt result = *this;
        auto added = std::make_shared<const Line>(std::move(longer));
        if (step == line().length()) {
            result.m_branches[m_selected].line = std::move(added);
        } else {
            result.m_selected = static_cast<int>(m_branches.size());
            result.m_branches.push_back({std::move(added), ownerOf(step), step});
        }
        return result;
    }

    [[nodiscard]] Attempt withSelected(int branch) const { return Attempt(m_branches, branch); }

    [[nodiscard]] Attempt withSelectedAsMain() const {
        std::vector<int> order = othersThanSelected();
        order.insert(order.begin(), m_selected);
        return rebuilt(order, m_selected);
    }

    /// Selects the line that has the most moves in common with it. The only line stays.
    [[nodiscard]] Attempt withoutSelected() const {
        const std::vector<int> rest = othersThanSelected();
        const auto sharedWithSelected = [this](int branch) { return sharedLength(branch, m_selected); };
        return rest.empty() ? *this : rebuilt(rest, std::ranges::max(rest, {}, sharedWithSelected));
    }

    /// How many moves two branches have in common.
    [[nodiscard]] Step sharedLength(int first, int second) const {
        Step shared = std::min(m_branches[first].line->length(), m_branches[second].line->length());
        while (first != second) {
            int& later = first > second ? first : second;
            shared = std::min(shared, m_branches[later].fork);
            later = m_branches[later].parent;
        }
        return shared;
    }

    friend bool operator==(const Attempt&, const Attempt&) = default;

private:
    Attempt(std::vector<Branch> branches, int selected)
        : m_branches(std::move(branches)), m_selected(selected) {}

    [[nodiscard]] std::vector<int> othersThanSelected() const {
        std::vector<int> others(m_branches.size());
        std::iota(others.begin(), others.end(), 0);
        std::erase(others, m_selected);
        return others;
    }

    /// The tree of those branches in that order, with `selected` selected.
    [[nodiscard]] Attempt rebuilt(const std::vector<int>& order, int selected) const {
        Attempt result({}, 0);
        std::vector<int> kept;
        for (const int old : order) {
            Branch branch{m_branches[old].line};
            for (int earlier = 0; earlier < std::ssize(kept); ++earlier) {
                if (const Step shared = sharedLength(old, kept[earlier]);
                    earlier == 0 || shared > branch.fork) {
                    branch.parent = earlier;
                    branch.fork = shared;
                }
            }
            // A line with no move of its own is already part of another.
            if (kept.empty() || branch.fork < branch.line->length()) {
                result.m_selected = old == selected ? static_cast<int>(kept.size()) : result.m_selected;
                result.m_branches.push_back(std::move(branch));
                kept.push_back(old);
            }
        }
        return result;
    }

    /// The oldest branch that has the first `step` moves of the selected line.
    [[nodiscard]] int ownerOf(Step step) const {
        int branch = m_selected;
        while (branch > 0 && m_branches[branch].fork >= step) {
            branch = m_branches[branch].parent;
        }
        return branch;
    }

    /// Whether `known` has all the moves that `wanted` makes after `step`.
    [[nodiscard]] static bool continuesAs(const Line& known, const Line& wanted, Step step) {
        // A finished Hanoi line can have 3^64 moves, so a long continuation always counts as new.
        constexpr int mostCompared = 1000;
        if (known.length() < wanted.length() || wanted.length() - step > mostCompared) {
            return false;
        }
        for (; step < wanted.length(); ++step) {
            if (known.moveAt(step) != wanted.moveAt(step)) {
                return false;
            }
        }
        return true;
    }

    std::vector<Branch> m_branches;
    int m_selected = 0;
};

} // namespace triptych
