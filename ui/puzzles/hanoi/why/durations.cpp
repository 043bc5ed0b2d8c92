#include "ui/puzzles/hanoi/why/durations.h"

#include "ui/common/wording/numbers.h"

namespace triptych::ui::hanoi {
namespace {

constexpr std::int64_t minute = 60;
constexpr std::int64_t hour = 60 * minute;
constexpr std::int64_t day = 24 * hour;
constexpr std::int64_t year = 365 * day + 6 * hour;
constexpr std::int64_t ageOfTheUniverse = 13'800'000'000 * year;

} // namespace

QString Durations::describe(StepNumber seconds) {
    const auto in = [seconds](std::int64_t unit) { return (seconds + unit / 2) / unit; };
    if (seconds < 2 * minute) {
        return tr("%n second(s)", nullptr, static_cast<int>(seconds));
    }
    if (seconds < 2 * hour) {
        return tr("%n minute(s)", nullptr, static_cast<int>(in(minute)));
    }
    if (seconds < 2 * day) {
        return tr("%n hour(s)", nullptr, static_cast<int>(in(hour)));
    }
    if (seconds < 2 * year) {
        return tr("%n day(s)", nullptr, static_cast<int>(in(day)));
    }
    return tr("%1 year(s)", nullptr, pluralOf(in(year))).arg(formatCountBriefly(in(year)));
}

std::vector<Durations::Landmark> Durations::landmarks() {
    return {{ageOfTheUniverse, tr("age of the universe")},
            {1'000'000 * year, tr("a million years")},
            {1000 * year, tr("a thousand years")},
            {year, tr("a year")},
            {day, tr("a day")},
            {hour, tr("an hour")},
            {minute, tr("a minute")}};
}

StepNumber Durations::agesOfTheUniverse(StepNumber seconds) {
    return seconds / ageOfTheUniverse;
}

} // namespace triptych::ui::hanoi
