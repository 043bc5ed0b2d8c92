#include "core/links/deduction/cover_search.h"

#include "core/links/deduction/deducer.h"
#include "core/links/scoring.h"
#include "core/links/solver/exact/backtracker.h"
#include "core/links/solver/exact/formula.h"
#include "core/links/solver/race/race.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace triptych::links {
namespace {

using Clock = std::chrono::steady_clock;
using solver::Board;
using solver::Formula;
using solver::Work;

/// Walls stand in for all that is known not to be linked. A cell that has its links is thus held to them.
Puzzle withClosedEdgesWalled(Puzzle puzzle, const PartialCover& cover) {
    for (int cell = 0; cell < puzzle.size.area(); ++cell) {
        for (const Side side : {Right, Down}) {
            if (((cover.at(cell).open | cover.at(cell).links) & side) == 0 &&
                puzzle.canLink(puzzle.size.cellAt(cell), side)) {
                puzzle.obstacles.setWall(puzzle.size.cellAt(cell), side);
            }
        }
    }
    return puzzle;
}

Answer answerOfLinks(const Board& board, const solver::Links& links) {
    return answerFrom(board.size(), board.pathsOf(board.routesOf(links)));
}

Answer answerOfCover(const PartialCover& cover) {
    Answer answer(cover.size().area());
    for (int cell = 0; cell < cover.size().area(); ++cell) {
        answer[cell] = cover.at(cell).links;
    }
    return answer;
}

CoverSearch solveFormula(const Board& board, Formula& formula, const SearchLimit& limit) {
    Work spent = 0;
    const auto spend = [&](Work work) { return (spent += work) < limit.work && !limit.isReached(); };
    while (spend(0)) {
        const Formula::Verdict verdict = formula.solve(-1, spend);
        if (verdict == Formula::Verdict::Covered) {
            return {Outcome::Solved, answerOfLinks(board, formula.links()), spent};
        }
        if (verdict == Formula::Verdict::Refuted) {
            return {Outcome::Impossible, {}, spent};
        }
    }
    return {.work = spent};
}

/// The race finds most covers at once, but walls cannot hold it to a fragment of one link. A formula can, and
/// it refutes sooner. So the two take turns, each twice as long as the last.
class KeepingSearch {
public:
    KeepingSearch(const Board& board, const Marks& marks, const SearchLimit& limit)
        : m_board(board), m_marks(marks), m_limit(limit) {}

    [[nodiscard]] CoverSearch run() {
        const bool canUseFormula = Formula::fits(m_board);
        CoverSearch found;
        for (Work turn = firstTurnPerCell * m_board.area(); goesOn(found) && (!m_nearMiss || canUseFormula);
             turn *= 2) {
            if (!m_nearMiss) {
                found = race(turn);
            }
            if (goesOn(found) && canUseFormula) {
                found = solve(turn * areaOfEqualTurns / m_board.area());
            }
        }
        found.work = m_spent;
        return found;
    }

private:
    static constexpr Work firstTurnPerCell = 15'000;
    /// SAT gets the longer turn on a smaller board, and the shorter on a larger one.
    static constexpr int areaOfEqualTurns = 30 * 30;

    [[nodiscard]] bool goesOn(const CoverSearch& found) const {
        return found.outcome == Outcome::OutOfTime && m_spent < m_limit.work && !m_limit.isReached();
    }

    [[nodiscard]] CoverSearch race(Work turn) {
        const Work work = std::min(turn, m_limit.work - m_spent);
        const solver::Standing standing = solver::race(m_board, {.deadline = m_limit.deadline,
                                                                 .stop = m_limit.stop,
                                                                 .seed = static_cast<std::uint64_t>(m_spent),
                                                                 .mostWork = work});
        m_spent += work;
        if (standing.outcome != Outcome::Solved) {
            return {standing.outcome};
        }
        const solver::Links links = m_board.linksOf(standing.routes);
        if (Answer cover = answerOfLinks(m_board, links); keepsMarks(cover, m_board.size(), m_marks)) {
            return {Outcome::Solved, std::move(cover)};
        }
        m_nearMiss = links;
        return {};
    }

    [[nodiscard]] CoverSearch solve(Work turn) {
        if (!m_formula) {
            m_formula.emplace(m_board);
            for (const Link& link : m_marks.links) {
                const solver::Site from = m_board.siteOf(link.from);
                m_formula->require(from, m_board.directionTo(from, m_board.siteOf(link.to)));
            }
        }
        if (m_nearMiss) {
            m_formula->prefer(*m_nearMiss);
        }
        CoverSearch found = solveFormula(
            m_board, *m_formula, {m_limit.deadline, m_limit.stop, std::min(turn, m_limit.work - m_spent)});
        m_spent += found.work;
        return found;
    }

