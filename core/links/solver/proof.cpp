#include "core/links/solver/proof.h"

namespace triptych::links {

Parity parityOf(const Puzzle& puzzle) {
    Parity parity{.darkCells = (puzzle.size.area() + 1) / 2, .lightCells = puzzle.size.area() / 2};
    for (const Pair& pair : puzzle.pairs) {
        if (isDark(pair.ends[0]) == isDark(pair.ends[1])) {
            ++(isDark(pair.ends[0]) ? parity.darkPairs : parity.lightPairs);
        }
    }
    return parity;
}

} // namespace triptych::links
