#include "ui/common/testing/hunt.h"

#include "ui/common/files/reading.h"
#include "ui/common/running/parallel.h"
#include "ui/common/testing/diagnosis.h"
#include "ui/common/testing/test_set.h"
#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace triptych::ui {
namespace {

using Clock = std::chrono::steady_clock;

/// A run just over the time limit might pass when repeated, so a smaller input must take twice the limit.
constexpr int shrinkingTimeFactor = 2;
constexpr int roundsPerLargeInput = 6;

class Hunt {
public:
    Hunt(const PuzzleDescription& puzzle, const ProgramRunner& runner, const HuntOptions& options)
        : m_puzzle(puzzle),
          m_options(options),
          m_design(puzzle.testDesign()),
          m_trials(puzzle, runner),
          m_random(options.seed) {
        std::erase_if(m_design.families, [&options](const InputFamily& family) {
            return options.triesOnlyThose ||
                   (family.kind == InputFamily::Kind::Extended && !options.isExtended);
        });
        for (const InputFamily& family : m_design.families) {
            m_report.tried.push_back({family.purpose});
        }
        m_report.limits = options.limits;
    }

    FileResult<HuntReport> run() {
        if (const Trial* failed = search()) {
            const Trial& smallest = shrink(*failed);
            report(HuntProgress::Phase::Diagnosing);
            m_report.failure = {{&m_puzzle, smallest.board.board},
                                smallest.result,
                                rightAnswerTo(m_puzzle, smallest.board, m_options.stop),
                                diagnose(m_design, m_trials, smallest.result.verdict, m_random)};
        }
        if (m_trials.error()) {
            return tl::unexpected(*m_trials.error());
        }
        return m_report;
    }

private:
    [[nodiscard]] bool mayGoOn() const { return Clock::now() < m_deadline && !m_trials.error(); }

    void report(HuntProgress::Phase phase) const {
        if (m_options.onProgress) {
            const std::chrono::duration<double> spent = Clock::now() - m_began;
            m_options.onProgress(
                {phase, static_cast<int>(m_trials.all().size()), std::min(1.0, spent / m_options.budget)});
        }
    }

    /// The families of one round's inputs, by index. The first round has one of each.
    [[nodiscard]] std::vector<std::size_t> planOf(int round) const {
        std::vector<std::size_t> plan;
        for (std::size_t index = 0; index < m_design.families.size(); ++index) {
            const InputFamily& family = m_design.families[index];
            const bool isLarge =
                family.kind == InputFamily::Kind::Large || family.kind == InputFamily::Kind::Largest;
            if (!isLarge || round % roundsPerLargeInput == 0) {
                plan.insert(plan.end(), round == 0 ? 1 : family.repeats, index);
            }
        }
        return plan;
    }

    const Trial* search() {
        std::vector<TestBoard> first;
        first.reserve(m_options.firstBoards.size());
        for (const std::any& board : m_options.firstBoards) {
            first.push_back({board});
        }
        for (const Trial* trial : m_trials.run(std::move(first), shrinkingTimeFactor)) {
            if (trial->failed()) {
                return trial;
            }
        }
        for (int round = 0; !m_failed && !m_design.families.empty() && (round == 0 || mayGoOn()); ++round) {
            searchRound(planOf(round));
        }
        return m_failed;
    }

    /// A partial answer is legal, so the round goes on in case a broken rule turns up.
    void searchRound(std::span<const std::size_t> plan) {
        while (!plan.empty() && (mayGoOn() || m_trials.all().empty()) &&
               (!m_failed || m_failed->result.verdict == TestVerdict::Partial)) {
            report(HuntProgress::Phase::Searching);
            std::vector<TestBoard> boards;
            std::vector<std::size_t> families;
            for (; !plan.empty() && std::ssize(boards) < workerCount(); plan = plan.subspan(1)) {
                if (TestBoard made = m_design.families[plan.front()].make(m_random); made.board.has_value()) {
                    boards.push_back(std::move(made));
                    families.push_back(plan.front());
                }
            }
            const std::vector<const Trial*> trials = m_trials.run(std::move(boards), shrinkingTimeFactor);
            for (std::size_t index = 0; index < trials.size(); ++index) {
                record(*trials[index], families[index]);
            }
            if (m_failed && std::ranges::any_of(trials, [](const Trial* trial) {
                    return trial->result.verdict == TestVerdict::OutOfTime;
                })) {
                return;
            }
        }
    }

    void record(const Trial& trial, std::size_t family) {
        const TestVerdict verdict = trial.result.verdict;
        const bool isWorse = m_failed != nullptr && m_failed->result.verdict == TestVerdict::Partial &&
                             verdict != TestVerdict::Partial && verdict != TestVerdict::OutOfTime;
        if (trial.failed() && (!m_failed || isWorse)) {
            m_failed = &trial;
        }
        m_report.tried[family].inputs += m_counted.insert(&trial).second ? 1 : 0;
        if (m_design.families[family].kind == InputFamily::Kind::Largest) {
            m_report.largestTime = std::max(m_report.largestTime, trial.result.time);
            m_report.largestMemoryBytes = std::max(m_report.largestMemoryBytes, trial.result.memoryBytes);
        }
    }

