#include "core/hanoi/checker.h"

#include "core/hanoi/move_reader.h"
#include "core/hanoi/move_stream.h"

namespace triptych::hanoi {
namespace {

/// Follows a list of moves along a shortest way. Between scattered positions there may be more than one.
class ShortestWay {
public:
    explicit ShortestWay(const Timeline& timeline) : m_puzzle(timeline.puzzle()), m_left(timeline.length()) {
        m_moves.emplace(timeline);
    }

    /// Whether the move, which has led to `after`, brings the goal nearer.
    [[nodiscard]] bool follows(Move move, const Stacks& after) {
        m_expected = m_moves->next();
        --m_left;
        if (m_expected == move) {
            return true;
        }
        m_moves.reset();
        m_other.emplace(Puzzle{m_puzzle.colours, after.position(), m_puzzle.goal});
        m_moves.emplace(*m_other);
        return m_other->length() == m_left;
    }

    /// In place of the move last followed.
    [[nodiscard]] std::optional<Move> expected() const { return m_expected; }

private:
    const Puzzle& m_puzzle;
    StepNumber m_left;
    std::optional<Timeline> m_other;
    std::optional<MoveStream> m_moves;
    std::optional<Move> m_expected;
};

/// Plays the moves until one of them, or their end, settles the verdict.
Verdict playAnswer(MoveReader& reader, const Timeline& shortest, Review& review) {
    const Puzzle& puzzle = shortest.puzzle();
    Stacks stacks(puzzle.start);
    ShortestWay way(shortest);
    Result<std::optional<Move>> read = reader.next(stacks);
    for (; read && *read; read = reader.next(stacks)) {
        const Move move = **read;
        if (const std::optional<BrokenRule> rule = stacks.brokenRule(puzzle.colours, move)) {
            review.illegal = {move, *rule, puzzle.colours[stacks.top(move.from).value_or(0)]};
            return Verdict::Illegal;
        }
        stacks.apply(move);
        if (!review.detour && !way.follows(move, stacks)) {
            review.detour = {review.legalMoves, move, way.expected(), reader.place()};
        }
        ++review.legalMoves;
        if (review.moves.size() < maxReviewedMoves) {
            review.moves.push_back(move);
        }
        if (review.detour && review.legalMoves - review.detour->step > maxReviewedMoves) {
            return Verdict::Wandering;
        }
    }
    if (!read) {
        review.error = read.error();
        return Verdict::Unreadable;
    }
    if (stacks == Stacks(puzzle.goal)) {
        return review.detour ? Verdict::Longer : Verdict::Shortest;
    }
    if (review.legalMoves == 0) {
        review.error = Error{ErrorCode::AnswerEmpty};
        return Verdict::Unreadable;
    }
    return Verdict::Unfinished;
}

} // namespace

Checker::Checker(Puzzle puzzle) : m_shortest(std::move(puzzle)) {}

Review Checker::review(std::istream& answer) const {
    MoveReader reader(answer);
    Review review{.fewestMoves = m_shortest.length()};
    review.verdict = playAnswer(reader, m_shortest, review);
    switch (review.verdict) {
    case Verdict::Shortest:
        review.score = fullMarks;
        break;
    case Verdict::Unreadable:
        review.place = review.error->place;
        break;
    case Verdict::Illegal:
        review.place = reader.place();
        break;
    case Verdict::Unfinished:
    case Verdict::Longer:
    case Verdict::Wandering:
        review.place = review.detour ? review.detour->place : reader.end();
        break;
    }
    return review;
}

} // namespace triptych::hanoi
