#include "core/common/limits.h"
#include "core/hanoi/format.h"
#include "core/knights/format.h"
#include "core/links/format.h"
#include "core/text/collection.h"
#include "core/text/puzzle_text.h"
#include "tests/fuzz/require.h"
#include "ui/common/puzzle/recognition.h"
#include "ui/puzzles/descriptions.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <utility>

namespace triptych::fuzz {
namespace {

void requireDistinctCells(GridSize size, const std::vector<Cell>& cells) {
    require(std::min(size.rows, size.columns) >= 1 && std::max(size.rows, size.columns) <= maxBoardSide,
            "the board is within the limits");
    require(std::ranges::all_of(cells, [size](Cell cell) { return size.contains(cell); }),
            "all is on the board");
    require(std::set(cells.begin(), cells.end()).size() == cells.size(), "no cell is taken twice");
}

void requireValid(const knights::Puzzle& puzzle) {
    requireDistinctCells(puzzle.size, {puzzle.king});
    requireDistinctCells(puzzle.size, puzzle.knights);
}

void requireValid(const hanoi::Puzzle& puzzle) {
    const std::size_t disks = puzzle.colours.size();
    require(disks >= 1 && disks <= maxDisks, "the disks are within the limit");
    for (const hanoi::Position& position : {puzzle.start, puzzle.goal}) {
        require(position.size() == disks && std::ranges::max(position) < hanoi::pegCount,
                "each disk has a peg");
    }
}

void requireValid(const links::Puzzle& puzzle) {
    std::vector<Cell> ends;
    for (const links::Pair& pair : puzzle.pairs) {
        ends.insert(ends.end(), pair.ends.begin(), pair.ends.end());
    }
    const std::vector<Cell> blocked = puzzle.obstacles.blockedCells();
    ends.insert(ends.end(), blocked.begin(), blocked.end());
    requireDistinctCells(puzzle.size, ends);
    for (const links::Wall& wall : puzzle.obstacles.walls()) {
        requireDistinctCells(puzzle.size, {wall.cell, neighbour(wall.cell, wall.side)});
    }
    if (!puzzle.isPlain()) {
        return;
    }
    const Result<links::Puzzle> shared = links::readPuzzle(links::writePuzzLink(puzzle));
    require(shared && shared->size == puzzle.size &&
                std::ranges::equal(shared->pairs, puzzle.pairs, {}, &links::Pair::ends, &links::Pair::ends),
            "its address holds the same pairs");
}

/// A colour whose character would be misread is written as a number.
links::Draft withoutLabels(links::Draft draft) {
    for (links::Pair& pair : draft.puzzle.pairs) {
        pair.label.clear();
    }
    for (links::LoneEnd& end : draft.loneEnds) {
        end.label.clear();
    }
    return draft;
}

template <typename Puzzle>
bool isSame(const Puzzle& a, const Puzzle& b) {
    if constexpr (std::is_same_v<Puzzle, links::Puzzle>) {
        return withoutLabels({a, {}}) == withoutLabels({b, {}});
    } else {
        return a == b;
    }
}

/// Returns whether the text fits.
template <typename Puzzle>
bool readAs(Result<Puzzle> (*read)(std::string_view), std::string_view bytes) {
    const Result<Puzzle> puzzle = read(bytes);
    if (puzzle) {
        requireValid(*puzzle);
        const Result<Puzzle> again = read(writePuzzle(*puzzle));
        require(again && isSame(*again, *puzzle), "a written puzzle is read back");
    }
    return puzzle.has_value();
}

void readEveryWay(std::string_view bytes) {
    const bool isKnights = readAs(knights::readPuzzle, bytes);
    const bool isLinks = readAs(links::readPuzzle, bytes);
    // A lone number is a tower only where the puzzle is known to be one.
    const bool isHanoi =
        readAs(hanoi::readPuzzle, bytes) && readPuzzleText(bytes).and_then(hanoi::parsePuzzle);
    if (const Result<links::Draft> draft = links::readDraft(bytes)) {
        require(links::readDraft(links::writeDraft(*draft)).map(withoutLabels) == withoutLabels(*draft),
                "a written draft is read back");
    }
    require(ui::readAnyPuzzle(bytes, ui::puzzleDescriptions()).has_value() ==
                (isKnights || isLinks || isHanoi),
            "a text that fits a puzzle is recognised");
    int line = 1;
    for (const PuzzlePart& part : splitPuzzles(bytes)) {
        require(part.firstLine >= std::exchange(line, part.firstLine), "the parts are in order");
    }
}

} // namespace
} // namespace triptych::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    triptych::fuzz::readEveryWay({reinterpret_cast<const char*>(data), size});
    return 0;
}
