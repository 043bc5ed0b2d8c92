#pragma once

#include "core/links/scoring.h"
#include "core/links/solver/race/search.h"

#include <QTest>

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

namespace triptych::tests {

/// Runs one method by itself, since in a race another could hide its failure.
class SoloLane final : public links::solver::Lane {
public:
    using Work = links::solver::Work;

    explicit SoloLane(const links::Puzzle& puzzle, Work milliseconds = 5000)
        : m_puzzle(puzzle),
          m_board(puzzle),
          m_survey(links::solver::survey(m_board)),
          m_budget(milliseconds * links::solver::millisecondOfWork),
          m_pairBound(m_survey.pairBound) {}

    /// Stops at a full cover or at the end of the budget. It goes on after a proof, which may be improved.
    Outcome run(const std::unique_ptr<links::solver::Search>& search) {
        while (spend(0) && search->takeTurn()) {
        }
        if (m_best.isFull()) {
            return Outcome::Solved;
        }
        return m_proofs.empty() ? Outcome::OutOfTime : Outcome::Impossible;
    }

    [[nodiscard]] links::Scorecard assessed(const links::solver::Routes& routes) const {
        return scoreAnswer(m_puzzle, links::answerFrom(m_puzzle.size, m_board.pathsOf(routes)));
    }

    [[nodiscard]] const links::Scorecard& best() const { return m_best; }
    [[nodiscard]] const std::vector<links::Proof>& proofs() const { return m_proofs; }
    [[nodiscard]] links::Replay replayOfLastOffer() const { return {m_puzzle, m_frames}; }

    [[nodiscard]] const links::solver::Board& board() const override { return m_board; }
    [[nodiscard]] const links::solver::Survey& survey() const override { return m_survey; }
    [[nodiscard]] links::solver::Recorder newRecorder() const override { return {m_board, true}; }
    [[nodiscard]] Random& random() override { return m_random; }
    bool spend(Work work) override { return (m_spent += work) < m_budget && !m_best.isFull(); }
    [[nodiscard]] Work spent() const override { return m_spent; }
    [[nodiscard]] bool isRefuted() const override { return false; }
    [[nodiscard]] int pairBound() const override { return m_pairBound; }
    void offer(const links::solver::Routes& routes, links::Method /*method*/,
               const links::solver::Recorder& recorder) override {
        m_frames = recorder.framesEndingOn(routes);
        const links::Scorecard scorecard = assessed(routes);
        QVERIFY(!scorecard.fault && scorecard.pairsJoined == links::solver::joinedBy(routes));
        m_best = scorecard.score > m_best.score ? scorecard : m_best;
    }
    void proveNoFullCover(const links::Proof& proof) override { m_proofs.push_back(proof); }
    void provePairBound(int pairs) override { m_pairBound = std::min(m_pairBound, pairs); }
    void proveMeritBound(int /*bound*/) override {}

private:
    links::Puzzle m_puzzle;
    links::solver::Board m_board;
    links::solver::Survey m_survey;
    Work m_budget;
    int m_pairBound;
    links::Scorecard m_best;
    std::vector<links::Proof> m_proofs;
    std::vector<links::Replay::Frame> m_frames;
    Random m_random{1};
    Work m_spent = 0;
};

} // namespace triptych::tests
