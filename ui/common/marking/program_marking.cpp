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
constexpr int parallelTimeFactor = 2;
/// For progress: about how many runs take as long as compiling once.
constexpr int runsPerBuild = 40;

QString firstErrorIn(const QString& compilerOutput) {
    static const QRegularExpression errorLine("^.*(error|fatal).*$",
                                              QRegularExpression::CaseInsensitiveOption |
                                                  QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = errorLine.match(compilerOutput);
    return (match.hasMatch() ? match.captured() : compilerOutput.section(u'\n', 0, 0)).left(300);
}

/// Where the teacher's own answer is long, a right program must not run into the limit on output.
RunLimits limitsOn(const MarkSheet::Test& test, const RunSettings& settings) {
    RunLimits limits = settings.limitsFor(*test.puzzle.description);
    limits.outputBytes = std::max(limits.outputBytes, 4 * QFileInfo(test.file.answerPath).size());
    return limits;
}

using ProgramBuild = tl::expected<StudentProgram, BuildFailure>;

struct PlannedRun {
    Mark* mark;
    std::size_t test;
    /// As in `FoundFile`.
    QString note;
    const ProgramBuild* build;
};

TestResult resultOf(const BuildFailure& failure) {
    return failure.kind == BuildFailure::Kind::Rejected
               ? TestResult{.verdict = TestVerdict::DoesNotCompile, .reason = firstErrorIn(failure.message)}
               : TestResult{.reason = failure.message};
}

} // namespace

void markPrograms(MarkSheet& sheet, std::span<const PreparedTest> tests,
                  std::span<const Submission> submissions, const MarkingOptions& options) {
    const RunSettings& settings = *options.running;
    std::map<QString, ProgramBuild> builds;
    std::vector<PlannedRun> runs;
    for (std::size_t student = 0; student < submissions.size(); ++student) {
        for (std::size_t test = 0; test < tests.size(); ++test) {
            const FoundFile found = submissions[student].programFor(sheet.tests[test], sheet);
            Mark& mark = sheet.students[student].marks[test];
            mark = {{TestVerdict::NotHandedIn, 0.0, found.note}, found.path};
            if (!found.path.isEmpty()) {
                const auto build = builds.try_emplace(found.path, tl::unexpected(BuildFailure())).first;
                runs.push_back({&mark, test, found.note, &build->second});
            }
        }
    }

    std::atomic<int> done = 0;
    const auto advance = [&](int steps) {
        if (options.onProgress) {
            options.onProgress(done += steps, static_cast<int>(builds.size() * runsPerBuild + runs.size()));
        }
    };
    forEachInParallel(static_cast<int>(builds.size()), [&](int index) {
        auto& [path, build] = *std::next(builds.begin(), index);
        if (!options.stop.stop_requested()) {
            build = StudentProgram::build(path, settings, options.stop);
        }
        advance(runsPerBuild);
    });

    const auto carryOut = [&](const PlannedRun& run, int timeFactor) {
        const MarkSheet::Test& test = sheet.tests[run.test];
        const ProgramBuild& build = *run.build;
        if (!options.stop.stop_requested()) {
            TestResult& result = *run.mark;
            result = build ? build->run(tests[run.test], limitsOn(test, settings),
                                        test.fileNames() + settings.fileNames, options.stop, timeFactor)
                           : resultOf(build.error());
            result.reason = (run.note + u' ' + result.reason).trimmed();
        }
    };
    const int timeFactor = workerCount() > 1 ? parallelTimeFactor : 1;
    forEachInParallel(static_cast<int>(runs.size()), [&](int index) {
        carryOut(runs[index], timeFactor);
        advance(1);
    });
    for (const PlannedRun& run : runs) {
        const auto limit = limitsOn(sheet.tests[run.test], settings).time;
        if (run.mark->time > limit && run.mark->time < timeFactor * limit) {
            carryOut(run, 1);
        }
    }
}

} // namespace triptych::ui
