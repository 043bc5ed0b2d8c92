#include "core/links/editing.h"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

namespace triptych::links {

namespace {

/// Every end on the board with its label, in reading order.
using PlacedEnds = std::map<Cell, std::string>;

PlacedEnds placedEnds(const Draft& draft) {
    PlacedEnds ends;
    for (const Pair& pair : draft.puzzle.pairs) {
        ends[pair.ends[0]] = pair.label;
        ends[pair.ends[1]] = pair.label;
    }
    for (const LoneEnd& end : draft.loneEnds) {
        ends[end.cell] = end.label;
    }
    return ends;
}

/// Takes the size and the obstacles from `board`.
Draft draftFrom(const Puzzle& board, const PlacedEnds& ends) {
    std::map<std::string, std::vector<Cell>> cellsByLabel;
    for (const auto& [cell, label] : ends) {
        cellsByLabel[label].push_back(cell);
    }
    Draft draft{{board.size, {}, board.obstacles}, {}};
    for (const auto& [cell, label] : ends) {
        const std::vector<Cell>& cells = cellsByLabel[label];
        if (cells.size() == 1) {
            draft.loneEnds.push_back({label, cell});
        } else if (cells[0] == cell) {
            draft.puzzle.pairs.push_back({label, {cells[0], cells[1]}});
        }
    }
    return draft;
}

bool isNumberLabel(const std::string& label) {
    return label.find_first_not_of("0123456789") == std::string::npos;
}

void numberLabels(PlacedEnds& ends) {
    std::map<std::string, std::string> numbers;
    for (auto& [cell, label] : ends) {
        label = numbers.try_emplace(label, std::to_string(numbers.size() + 1)).first->second;
    }
}

} // namespace

std::optional<std::string> labelAt(const Draft& draft, Cell cell) {
    for (const Pair& pair : draft.puzzle.pairs) {
        if (pair.ends[0] == cell || pair.ends[1] == cell) {
            return pair.label;
        }
    }
    const auto lone = std::ranges::find(draft.loneEnds, cell, &LoneEnd::cell);
    return lone == draft.loneEnds.end() ? std::nullopt : std::optional(lone->label);
}

std::string nextLabel(const Draft& draft) {
    if (!draft.loneEnds.empty()) {
        return draft.loneEnds.front().label;
    }
    std::set<std::string> used;
    for (const Pair& pair : draft.puzzle.pairs) {
        used.insert(pair.label);
    }
    if (used.empty() || !std::ranges::all_of(used, isNumberLabel)) {
        for (const char letter : labelLetters) {
            const char lowerCase = static_cast<char>(letter - 'A' + 'a');
            if (!used.contains({letter}) && !used.contains({lowerCase})) {
                return {letter};
            }
        }
    }
    int number = 1;
    while (used.contains(std::to_string(number))) {
        ++number;
    }
    return std::to_string(number);
}

Draft withEndPlaced(const Draft& draft, Cell cell) {
    PlacedEnds ends = placedEnds(draft);
    const std::string label = nextLabel(draft);
    if (!draft.puzzle.isPlayable(cell) || !ends.try_emplace(cell, label).second) {
        return draft;
    }
    const bool hasLetters =
        std::ranges::any_of(ends, [](const auto& end) { return !isNumberLabel(end.second); });
    if (draft.loneEnds.empty() && isNumberLabel(label) && hasLetters) {
        numberLabels(ends);
    }
    return draftFrom(draft.puzzle, ends);
}

Draft withEndMoved(const Draft& draft, Cell from, Cell to) {
    PlacedEnds ends = placedEnds(draft);
    if (!draft.puzzle.isPlayable(to) || !ends.contains(from) || ends.contains(to)) {
        return draft;
    }
    ends[to] = ends[from];
    ends.erase(from);
    return draftFrom(draft.puzzle, ends);
}

Draft withEndRemoved(const Draft& draft, Cell cell) {
    PlacedEnds ends = placedEnds(draft);
    ends.erase(cell);
    return draftFrom(draft.puzzle, ends);
}

Draft withPairRemoved(const Draft& draft, Cell cell) {
    PlacedEnds ends = placedEnds(draft);
    std::erase_if(ends, [label = labelAt(draft, cell)](const auto& end) { return end.second == label; });
    return draftFrom(draft.puzzle, ends);
}

Draft withCellBlocked(const Draft& draft, Cell cell, bool blocked) {
    if (!draft.puzzle.size.contains(cell) || draft.puzzle.obstacles.isBlocked(cell) == blocked) {
        return draft;
    }
    Draft result = withEndRemoved(draft, cell);
    for (const Side side : allSides) {
        result = withWall(result, cell, side, false);
    }
    result.puzzle.obstacles.setBlocked(cell, blocked);
    return result;
}

Draft withWall(const Draft& draft, Cell cell, Side side, bool present) {
    Draft result = draft;
    if (present ? draft.puzzle.canLink(cell, side) : draft.puzzle.obstacles.hasWall(cell, side)) {
        result.puzzle.obstacles.setWall(cell, side, present);
    }
    return result;
}

Draft resized(const Draft& draft, GridSize size) {
    PlacedEnds ends = placedEnds(draft);
    std::erase_if(ends, [size](const auto& end) { return !size.contains(end.first); });
    Puzzle board{size, {}};
    for (const Cell cell : draft.puzzle.obstacles.blockedCells()) {
        board.obstacles.setBlocked(cell, size.contains(cell));
    }
    for (const Wall& wall : draft.puzzle.obstacles.walls()) {
        board.obstacles.setWall(wall.cell, wall.side, size.contains(neighbour(wall.cell, wall.side)));
    }
    return draftFrom(board, ends);
}

} // namespace triptych::links
