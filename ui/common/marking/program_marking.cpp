#include "ui/common/marking/program_marking.h"

#include "ui/common/running/parallel.h"

#include <QRegularExpression>

#include <algorithm>
#include <atomic>
#include <map>

namespace triptych::ui {
namespace {

/// Programs that share a core's caches take more processor time than each would alone, though not twice as
/// much. So one that ends between the limit and twice the limit is run again, alone.
constexpr int crowdedPatience = 2;
/// For progress: about how many runs take as long as compiling once.
constexpr int runsPerBuild = 40;

QString firstErrorIn(const QString& compilerOutput) {
    static const QRegularExpression errorLine("^.*(error|fatal).*$",
                                              QRegularExpression::CaseInsensitiveOption |
                                                  QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = errorLine.match(compilerOutput);
    return (match.hasMatch() ? match.captured() : compilerOutput.section(u'\n', 0, 0)).left(300);
}

/// A test whose own answer is long must not count a right program's as a flood.
RunLimits limitsOn(const MarkSheet::Test& test, const RunSettings& settings) {
    RunLimits limits = settings.limitsFor(*test.puzzle.description);
    limits.outputBytes = std::max(limits.outputBytes, 4 * QFileInfo(test.file.answerPath).size());
    return limits;
}

class ClassRun {
public:
    ClassRun(MarkSheet& sheet, std::span<const PreparedTest> tests, const MarkingOptions& options)
        : m_sheet(sheet), m_tests(tests), m_options(options) {}

    void plan(std::span<const Submission> submissions) {
        for (std::size_t student = 0; student < submissions.size(); ++student) {
            for (std::size_t test = 0; test < m_tests.size(); ++test) {
                const FoundFile found = submissions[student].programFor(m_sheet.tests[test], m_sheet);
                Mark& mark = m_sheet.students[student].marks[test];
                mark = {{TestVerdict::NotHandedIn, 0.0, found.note}, found.path};
                if (!found.path.isEmpty()) {
                    m_cells.push_back({&mark, test, found.note});
                    m_builds.try_emplace(found.path, tl::unexpected(BuildFailure()));
                }
            }
        }
    }

    void buildAll() {
        forEachInParallel(static_cast<int>(m_builds.size()), [this](int index) {
            auto& [path, build] = *std::next(m_builds.begin(), index);
            if (!m_options.stop.stop_requested()) {
                build = StudentProgram::build(path, *m_options.running, m_options.stop);
            }
            advance(runsPerBuild);
        });
    }

    void runAll() {
        const int patience = workerCount() > 1 ? crowdedPatience : 1;
        forEachInParallel(static_cast<int>(m_cells.size()), [this, patience](int index) {
            run(m_cells[index], patience);
            advance(1);
        });
        for (const PlannedRun& cell : m_cells) {
            const auto limit = limitsOn(m_sheet.tests[cell.test], *m_options.running).time;
            if (cell.mark->time > limit && cell.mark->time < patience * limit) {
                run(cell, 1);
            }
        }
    }

private:
    struct PlannedRun {
        Mark* mark;
        std::size_t test;
        QString note;
    };

    void run(const PlannedRun& cell, int patience) const {
        const auto& build = m_builds.at(cell.mark->path);
        const MarkSheet::Test& test = m_sheet.tests[cell.test];
        TestResult& result = *cell.mark;
        if (m_options.stop.stop_requested()) {
            return;
        }
        if (build) {
            const RunSettings& settings = *m_options.running;
            result = build->run(m_tests[cell.test], limitsOn(test, settings),
                                test.fileNames() + settings.fileNames, m_options.stop, patience);
        } else if (const BuildFailure& failure = build.error();
                   failure.kind == BuildFailure::Kind::Rejected) {
            result = {.verdict = TestVerdict::DoesNotCompile, .reason = firstErrorIn(failure.message)};
        } else {
            result = {.reason = failure.message};
        }
        result.reason = (cell.note + u' ' + result.reason).trimmed();
    }

    void advance(int steps) {
        if (m_options.onProgress) {
            m_options.onProgress(m_done += steps,
                                 static_cast<int>(m_builds.size() * runsPerBuild + m_cells.size()));
        }
    }

    MarkSheet& m_sheet;
    std::span<const PreparedTest> m_tests;
    const MarkingOptions& m_options;
    std::vector<PlannedRun> m_cells;
    std::map<QString, tl::expected<StudentProgram, BuildFailure>> m_builds;
    std::atomic<int> m_done = 0;
};

} // namespace

void markPrograms(MarkSheet& sheet, std::span<const PreparedTest> tests,
                  std::span<const Submission> submissions, const MarkingOptions& options) {
    ClassRun run(sheet, tests, options);
    run.plan(submissions);
    run.buildAll();
    run.runAll();
}

} // namespace triptych::ui