    [[nodiscard]] bool failsAlike(const TestResult& result, TestVerdict verdict) const {
        // A program that only waits uses no processor time, and is as late on any machine.
        const bool isOnlyJustLate =
            result.time > m_options.limits.time && result.time < shrinkingTimeFactor * m_options.limits.time;
        return result.verdict == verdict && (verdict != TestVerdict::OutOfTime || !isOnlyJustLate);
    }

    const Trial& shrink(const Trial& failed) {
        m_deadline = std::max(m_deadline, Clock::now() + m_options.budget / 4);
        const Trial* smallest = &failed;
        for (const Trial* next = smallest; next && failsAlike(next->result, failed.result.verdict);
             next = simplerFailure(*next)) {
            smallest = next;
        }
        return *smallest;
    }

    const Trial* simplerFailure(const Trial& failed) {
        std::vector<TestBoard> candidates = m_design.simplerThan(failed.board);
        if (m_design.isWithinTask(failed.board.board)) {
            std::erase_if(candidates,
                          [this](const TestBoard& each) { return !m_design.isWithinTask(each.board); });
        }
        for (auto next = candidates.begin(); next != candidates.end() && mayGoOn();) {
            report(HuntProgress::Phase::Shrinking);
            const auto end = next + std::min<std::ptrdiff_t>(workerCount(), candidates.end() - next);
            for (const Trial* trial : m_trials.run({next, end}, shrinkingTimeFactor)) {
                if (failsAlike(trial->result, failed.result.verdict)) {
                    return trial;
                }
            }
            next = end;
        }
        return nullptr;
    }

    const PuzzleDescription& m_puzzle;
    const HuntOptions& m_options;
    TestDesign m_design;
    Trials m_trials;
    Random m_random;
    Clock::time_point m_began = Clock::now();
    Clock::time_point m_deadline = m_began + m_options.budget;
    std::set<const Trial*> m_counted;
    const Trial* m_failed = nullptr;
    HuntReport m_report;
};

} // namespace

QString HuntProgress::text() const {
    switch (phase) {
    case Phase::Searching:
        return Tr::tr("Looking for a failing input: %1 tried").arg(formatCount(inputsTried));
    case Phase::Shrinking:
        return Tr::tr("Found one, and making it smaller");
    case Phase::Diagnosing:
        break;
    }
    return Tr::tr("Looking for the cause");
}

QStringList HuntReport::summary() const {
    int inputs = 0;
    for (const Tally& tally : tried) {
        inputs += tally.inputs;
    }
    QStringList lines{
        Tr::tr("No failure was found in %1 input(s).", nullptr, inputs).arg(formatCount(inputs))};
    if (largestTime) {
        lines += Tr::tr("On the largest inputs it took %1 of the %2 allowed, and %3 of the %4.")
                     .arg(secondsText(*largestTime), secondsText(limits.time),
                          megabytesText(largestMemoryBytes), megabytesText(limits.memoryBytes));
    } else {
        lines += Tr::tr("The time for testing ran out before the largest inputs were reached.");
    }
    return lines;
}

QString HuntReport::tallies() const {
    QStringList lines;
    for (const Tally& tally : tried) {
        lines += QString::number(tally.inputs).rightJustified(5) + "  " + tally.purpose;
    }
    return lines.join(u'\n');
}

FileResult<HuntReport> hunt(const PuzzleDescription& puzzle, const ProgramRunner& runner,
                            const HuntOptions& options) {
    return Hunt(puzzle, runner, options).run();
}

FileResult<HuntReport> hunt(const PuzzleDescription& puzzle, const StudentProgram& program,
                            const QStringList& fileNames, const HuntOptions& options) {
    const auto runner = [&](const PreparedTest& test, int timeFactor) {
        return program.run(test, options.limits, fileNames, options.stop, timeFactor);
    };
    return hunt(puzzle, runner, options);
}

QStringList fileNamesFor(const QString& programPath) {
    static const QRegularExpression quotedInput(R"(["'](\w{1,40})\.inp["'])",
                                                QRegularExpression::CaseInsensitiveOption);
    QStringList names{QFileInfo(programPath).completeBaseName()};
    if (compilerFor(programPath)) {
        for (const QRegularExpressionMatch& match :
             quotedInput.globalMatch(QString::fromUtf8(startOfFile(programPath, megabyte)))) {
            names += match.captured(1);
        }
    }
    names.removeDuplicates();
    return names;
}

QString excerptOf(const QByteArray& text, int lines) {
    constexpr qsizetype widestLine = 200;
    const QStringList all = QString::fromUtf8(text.left(widestLine * (lines + 1))).trimmed().split(u'\n');
    QStringList shown;
    for (const QString& line : all.mid(0, lines)) {
        // A terminal would obey control characters.
        static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
        shown += QString(line).remove(control).left(widestLine) + (line.size() > widestLine ? "…" : "");
    }
    return shown.join(u'\n') + (all.size() > lines ? "\n…" : "");
}

} // namespace triptych::ui
