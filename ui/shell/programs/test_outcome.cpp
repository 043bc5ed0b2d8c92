#include "ui/shell/programs/test_outcome.h"

#include "ui/common/wording/tr.h"

namespace triptych::ui {

namespace {

TestOutcome outcomeOfBuild(const BuildFailure& failure) {
    switch (failure.kind) {
    case BuildFailure::Kind::Rejected:
        return {.tone = Tone::Bad,
                .summary = nameOf(TestVerdict::DoesNotCompile) + u'.',
                .details = failure.message,
                .needsDetails = true};
    case BuildFailure::Kind::NoCompiler:
        return {Tone::Warning,
                failure.message + u' ' + Tr::tr("If you have it, give its path under Options.")};
    case BuildFailure::Kind::Other:
        break;
    }
    return {Tone::Warning, failure.message};
}

TestOutcome outcomeOfFailure(const FoundFailure& failure) {
    constexpr int linesShown = 200;
    const auto part = [](const QString& heading, const QByteArray& text) {
        return "\n\n" + heading + u'\n' +
               (text.trimmed().isEmpty() ? Tr::tr("(nothing)") : excerptOf(text, linesShown));
    };
    const QString verdict = nameOf(failure.result.verdict) + ". ";
    return {Tone::Bad,
            verdict + (failure.cause ? failure.cause->sentence : failure.result.reason.section(u'\n', 0, 0)),
            verdict + failure.result.reason +
                part(Tr::tr("The input:"), QByteArray::fromStdString(failure.puzzle.input())) +
                part(Tr::tr("Your answer:"), failure.result.output) +
                part(Tr::tr("A right answer:"), QByteArray::fromStdString(failure.rightAnswer)),
            failure};
}

} // namespace

TestOutcome testProgram(const QString& path, const PuzzleDescription& puzzle, const RunSettings& settings,
                        HuntOptions options) {
    const auto program = StudentProgram::build(path, settings, options.stop);
    if (!program) {
        return outcomeOfBuild(program.error());
    }
    options.limits = settings.limitsFor(puzzle);
    const FileResult<HuntReport> report =
        hunt(puzzle, *program, fileNamesFor(path) + settings.fileNames, options);
    if (!report) {
        return {Tone::Warning, report.error()};
    }
    if (report->failure) {
        return outcomeOfFailure(*report->failure);
    }
    return {Tone::Good, report->summary().join(u' '),
            report->summary().join(u'\n') + "\n\n" + report->tallies()};
}

} // namespace triptych::ui
