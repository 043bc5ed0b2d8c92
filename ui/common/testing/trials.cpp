#include "ui/common/testing/trials.h"

#include "ui/common/running/parallel.h"

namespace triptych::ui {

std::vector<const Trial*> Trials::run(std::vector<TestBoard> boards, int timeFactor) {
    std::vector<const Trial*> wanted;
    std::vector<Trial*> fresh;
    for (TestBoard& board : boards) {
        if (!board.board.has_value() || m_error) {
            continue;
        }
        const Trial*& trial = m_byInput[m_puzzle.write(board.board)];
        if (!trial) {
            trial = fresh.emplace_back(&m_trials.emplace_back(Trial{std::move(board)}));
        }
        wanted.push_back(trial);
    }
    forEachInParallel(static_cast<int>(fresh.size()), [&](int index) {
        Trial& trial = *fresh[index];
        trial.result = m_runner(PreparedTest({&m_puzzle, trial.board.board}), timeFactor);
        if (!trial.failed()) {
            trial.result.output.clear();
        }
    });
    for (const Trial* trial : fresh) {
        if (trial->result.verdict == TestVerdict::NotMarked) {
            m_error = trial->result.reason;
            return {};
        }
    }
    return wanted;
}

} // namespace triptych::ui
