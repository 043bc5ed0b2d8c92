#pragma once

#include "core/common/random.h"
#include "ui/common/collect.h"
#include "ui/common/running/test_result.h"

/// How one puzzle's programs are put to the test. Each puzzle fills these tables in its description.
namespace triptych::ui {

struct TestBoard {
    /// As in `AnyPuzzle`. It is empty if no board turned up.
    std::any board{};
    /// A right answer, if one comes with the board. Otherwise the solver is asked.
    std::string answer{};
};

using BoardMaker = std::function<TestBoard(Random& random)>;

/// Lets a function of a `Puzzle` take the `std::any` that holds one. Further arguments are passed on.
template <typename Puzzle, typename Function>
[[nodiscard]] auto onBoard(Function function) {
    return [function](const std::any& board, const auto&... rest) {
        return function(std::any_cast<const Puzzle&>(board), rest...);
    };
}

/// `TestDesign::simplerThan` for boards that come without an answer.
template <typename Puzzle>
[[nodiscard]] auto simplifying(std::vector<Puzzle> (&simplerThan)(const Puzzle&)) {
    return [&simplerThan](const TestBoard& failing) {
        return collect<std::vector<TestBoard>>(onBoard<Puzzle>(&simplerThan)(failing.board),
                                               [](const Puzzle& puzzle) { return TestBoard{puzzle}; });
    };
}

/// A family of inputs with one purpose.
struct InputFamily {
    enum class Kind {
        Usual,
        Large,    ///< Slow to run, so a hunt takes few of them.
        Largest,  ///< Likewise, and its time and memory are reported.
        Extended, ///< Outside the task, though within Triptych's own rules.
    };

    /// A short phrase, such as "The king alone".
    QString purpose;
    BoardMaker make;
    /// How many of them a test set of the usual size has.
    int tests = 1;
    /// How many of them each further round of a hunt tries.
    int repeats = 1;
    Kind kind = Kind::Usual;
};

struct LikelyCause {
    QString sentence;
    /// The Why view that explains it, if any does.
    QString viewId{};
};

/// A model of one mistake. It is named only if it explains every failure of the verdict in question.
struct MistakeModel {
    LikelyCause cause;
    /// Whether a program with this mistake could fail on this board in this way.
    std::function<bool(const std::any& board, const TestResult& result)> explains;
    /// Boards on which the mistake should show. Without it, only the failures already seen count.
    BoardMaker expose{};
    /// On what share of those boards, at least, such a program fails.
    double share = 1.0;
};

struct TestDesign {
    /// From the smallest inputs to the largest. A hunt tries them in this order.
    std::vector<InputFamily> families;
    /// The first that fits is named, so narrower ones come first.
    std::vector<MistakeModel> mistakes;
    /// Boards to try in place of a failing one, the greatest changes first. Taking one again and again
    /// must come to an end.
    std::function<std::vector<TestBoard>(const TestBoard& failing)> simplerThan;
    std::function<bool(const std::any& board)> isWithinTask;
};

} // namespace triptych::ui
