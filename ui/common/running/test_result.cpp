#include "ui/common/running/test_result.h"

#include "core/common/error_code.h"
#include "ui/common/files/reading.h"
#include "ui/common/running/process.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/language.h"
#include "ui/common/wording/tr.h"

#include <QDir>

namespace triptych::ui {
namespace {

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
        return Tr::tr("Right");
    case TestVerdict::Partial:
        return Tr::tr("Partial");
    case TestVerdict::WrongAnswer:
        return Tr::tr("Wrong answer");
    case TestVerdict::UnreadableAnswer:
        return Tr::tr("Unreadable answer");
    case TestVerdict::OutOfTime:
        return Tr::tr("Out of time");
    case TestVerdict::OutOfMemory:
        return Tr::tr("Out of memory");
    case TestVerdict::TooMuchOutput:
        return Tr::tr("Too much output");
    case TestVerdict::Crashed:
        return Tr::tr("Crashed");
    case TestVerdict::DoesNotCompile:
        return Tr::tr("Does not compile");
    case TestVerdict::NotHandedIn:
        return Tr::tr("Not handed in");
    case TestVerdict::NotMarked:
        break;
    }
    return Tr::tr("Not marked");
}

QString secondsText(std::chrono::milliseconds time) {
    return Tr::tr("%1 s").arg(currentLocale().toString(std::chrono::duration<double>(time).count(), 'f', 2));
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
