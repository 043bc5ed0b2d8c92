#include "core/links/solver/bands/probe.h"

#include "core/links/solver/race/luby.h"

#include <algorithm>
#include <bit>

namespace triptych::links::solver {
namespace {

/// A guess often just moves the hole, so the next is made on top of it.
constexpr int guessesPerProbe = 3;
constexpr Work workPerGuess = 3 * millisecondOfWork;
constexpr Work guessingWorkPerCell = 100;

} // namespace

void Probe::begin(const Shapes& certain, const Flaws& nearMiss) {
    m_shapes = certain;
    m_guessesLeft = guessesPerProbe;
    guess(nearMiss);
}

void Probe::takeTurn(Recorder& recorder) {
    const Work before = m_lane.spent();
    if (m_layout->anneal(recorder)) {
        const Flaws flaws = m_layout->finish(recorder, Effort::slight());
        m_tally.add(flaws.places);
        guess(flaws);
        return;
    }
    m_workLeft -= m_lane.spent() - before;
    if (m_workLeft < 0) {
        m_layout.reset();
    }
}

void Probe::guess(const Flaws& nearMiss) {
    const Board& board = m_lane.board();
    m_layout.reset();
    if (m_guessesLeft-- > 0 && nearMiss.hasHoles() && m_lane.spend(board.area() * guessingWorkPerCell) &&
        leadStubThrough(m_tally.pick(nearMiss.places, m_lane.random()))) {
        m_layout.emplace(m_lane, m_shapes->links());
        m_layout->annealer().imitate(board.pathsOf(nearMiss.routes));
        m_workLeft = workPerGuess * lubyTerm(++m_layouts);
    }
}

bool Probe::leadStubThrough(Site hole) {
    const Board& board = m_lane.board();
    const auto isOnStub = [&](const Links& links) {
        for (int end = 0; end < 2 * board.pairCount(); ++end) {
            const Route stub = board.follow(links, board.ends(end / 2)[end % 2]);
            if (std::ranges::find(stub, hole) != stub.end()) {
                return true;
            }
        }
        return false;
    };
    std::vector<ShapeSet> choices;
    for (ShapeSet left = m_shapes->at(hole); left != 0; left ^= choices.back()) {
        choices.push_back(std::bit_floor(left));
    }
    m_lane.random().shuffle(choices);
    const std::size_t mark = m_shapes->mark();
    return std::ranges::any_of(choices, [&](ShapeSet shape) {
        m_shapes->undo(mark);
        return m_shapes->narrow(hole, shape) && isOnStub(m_shapes->links());
    });
}

} // namespace triptych::links::solver
