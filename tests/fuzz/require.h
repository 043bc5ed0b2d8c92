#pragma once

#include <cstdio>
#include <cstdlib>

namespace triptych::fuzz {

/// A broken promise must crash, or the fuzzer would not keep the input.
inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken: %s\n", promise);
        std::abort();
    }
}

} // namespace triptych::fuzz
