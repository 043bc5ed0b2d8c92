#include "core/links/format/written_board.h"

#include "core/text/characters.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

namespace triptych::links {
namespace {

constexpr int maxLabelDigits = 9;

/// The cells of each label, in the order written.
using EndsByLabel = std::map<std::string_view, std::pair<Cell, std::optional<Cell>>>;

Result<EndsByLabel> groupEnds(const WrittenBoard& board) {
    EndsByLabel groups;
    for (const WrittenEnd& end : board.ends) {
        const auto [group, isNew] = groups.try_emplace(end.label, end.cell, std::nullopt);
        if (!isNew && std::exchange(group->second.second, end.cell)) {
            return failure(ErrorCode::ThirdEnd, end.place, {end.label});
        }
    }
    return groups;
}

std::optional<Cell> loneEndOf(const std::string& label, const EndsByLabel& groups) {
    const auto group = groups.find(label);
    return group != groups.end() && !group->second.second ? std::optional(group->second.first) : std::nullopt;
}

} // namespace

bool isFreeMark(const Token& cell) {
    return cell.is('.') || cell.is('-') || cell.is('_') || (cell.isNumber() && cell.value() == 0);
}

bool isBlockedMark(const Token& cell) {
    return cell.is('#');
}

bool isPunctuation(std::string_view label) {
    return label.size() == 1 && !isDigit(label[0]) && !isAsciiLetter(label[0]);
}

bool isCellWord(const Token& word) {
    return isFreeMark(word) || word.length == 1 || (word.isNumber() && word.length <= maxLabelDigits);
}

std::string labelOf(const Token& colour) {
    return colour.text.substr(std::min(colour.text.find_first_not_of('0'), colour.text.size() - 1));
}

WrittenBoard withDoubtfulCellsSettled(WrittenBoard board) {
    for (const std::string_view mark : {"0", "-", "_"}) {
        if (board.hasDots && std::ranges::count(board.doubtfulCells, mark, &WrittenEnd::label) == 2) {
            std::ranges::copy_if(board.doubtfulCells, std::back_inserter(board.ends),
                                 [mark](const WrittenEnd& end) { return end.label == mark; });
        }
    }
    board.doubtfulCells.clear();
    return board;
}

Result<void> refuseThirdEnd(const WrittenBoard& board) {
    return groupEnds(board).map([](const EndsByLabel& /*groups*/) {});
}

Result<Draft> pairIntoDraft(const WrittenBoard& board) {
    const Result<EndsByLabel> groups = groupEnds(board);
    if (!groups) {
        return tl::unexpected(groups.error());
    }
    Draft draft{.puzzle = {.size = board.size, .pairs = {}, .obstacles = board.obstacles}};
    const auto addPair = [&draft](std::string_view label, Cell first, Cell second) {
        draft.puzzle.pairs.push_back(
            {std::string(label), {std::min(first, second), std::max(first, second)}});
    };
    for (const auto& [label, cells] : *groups) {
        if (cells.second) {
            addPair(label, cells.first, *cells.second);
            continue;
        }
        // One `R` and one `r` are the pair `R`.
        const std::optional<Cell> upper = loneEndOf(toUpper(label), *groups);
        const std::optional<Cell> lower = loneEndOf(toLower(label), *groups);
        if (!upper || !lower || upper == lower) {
            draft.loneEnds.push_back({std::string(label), cells.first});
        } else if (upper == cells.first) {
            addPair(label, *upper, *lower);
        }
    }
    std::ranges::sort(draft.puzzle.pairs, {}, [](const Pair& pair) { return pair.ends[0]; });
    std::ranges::sort(draft.loneEnds, {}, &LoneEnd::cell);
    return draft;
}

Result<Puzzle> pairIntoPuzzle(const WrittenBoard& board) {
    return pairIntoDraft(board).and_then([&](Draft draft) -> Result<Puzzle> {
        if (!draft.loneEnds.empty()) {
            const auto end = std::ranges::find(board.ends, draft.loneEnds[0].cell, &WrittenEnd::cell);
            return failure(isPunctuation(end->label) ? ErrorCode::BadCell : ErrorCode::LoneEnd, end->place,
                           {end->label});
        }
        if (draft.puzzle.pairs.empty()) {
            return failure(ErrorCode::NoPairs, board.place);
        }
        return std::move(draft.puzzle);
    });
}

} // namespace triptych::links
