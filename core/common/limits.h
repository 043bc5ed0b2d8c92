#pragma once

#include <cstddef>
#include <cstdint>

namespace triptych {

inline constexpr int maxBoardSide = 160;
inline constexpr int maxDisks = 64;
inline constexpr std::size_t maxFileBytes = std::size_t{8} << 20U;
inline constexpr std::int64_t maxListedMoves = 100'000'000;

} // namespace triptych
