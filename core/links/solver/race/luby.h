#pragma once

#include <bit>

namespace triptych::links::solver {

/// 1, 1, 2, 1, 1, 2, 4, 1, ... for `index` from 1. As budgets for attempts of unknown length, these waste
/// only a logarithmic factor.
[[nodiscard]] constexpr int lubyTerm(int index) {
    auto rest = static_cast<unsigned>(index);
    while (!std::has_single_bit(rest + 1)) {
        rest -= std::bit_floor(rest) - 1;
    }
    return static_cast<int>((rest + 1) / 2);
}

} // namespace triptych::links::solver
