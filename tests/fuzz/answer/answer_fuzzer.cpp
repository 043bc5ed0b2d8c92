#include "core/hanoi/checker.h"
#include "core/hanoi/format.h"
#include "core/knights/checker.h"
#include "core/knights/format.h"
#include "core/links/checker.h"
#include "core/links/format.h"
#include "core/text/byte_stream.h"
#include "tests/fuzz/require.h"

#include <cstdint>

namespace triptych::fuzz {
namespace {

void requireConsistent(const knights::Review& review, const knights::Puzzle& /*puzzle*/) {
    require((review.score > 0.0) == (!review.error && review.given == review.expected),
            "only the optimum scores");
}

void requireConsistent(const links::Review& review, const links::Puzzle& puzzle) {
    const GridSize size = puzzle.size;
    require(links::readAnswer(links::writeAnswer(review.answer, size), size) == review.answer,
            "a written answer is read back");
    require(review.score == links::fullScore || review.error || size.contains(review.cell.value()),
            "lost marks have a reason");
}

void requireConsistent(const hanoi::Review& review, const hanoi::Puzzle& tower) {
    hanoi::Stacks stacks(tower.start);
    for (const hanoi::Move move : review.moves) {
        require(!stacks.brokenRule(tower.colours, move), "the replay is legal");
        stacks.apply(move);
    }
    const bool isShortest = stacks.position() == tower.goal && review.legalMoves == review.fewestMoves;
    require((review.score > 0.0) == (isShortest && !review.error && !review.illegal),
            "only a shortest list scores");
}

template <typename Checker, typename Puzzle>
void markAgainst(const Puzzle& puzzle, std::string_view bytes) {
    ByteStream stream(bytes);
    requireConsistent(Checker(puzzle).review(stream), puzzle);
}

/// Small puzzles, so that the fuzzer can stumble on right answers.
void markAgainstEach(std::string_view bytes) {
    for (const char* text : {"D4A3A8H1H8", "2 2 A1 A1 B2"}) {
        markAgainst<knights::Checker>(knights::readPuzzle(text).value(), bytes);
    }
    for (const char* text : {"A.\nA.", "R...\nG.G.\nR...\n..BB"}) {
        markAgainst<links::Checker>(links::readPuzzle(text).value(), bytes);
    }
    for (const char* text : {"1 3 hn", "12 21 hh", "2 2 t"}) {
        markAgainst<hanoi::Checker>(hanoi::readPuzzle(text).value(), bytes);
    }
}

} // namespace
} // namespace triptych::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    triptych::fuzz::markAgainstEach({reinterpret_cast<const char*>(data), size});
    return 0;
}
