#include "ui/common/marking/marking.h"

#include "ui/common/marking/folders.h"
#include "ui/common/marking/program_marking.h"
#include "ui/common/puzzle/recognition.h"
#include "ui/common/running/parallel.h"
#include "ui/common/wording/tr.h"

#include <algorithm>
#include <atomic>

namespace triptych::ui {
namespace {

/// Adds the usable tests to the sheet, and returns them in the same order.
std::vector<PreparedTest> readTests(const QString& folder, PuzzleDescriptions puzzles, MarkSheet& sheet,
                                    const std::stop_token& stop) {
    const std::vector<TestFile> files = findTests(folder, sheet.leftOut);
    const bool hasSeveralTasks = !files.empty() && files.front().task != files.back().task;
    std::vector<PreparedTest> tests;
    for (auto file = files.begin(); file != files.end() && !stop.stop_requested(); ++file) {
        const auto puzzle = readPuzzleFile(file->inputPath, puzzles);
        if (!puzzle) {
            sheet.leftOut += puzzle.error();
            continue;
        }
        sheet.tests.push_back({hasSeveralTasks ? file->task + u'/' + file->name : file->name,
                               puzzle->description->fullMarks(), *file, *puzzle});
        const PreparedTest& test = tests.emplace_back(*puzzle);
        if (file->answerPath.isEmpty()) {
            continue;
        }
        if (const TestResult own = test.judgeFile(file->answerPath, stop);
            own.verdict != TestVerdict::Right) {
            sheet.doubts += Tr::tr("“%1” does not get full marks itself, and was not used. %2")
                                .arg(QDir::toNativeSeparators(file->answerPath), own.reason);
        }
    }
    return tests;
}

Mark markAnswer(const PreparedTest& test, const FoundFile& found, const std::stop_token& stop) {
    if (found.path.isEmpty()) {
        return {{TestVerdict::NotHandedIn, 0.0, found.note}};
    }
    Mark mark{test.judgeFile(found.path, stop), found.path};
    // A folder in place of the answer is the student's mistake. Any other failure to read may be ours.
    if (QFileInfo(found.path).isDir()) {
        mark.verdict = TestVerdict::NotHandedIn;
    }
    mark.reason = (found.note + u' ' + mark.reason).trimmed();
    return mark;
}

void markAnswers(MarkSheet& sheet, std::span<const PreparedTest> tests,
                 std::span<const Submission> submissions, const MarkingOptions& options) {
    const auto count = static_cast<int>(submissions.size());
    std::atomic<int> done = 0;
    // A student is one thread's work, since a QFileInfo caches what it reads.
    forEachInParallel(count, [&](int student) {
        for (std::size_t test = 0; test < tests.size() && !options.stop.stop_requested(); ++test) {
            sheet.students[student].marks[test] = markAnswer(
                tests[test], submissions[student].answerTo(sheet.tests[test], sheet), options.stop);
        }
        if (options.onProgress) {
            options.onProgress(++done, count);
        }
    });
}

/// Lists each cell that has no mark, since it would be overlooked in a large table.
void reportUnmarked(MarkSheet& sheet, std::span<const Submission> submissions) {
    for (std::size_t index = 0; index < submissions.size(); ++index) {
        MarkSheet::Student& student = sheet.students[index];
        if (!submissions[index].isReadable()) {
            const QString why = Tr::tr("You do not have permission to read “%1”.").arg(student.name);
            std::ranges::fill(student.marks, Mark{{.reason = why}});
        }
        for (const Mark& mark : student.marks) {
            if (mark.verdict == TestVerdict::NotMarked) {
                sheet.leftOut += student.name + ": " + mark.reason;
            }
        }
    }
    sheet.leftOut.removeDuplicates();
}

} // namespace

FileResult<MarkSheet> markFolders(const QString& testsFolder, const QString& answersFolder,
                                  PuzzleDescriptions puzzles, const MarkingOptions& options) {
    for (const QString& folder : {testsFolder, answersFolder}) {
        if (const auto checked = checkFolder(folder); !checked) {
            return tl::unexpected(checked.error());
        }
    }
    const std::vector<Submission> submissions = findSubmissions(answersFolder, testsFolder);
    if (submissions.empty()) {
        return tl::unexpected(Tr::tr("“%1” holds no answers. It should have one folder for each student.")
                                  .arg(QDir::toNativeSeparators(answersFolder)));
    }
    MarkSheet sheet{.ranPrograms = options.running.has_value()};
    const std::vector<PreparedTest> tests = readTests(testsFolder, puzzles, sheet, options.stop);
    if (tests.empty()) {
        const QString none = Tr::tr("“%1” holds no usable input. Inputs end in .inp, .in or .txt.")
                                 .arg(QDir::toNativeSeparators(testsFolder));
        return tl::unexpected(sheet.leftOut.isEmpty() ? none : none + u'\n' + sheet.leftOut.first());
    }
    sheet.leftOut += undecodableNamesIn(answersFolder);
    for (const Submission& submission : submissions) {
        sheet.students.push_back({submission.student(), std::vector<Mark>(tests.size())});
    }
    if (options.running) {
        MarkingOptions confined = options;
        confined.running->hiddenFolders += {testsFolder, answersFolder};
        markPrograms(sheet, tests, submissions, confined);
    } else {
        markAnswers(sheet, tests, submissions, options);
    }
    reportUnmarked(sheet, submissions);
    return sheet;
}

} // namespace triptych::ui
