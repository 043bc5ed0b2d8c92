#pragma once

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace triptych {

/// Listed in error_code.h, which only the readers and their wording need.
enum class ErrorCode;

/// Counted from 1, in characters. Line 0 means the text as a whole.
struct TextPlace {
    int line = 0;
    int column = 0;

    friend bool operator==(const TextPlace&, const TextPlace&) = default;
};

/// What is wrong with a puzzle's or an answer's text. The programs put it into words.
struct Error {
    ErrorCode code{};
    std::vector<std::string> arguments{};
    TextPlace place{};
    /// Some bytes of the text were not UTF-8, which may be the real cause.
    bool hasUndecodedBytes = false;
};

template <typename Value>
using Result = tl::expected<Value, Error>;

} // namespace triptych
