#include "core/catalog/marker.h"
#include "core/text/decoder.h"
#include "core/links/format.h"
#include "tests/fuzz/require.h"

#include <cstdint>

namespace triptych::fuzz {
namespace {

void requireConsistent(const knights::Review& review, const AnyPuzzle& /*puzzle*/) {
    require((review.score > 0.0) == (!review.error && review.given == review.expected),
            "only the optimum scores");
}

void requireConsistent(const links::Review& review, const AnyPuzzle& puzzle) {
    const GridSize size = std::get<links::Puzzle>(puzzle).size;
    require(links::readAnswer(links::writeAnswer(review.answer, size), size) == review.answer,
            "a written answer is read back");
    require(review.score == links::fullScore || review.error || size.contains(review.cell.value()),
            "lost marks have a reason");
}

void requireConsistent(const hanoi::Review& review, const AnyPuzzle& puzzle) {
    const auto& tower = std::get<hanoi::Puzzle>(puzzle);
    hanoi::Stacks stacks(tower.start);
    for (const hanoi::Move move : review.moves) {
        require(!stacks.brokenRule(tower.colours, move), "the replay is legal");
        stacks.apply(move);
    }
    const bool isShortest = stacks.position() == tower.goal && review.legalMoves == review.fewestMoves;
    require((review.score > 0.0) == (isShortest && !review.error && !review.illegal),
            "only a shortest list scores");
}

/// Small puzzles, so that the fuzzer can stumble on right answers.
void markAgainstEach(std::string_view bytes) {
    static const auto markers = [] {
        std::vector<std::pair<AnyPuzzle, Marker>> all;
        for (const char* text : {"D4A3A8H1H8", "2 2 A1 A1 B2", "A.\nA.", "R...\nG.G.\nR...\n..BB", "1 3 hn",
                                 "12 21 hh", "2 2 t"}) {
            const AnyPuzzle puzzle = readAnyPuzzle(text).value();
            all.emplace_back(puzzle, Marker(puzzle));
        }
        return all;
    }();
    for (const auto& entry : markers) {
        ByteStream stream(bytes);
        std::visit([&](const auto& review) { requireConsistent(review, entry.first); },
                   entry.second.review(stream));
    }
}

} // namespace
} // namespace triptych::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    triptych::fuzz::markAgainstEach({reinterpret_cast<const char*>(data), size});
    return 0;
}
