#pragma once

#include "core/common/error.h"
#include "core/common/outcome.h"

#include <QMap>
#include <QStringList>

#include <any>
#include <chrono>
#include <functional>
#include <iosfwd>
#include <span>
#include <stop_token>

namespace triptych {
struct PuzzleText;
}

namespace triptych::ui {

class OptionValues;
class SolveContext;
struct CommandOption;
struct TestDesign;

/// A number, or with `choices` an index into them, that shapes a random puzzle.
struct RandomOption {
    /// Also a name on the command line, such as "rows".
    QString id;
    QString label;
    int usual = 0;
    int minimum = 0;
    int maximum = 0;
    QStringList choices{};

    /// The first of the choices is the usual one.
    [[nodiscard]] static RandomOption among(const QString& name, const QString& caption,
                                            const QStringList& all) {
        return {name, caption, 0, 0, static_cast<int>(all.size()) - 1, all};
    }
};

/// A value for every `RandomOption`, by its id.
using RandomShape = QMap<QString, int>;

/// What a checker makes of one answer.
struct Judgement {
    double score = 0.0;
    /// Whether the text has the form of an answer at all.
    bool readable = true;
    /// The first fault, in plain text. It is empty at full marks.
    QString fault{};
    /// Where the fault stands in the answer's text.
    TextPlace place{};
    /// The sentence has a row and a column of its own, beside which a line and a column would confuse.
    bool namesCell = false;
};

/// Judges any number of answers to one puzzle, from any thread. It reads no further than it must.
using AnswerChecker = std::function<Judgement(std::istream& answer)>;
/// Solves one puzzle and prints the task's output.
using AnswerPrinter = std::function<Outcome(SolveContext& context)>;

/// One of the puzzles, as both programs know it. It has no state, so any thread may use it.
///
/// A `board` is the `Puzzle` of its own folder in core, as `parse` returned it.
class PuzzleDescription {
public:
    virtual ~PuzzleDescription() = default;

    /// As on the command line and in saved files.
    [[nodiscard]] virtual QString id() const = 0;
    [[nodiscard]] virtual QString title() const = 0;

    /// A text that fits several puzzles is the one with the lowest rank, so the strictest has the lowest.
    [[nodiscard]] virtual int recognitionRank() const = 0;
    /// Whether a text that fits no puzzle was probably meant as this one.
    [[nodiscard]] virtual bool resembles(const PuzzleText& text) const = 0;
    [[nodiscard]] virtual Result<std::any> parse(const PuzzleText& text) const = 0;
    /// For a text that is known to be this puzzle, which may then be in a form too plain to be recognised.
    [[nodiscard]] virtual Result<std::any> parseChosen(const PuzzleText& text) const { return parse(text); }
    /// The task's input.
    [[nodiscard]] virtual std::string write(const std::any& board) const = 0;
    /// How the board lies outside the task's own format, in a sentence. It is empty if it does not.
    [[nodiscard]] virtual QString departureFromTask(const std::any& /*board*/) const { return {}; }

    [[nodiscard]] virtual double fullMarks() const = 0;
    [[nodiscard]] virtual AnswerChecker checker(const std::any& board) const = 0;

    [[nodiscard]] virtual std::vector<CommandOption> solveOptions() const = 0;
    /// Refuses every misuse now, before anything is printed.
    [[nodiscard]] virtual AnswerPrinter printer(const std::any& board, const OptionValues& options) const = 0;

    [[nodiscard]] virtual std::vector<RandomOption> randomOptions() const = 0;
    [[nodiscard]] virtual std::vector<CommandOption> generateOptions() const = 0;
    [[nodiscard]] virtual RandomShape shapeFrom(const OptionValues& options) const = 0;
    /// The input of a random puzzle, or why there is none of this shape.
    [[nodiscard]] virtual tl::expected<QString, QString> randomInput(const RandomShape& shape, quint64 seed,
                                                                     const std::stop_token& stop) const = 0;

    /// The processor time that the task gives a student's program for one input.
    [[nodiscard]] virtual std::chrono::milliseconds usualTimeLimit() const { return std::chrono::seconds(1); }
    [[nodiscard]] virtual TestDesign testDesign() const = 0;
};

/// The part of a description that handles boards, in terms of the puzzle's own types. `writePuzzle` is
/// found in the namespace of `Puzzle`.
template <typename Puzzle, typename Checker, Result<Puzzle> (&parsePuzzle)(const PuzzleText&)>
class BasicDescription : public PuzzleDescription {
public:
    [[nodiscard]] Result<std::any> parse(const PuzzleText& text) const final {
        return eraseType(parsePuzzle(text));
    }
    [[nodiscard]] std::string write(const std::any& board) const final { return writePuzzle(typed(board)); }
    [[nodiscard]] double fullMarks() const final { return Checker::fullMarks; }
    [[nodiscard]] AnswerChecker checker(const std::any& board) const final {
        return [this, puzzle = typed(board), marker = Checker(typed(board))](std::istream& answer) {
            return judge(marker.review(answer), puzzle);
        };
    }

protected:
    using Review = decltype(std::declval<Checker>().review(std::declval<std::istream&>()));

    [[nodiscard]] virtual Judgement judge(const Review& review, const Puzzle& puzzle) const = 0;
    [[nodiscard]] static Result<std::any> eraseType(Result<Puzzle> board) {
        return std::move(board).map([](Puzzle&& value) { return std::any(std::move(value)); });
    }
    [[nodiscard]] static const Puzzle& typed(const std::any& board) {
        return std::any_cast<const Puzzle&>(board);
    }
};

using PuzzleDescriptions = std::span<const PuzzleDescription* const>;

/// A board of whichever puzzle.
struct AnyPuzzle {
    const PuzzleDescription* description = nullptr;
    std::any board;

    [[nodiscard]] std::string input() const { return description->write(board); }
    [[nodiscard]] AnswerChecker checker() const { return description->checker(board); }
};

} // namespace triptych::ui
