#include "core/common/step_number.h"

#include <algorithm>

namespace triptych {

std::string toDecimal(StepNumber number) {
    const auto bits = static_cast<absl::uint128>(number);
    absl::uint128 rest = number < 0 ? -bits : bits;
    std::string digits;
    do {
        digits += static_cast<char>('0' + static_cast<int>(rest % 10));
        rest /= 10;
    } while (rest != 0);
    if (number < 0) {
        digits += '-';
    }
    std::ranges::reverse(digits);
    return digits;
}

std::optional<StepNumber> parseStepNumber(std::string_view digits) {
    if (digits.empty()) {
        return std::nullopt;
    }
    StepNumber number = 0;
    for (const char character : digits) {
        const int digit = character - '0';
        if (digit < 0 || digit > 9 || number > (absl::Int128Max() - digit) / 10) {
            return std::nullopt;
        }
        number = number * 10 + digit;
    }
    return number;
}

} // namespace triptych