    const Board& m_board;
    const Marks& m_marks;
    const SearchLimit& m_limit;
    std::optional<Formula> m_formula;
    /// A cover that the race found, but that lacks one of the links.
    std::optional<solver::Links> m_nearMiss;
    Work m_spent = 0;
};

/// Tries every way to redraw the cells from `first` to `last`, for as long as `work` allows.
CoverSearch redrawWindow(const Puzzle& puzzle, const Answer& known, Cell first, Cell last, Work work) {
    const auto isInside = [&](Cell cell) {
        return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
               cell.column <= last.column;
    };
    Puzzle fenced = puzzle;
    // From the last cell, so that the obstacles grow only once.
    for (int index = puzzle.size.area() - 1; index >= 0; --index) {
        const Cell cell = puzzle.size.cellAt(index);
        for (const Side side : {Right, Down}) {
            if ((known[index] & side) == 0 && puzzle.canLink(cell, side) &&
                !(isInside(cell) && isInside(neighbour(cell, side)))) {
                fenced.obstacles.setWall(cell, side);
            }
        }
    }
    const Board board(fenced);
    solver::Backtracker search({board, solver::UTurns::Allowed}, board.openSites(), {board, false});
    const Work most = search.work() + work;
    auto status = search.runUntil(most);
    for (; status == solver::Backtracker::Status::Covered; status = search.runUntil(most)) {
        if (Answer cover = answerOfLinks(board, search.links()); cover != known) {
            return {Outcome::Solved, std::move(cover)};
        }
    }
    return {status == solver::Backtracker::Status::Exhausted ? Outcome::Impossible : Outcome::OutOfTime};
}

/// Most boards that have a second cover have one that differs in a small window.
CoverSearch findNearbyCover(const Puzzle& puzzle, const Answer& known, const SearchLimit& limit) {
    constexpr int side = 6;
    for (int row = 0; row < puzzle.size.rows; row += side / 2) {
        for (int column = 0; column < puzzle.size.columns && !limit.isReached(); column += side / 2) {
            CoverSearch found = redrawWindow(puzzle, known, {row, column},
                                             {row + side - 1, column + side - 1}, solver::millisecondOfWork);
            if (found.outcome == Outcome::Solved) {
                return found;
            }
        }
    }
    return {};
}

} // namespace

SearchLimit SearchLimit::after(std::chrono::milliseconds time, std::stop_token stop) {
    return {solver::deadlineAfter(time), std::move(stop)};
}

bool SearchLimit::isReached() const {
    return stop.stop_requested() || Clock::now() >= deadline;
}

std::chrono::milliseconds SearchLimit::timeLeft() const {
    return std::max(std::chrono::floor<std::chrono::milliseconds>(deadline - Clock::now()),
                    std::chrono::milliseconds(0));
}

SearchLimit SearchLimit::part(double share) const {
    return {solver::deadlineAfter(std::chrono::floor<std::chrono::milliseconds>(timeLeft() * share)), stop,
            static_cast<Work>(static_cast<double>(work) * share)};
}

bool hasLink(const Answer& cover, GridSize size, const Link& link) {
    return (cover[size.indexOf(link.from)] & sideTowards(link.from, link.to)) != 0;
}

bool keepsMarks(const Answer& cover, GridSize size, const Marks& marks) {
    const auto isInCover = [&](const Link& link) { return hasLink(cover, size, link); };
    return std::ranges::all_of(marks.links, isInCover) && std::ranges::none_of(marks.crosses, isInCover);
}

CoverSearch findCoverKeeping(const Puzzle& puzzle, const Marks& marks, const SearchLimit& limit) {
    Deducer deducer(puzzle, marks);
    if (puzzle.pairs.empty() || !deducer.drawForcedLinks()) {
        return {Outcome::Impossible};
    }
    if (deducer.isSolved()) {
        return {Outcome::Solved, answerOfCover(deducer.cover())};
    }
    const Board board(withClosedEdgesWalled(puzzle, deducer.cover()));
    CoverSearch found = KeepingSearch(board, marks, limit).run();
    if (found.outcome == Outcome::Solved && !scoreAnswer(puzzle, found.cover).isFull()) {
        return {.work = found.work};
    }
    return found;
}

CoverSearch findOtherCover(const Puzzle& puzzle, const Answer& known, const SearchLimit& limit) {
    constexpr int largestDeduced = 20 * 20;
    const Cell corner{puzzle.size.rows, puzzle.size.columns};
    CoverSearch found = redrawWindow(puzzle, known, {}, corner, 10 * solver::millisecondOfWork);
    if (found.outcome == Outcome::OutOfTime) {
        found = findNearbyCover(puzzle, known, limit);
    }
    if (found.outcome != Outcome::OutOfTime || limit.isReached()) {
        return found;
    }
    Deducer deducer(puzzle, {}, limit.stop);
    if (puzzle.size.area() <= largestDeduced) {
        deducer.drawAllThatFollows();
    }
    if (deducer.isSolved()) {
        return {Outcome::Impossible};
    }
    const Board board(withClosedEdgesWalled(puzzle, deducer.cover()));
    if (!Formula::fits(board)) {
        return {};
    }
    Formula formula(board);
    const solver::Links links = board.linksOf(board.routesAlong(scoreAnswer(puzzle, known).paths));
    formula.exclude(links);
    formula.prefer(links);
    return solveFormula(board, formula, limit);
}

} // namespace triptych::links
