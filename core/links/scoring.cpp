#include "core/links/scoring.h"

#include <bit>
#include <cassert>

namespace triptych::links {
namespace {

class Scorer {
public:
    Scorer(const Puzzle& puzzle, const Answer& answer)
        : m_puzzle(puzzle), m_answer(answer), m_pairAt(answer.size()), m_followed(answer.size()) {
        for (int pair = 0; pair < std::ssize(puzzle.pairs); ++pair) {
            for (const Cell end : puzzle.pairs[pair].ends) {
                m_pairAt[puzzle.size.indexOf(end)] = pair;
            }
        }
    }

    [[nodiscard]] Scorecard run() {
        m_result.paths.resize(m_puzzle.pairs.size());
        m_result.pieces.resize(m_puzzle.pairs.size());
        for (int pair = 0; pair < std::ssize(m_puzzle.pairs); ++pair) {
            followPair(pair);
        }
        if (!m_result.fault) {
            m_result.fault = strayFault();
        }
        if (!m_result.fault) {
            m_result.score = scoreOf(m_puzzle, m_result.pairsJoined, m_result.cellsCovered);
        }
        return std::move(m_result);
    }

private:
    struct Walk {
        Path path;
        std::optional<Fault> fault;
    };

    [[nodiscard]] unsigned linksAt(Cell cell) const { return m_answer[m_puzzle.size.indexOf(cell)]; }

    [[nodiscard]] Fault obstacleFault(Cell cell, Side side) const {
        for (const Cell each : {cell, neighbour(cell, side)}) {
            if (m_puzzle.obstacles.isBlocked(each)) {
                return {FaultKind::Blocked, each};
            }
        }
        return {FaultKind::ThroughWall, cell, side};
    }

    /// What is wrong with a cell's own links, wherever they lead.
    [[nodiscard]] std::optional<Fault> localFault(Cell cell) const {
        const unsigned links = linksAt(cell);
        for (const Side side : allSides) {
            if ((links & side) == 0) {
                continue;
            }
            if (!m_puzzle.size.contains(neighbour(cell, side))) {
                return Fault{FaultKind::OffBoard, cell, side};
            }
            if (!m_puzzle.obstacles.empty() && !m_puzzle.canLink(cell, side)) {
                return obstacleFault(cell, side);
            }
            if ((linksAt(neighbour(cell, side)) & opposite(side)) == 0) {
                return Fault{FaultKind::NotReturned, cell, side};
            }
        }
        const int count = std::popcount(links);
        if (const std::optional<int> pair = m_pairAt[m_puzzle.size.indexOf(cell)]) {
            return count > 1 ? std::optional(Fault{FaultKind::ThroughEnd, cell, {}, pair}) : std::nullopt;
        }
        if (count == 0 || count == 2) {
            return std::nullopt;
        }
        return Fault{count == 1 ? FaultKind::Dangling : FaultKind::Branch, cell};
    }

    [[nodiscard]] Walk follow(int pair, Cell cell) {
        Walk walk;
        for (unsigned onward = linksAt(cell);;) {
            walk.path.push_back(cell);
            m_followed[m_puzzle.size.indexOf(cell)] = true;
            walk.fault = localFault(cell);
            if (walk.fault || onward == 0) {
                break;
            }
            const auto side = static_cast<Side>(onward);
            cell = neighbour(cell, side);
            onward = linksAt(cell) ^ opposite(side);
        }
        const std::optional<int> reached = m_pairAt[m_puzzle.size.indexOf(cell)];
        if (!walk.fault && reached != pair) {
            walk.fault = Fault{FaultKind::ColoursJoined, cell, {}, pair, reached};
        }
        return walk;
    }

    void followPair(int pair) {
        for (int end = 0; end < 2; ++end) {
            const Cell start = m_puzzle.pairs[pair].ends[end];
            if (linksAt(start) == 0) {
                continue;
            }
            Walk walk = follow(pair, start);
            if (!walk.fault) {
                ++m_result.pairsJoined;
                m_result.cellsCovered += static_cast<int>(walk.path.size());
                m_result.paths[pair] = std::move(walk.path);
                return;
            }
            m_result.pieces[pair][end] = std::move(walk.path);
            if (!m_result.fault) {
                m_result.fault = walk.fault;
            }
        }
    }

    /// Links that no end leads to are always wrong: if each such cell is sound by itself, they form loops.
    [[nodiscard]] std::optional<Fault> strayFault() const {
        std::optional<Fault> loop;
        for (int index = 0; index < m_puzzle.size.area(); ++index) {
            if (m_followed[index] || m_answer[index] == 0) {
                continue;
            }
            const Cell cell = m_puzzle.size.cellAt(index);
            if (const std::optional<Fault> fault = localFault(cell)) {
                return fault;
            }
            if (!loop) {
                loop = Fault{FaultKind::Loop, cell};
            }
        }
        return loop;
    }

    const Puzzle& m_puzzle;
    const Answer& m_answer;
    std::vector<std::optional<int>> m_pairAt;
    std::vector<bool> m_followed;
    Scorecard m_result;
};

} // namespace

double scoreOf(const Puzzle& puzzle, int pairsJoined, int cellsCovered) {
    const auto pairs = static_cast<int>(puzzle.pairs.size());
    if (pairsJoined == 0) {
        return 0.0;
    }
    if (pairsJoined == pairs && cellsCovered == puzzle.playableArea()) {
        return fullScore;
    }
    return 1.5 * pairsJoined * cellsCovered / pairs / puzzle.playableArea();
}

Scorecard scoreAnswer(const Puzzle& puzzle, const Answer& answer) {
    assert(std::ssize(answer) == puzzle.size.area());
    return Scorer(puzzle, answer).run();
}

Answer answerFrom(GridSize size, const std::vector<Path>& paths) {
    Answer answer(size.area());
    for (const Path& path : paths) {
        for (std::size_t step = 1; step < path.size(); ++step) {
            const Side side = sideTowards(path[step - 1], path[step]);
            answer[size.indexOf(path[step - 1])] |= side;
            answer[size.indexOf(path[step])] |= opposite(side);
        }
    }
    return answer;
}

} // namespace triptych::links
