#include "ui/common/running/test_result.h"

#include "core/common/error_code.h"
#include "ui/common/files/reading.h"
#include "ui/common/running/process.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/language.h"

#include <QCoreApplication>
#include <QDir>

namespace triptych::ui {
namespace {

struct TestResults {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::TestResults)
};

TestVerdict verdictOf(const Judgement& judgement, double fullMarks) {
    if (judgement.score > 0.0) {
        return judgement.score == fullMarks ? TestVerdict::Right : TestVerdict::Partial;
    }
    return judgement.readable ? TestVerdict::WrongAnswer : TestVerdict::UnreadableAnswer;
}

} // namespace

QString nameOf(TestVerdict verdict) {
    switch (verdict) {
    case TestVerdict::Right:
        return TestResults::tr("Right");
    case TestVerdict::Partial:
        return TestResults::tr("Partial");
    case TestVerdict::WrongAnswer:
        return TestResults::tr("Wrong answer");
    case TestVerdict::UnreadableAnswer:
        return TestResults::tr("Unreadable answer");
    case TestVerdict::OutOfTime:
        return TestResults::tr("Out of time");
    case TestVerdict::OutOfMemory:
        return TestResults::tr("Out of memory");
    case TestVerdict::TooMuchOutput:
        return TestResults::tr("Too much output");
    case TestVerdict::Crashed:
        return TestResults::tr("Crashed");
    case TestVerdict::DoesNotCompile:
        return TestResults::tr("Does not compile");
    case TestVerdict::NotHandedIn:
        return TestResults::tr("Not handed in");
    case TestVerdict::NotMarked:
        break;
    }
    return TestResults::tr("Not marked");
}

QString secondsText(std::chrono::milliseconds time) {
    return TestResults::tr("%1 s").arg(
        currentLocale().toString(std::chrono::duration<double>(time).count(), 'f', 2));
}

QString megabytesText(qint64 bytes) {
    return QStringLiteral("%1 MB").arg((bytes + megabyte - 1) / megabyte);
}

PreparedTest::PreparedTest(AnyPuzzle any)
    : puzzle(std::move(any)), input(puzzle.input()), check(puzzle.checker()) {}

TestResult PreparedTest::judgeFile(const QString& answerPath, const std::stop_token& stop) const {
    const auto stream = streamFile(answerPath, stop);
    if (!stream) {
        return {.reason = stream.error()};
    }
    const Judgement judgement = check(**stream);
    if ((*stream)->bad()) {
        return {.reason = describe(Error{ErrorCode::ReadFailed}, QDir::toNativeSeparators(answerPath))};
    }
    const bool needsPlace = !judgement.fault.isEmpty() && !judgement.namesCell;
    return {.verdict = verdictOf(judgement, puzzle.description->fullMarks()),
            .score = judgement.score,
            .reason = needsPlace ? located(judgement.place, judgement.fault) : judgement.fault};
}

} // namespace triptych::ui
