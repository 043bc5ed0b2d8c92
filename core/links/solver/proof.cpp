#include "core/links/solver/proof.h"

#include "core/links/solver/proofs/survey.h"

namespace triptych::links {

Parity parityOf(const Puzzle& puzzle) {
    return solver::parityOf(solver::Board(puzzle));
}

std::optional<Proof> cheapProof(const Puzzle& puzzle) {
    return solver::survey(solver::Board(puzzle)).proof;
}

} // namespace triptych::links
