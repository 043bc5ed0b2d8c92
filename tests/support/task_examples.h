#pragma once

/// The tasks' own examples, with answers from their statements.
namespace triptych::tests::task {

inline constexpr const char* knightsInput = "8 8\nD 4\nA 3 A 8\nH 1 H 8\n";

inline constexpr const char* linksInput = "4\nR...\nG.G.\nR...\n..BB\n";
inline constexpr const char* linksFull = "2 10 10 12\n2 10 8 5\n4 6 10 9\n3 9 2 8\n";
/// It scores 1.3125.
inline constexpr const char* linksPartial = "2 10 10 12\n2 10 8 5\n2 10 10 9\n0 0 2 8\n";

inline constexpr const char* hanoiInput = "1 3\nhnt\n";
inline constexpr const char* hanoiOutput =
    "1. 1-> 2\n2. 1-> 3\n3. 2-> 3\n4. 1-> 2\n5. 3-> 1\n6. 3-> 2\n7. 1-> 3\n"
    "8. 2-> 1\n9. 3-> 1\n10. 2-> 3\n11. 1-> 2\n12. 1-> 3\n13. 2-> 3\n";

} // namespace triptych::tests::task
