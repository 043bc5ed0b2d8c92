#pragma once

#include "core/common/attempt.h"
#include "ui/view/control.h"
#include "ui/view/narration.h"
#include "ui/view/student_answer.h"

#include <QJsonObject>
#include <QSize>

#include <string_view>

namespace triptych::ui {

/// Writes the task's whole output, piece by piece, until the sink returns false. It owns what it needs,
/// so it may run on another thread.
using OutputWriter = std::function<void(const std::function<bool(std::string_view)>& sink)>;

/// A state as a file holds it. An empty object means none, or the defaults.
struct SavedState {
    QString input;
    /// Needed only where solving again might give another answer.
    QJsonObject solution{};
    QJsonObject attempt{};
    QJsonObject settings{};

    friend bool operator==(const SavedState&, const SavedState&) = default;
};

/// A line of the attempt, other than the selected one.
struct Variation {
    /// 0 is the main line.
    int index = 0;
    /// How many moves it has in common with the selected line.
    StepNumber leavesAfter = 0;
    StepNumber length = 0;
    /// How it ends, in a few words.
    QString result{};
};

/// One puzzle as a person has it. A state is never changed once it is shared, so undo, lessons and other
/// threads all hold the same values. Each puzzle derives its own from `BasicState`.
class PuzzleState {
public:
    /// What the Review view marks.
    StudentAnswer answer;
    /// Whether `solve` is running, so that a better solution may follow.
    bool solving = false;
    /// When off, Try gives nothing away: no moves remaining, no wasted moves, no warnings of dead ends.
    bool assisted = true;

    virtual ~PuzzleState() = default;

    /// In the task's input format.
    [[nodiscard]] virtual QString input() const = 0;
    [[nodiscard]] virtual SavedState saved() const = 0;

    /// The board's width and height in squares, or in parts of that size, so that paper can make room for it.
    [[nodiscard]] virtual QSize extent() const = 0;

    [[nodiscard]] virtual bool needsSolving() const { return false; }
    /// Runs on another thread, and reports copies of this state with ever better solutions.
    virtual void solve(const std::stop_token& /*stop*/,
                       const std::function<void(StatePointer)>& /*report*/) const {}

    /// The answer in a few words, such as "10 moves, meet at B5".
    [[nodiscard]] virtual Headline result() const = 0;
    /// The task's output, or its first few hundred lines and a line that says how many more there are.
    [[nodiscard]] virtual QString outputPreview() const = 0;
    /// Or why there is none to give: not solved yet, or too long to list.
    [[nodiscard]] virtual tl::expected<OutputWriter, QString> output() const = 0;

    /// With the first `step` steps of the solution as the attempt.
    [[nodiscard]] virtual StatePointer followingSolution(StepNumber step) const = 0;

    /// Shown under the headline in Watch and Edit, such as "Keep searching".
    [[nodiscard]] virtual Controls controls() const { return {}; }
    /// Buttons and toggles for the Puzzle menu.
    [[nodiscard]] virtual Controls commands() const { return {}; }

    // `BasicState` implements these. `other` is of the same puzzle.
    [[nodiscard]] virtual std::shared_ptr<PuzzleState> clone() const = 0;
    [[nodiscard]] virtual bool hasBoardOf(const PuzzleState& other) const = 0;
    [[nodiscard]] virtual bool hasAttemptOf(const PuzzleState& other) const = 0;
    [[nodiscard]] virtual bool hasSettingsOf(const PuzzleState& other) const = 0;
    [[nodiscard]] virtual bool hasSolution() const = 0;
    virtual void takeSolutionOf(const PuzzleState& other) = 0;
    [[nodiscard]] virtual std::vector<Variation> variations() const = 0;
    [[nodiscard]] virtual StatePointer withLineSelected(int index) const = 0;
    [[nodiscard]] virtual StatePointer withLineAsMain() const = 0;
    [[nodiscard]] virtual StatePointer withoutLine() const = 0;

protected:
    PuzzleState() = default;
    PuzzleState(const PuzzleState&) = default;
    PuzzleState& operator=(const PuzzleState&) = default;
};

/// The typed parts of a state. Copying one is cheap, since the large parts are shared.
/// `State` is constructed from a `Board`. `Board` and `Settings` must have `==`; for `Line`, see `Attempt`.
template <typename State, typename Board, typename Solution, typename Line, typename Settings>
class BasicState : public PuzzleState {
public:
    std::shared_ptr<const Board> board;
    /// Null until there is one.
    std::shared_ptr<const Solution> solution;
    Attempt<Line> attempt;
    Settings settings{};

    // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): states inherit this constructor.
    BasicState(const Board& ownBoard, Line emptyLine)
        : board(std::make_shared<const Board>(ownBoard)), attempt(std::move(emptyLine)) {}

    /// A copy that `change(State&)` has altered, for an `Edit`.
    template <typename Alter>
    [[nodiscard]] std::shared_ptr<const State> with(Alter change) const {
        auto copy = std::make_shared<State>(typed(*this));
        change(*copy);
        return copy;
    }

    template <typename Type>
    [[nodiscard]] StatePointer withSetting(Type Settings::* setting, std::type_identity_t<Type> value) const {
        return with([&](State& next) { next.settings.*setting = value; });
    }
    /// The edit that replaces the board and keeps the settings. It is empty if the board is the same.
    [[nodiscard]] Edit changedTo(const Board& other, const QString& name) const {
        if (other == *board) {
            return {};
        }
        const auto next = std::make_shared<State>(other);
        next->settings = settingsFor(other);
        return {next, name};
    }

    [[nodiscard]] std::shared_ptr<PuzzleState> clone() const final {
        return std::make_shared<State>(typed(*this));
    }
    [[nodiscard]] bool hasBoardOf(const PuzzleState& other) const final {
        return board == typed(other).board || *board == *typed(other).board;
    }
    [[nodiscard]] bool hasAttemptOf(const PuzzleState& other) const final {
        return attempt == typed(other).attempt;
    }
    [[nodiscard]] bool hasSettingsOf(const PuzzleState& other) const final {
        return settings == typed(other).settings;
    }
    [[nodiscard]] bool hasSolution() const final { return solution != nullptr; }
    void takeSolutionOf(const PuzzleState& other) final { solution = typed(other).solution; }

    [[nodiscard]] std::vector<Variation> variations() const final {
        std::vector<Variation> others;
        for (int index = 0; index < std::ssize(attempt.branches()); ++index) {
            if (const Line& line = *attempt.branches()[index].line; index != attempt.selected()) {
                others.push_back(
                    {index, attempt.sharedLength(index, attempt.selected()), line.length(), resultOf(line)});
            }
        }
        return others;
    }
    [[nodiscard]] StatePointer withLineSelected(int index) const final {
        return with([&](State& next) { next.attempt = attempt.withSelected(index); });
    }
    [[nodiscard]] StatePointer withLineAsMain() const final {
        return with([this](State& next) { next.attempt = attempt.withSelectedAsMain(); });
    }
    [[nodiscard]] StatePointer withoutLine() const final {
        return with([this](State& next) { next.attempt = attempt.withoutSelected(); });
    }

protected:
    /// The settings, without those that do not fit that board.
    [[nodiscard]] virtual Settings settingsFor(const Board& /*other*/) const { return settings; }
    /// How a line of the attempt ends, such as "done" or "score 0.75". It must be quick, and may be empty.
    [[nodiscard]] virtual QString resultOf(const Line& /*line*/) const { return {}; }

private:
    [[nodiscard]] static const State& typed(const PuzzleState& state) {
        return static_cast<const State&>(state);
    }
};

} // namespace triptych::ui
