#pragma once

#include <cstdint>

/// The guard's family is every process below it. Orphans stay in it, since the guard is their subreaper.
namespace triptych::guard {

/// Sums over the processes that have not been reaped by the guard.
struct FamilyUsage {
    int threads = 0;
    /// Whether any thread is running, or would be if a core or the disk were free.
    bool isBusy = false;
    std::int64_t milliseconds = 0;
    std::int64_t residentBytes = 0;
    std::int64_t writtenBytes = 0;
};

[[nodiscard]] FamilyUsage familyUsage();
/// Kills and reaps every process of the family.
void endFamily();

} // namespace triptych::guard
