#include "ui/puzzles/links/description/verdict.h"

#include "ui/puzzles/links/description/faults.h"

#include <QCoreApplication>

namespace triptych::ui::links {
namespace {

struct Verdict {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::Verdict)
};

QString whatItTakes(const Grading& grading) {
    switch (grading.grade()) {
    case Grade::Easy:
        return grading.hardestRule() <= Rule::Corner ? Verdict::tr("corners and only exits solve it.")
                                                     : Verdict::tr("every step can be seen at a glance.");
    case Grade::Medium:
        return Verdict::tr("it takes %n short trial(s).", nullptr, grading.usesOf(Rule::ShortTrial));
    case Grade::Hard:
        return Verdict::tr("it takes %n long trial(s).", nullptr, grading.usesOf(Rule::LongTrial));
    case Grade::Fiendish:
        break;
    }
    return Verdict::tr("short reasons leave %n cell(s) unfinished.", nullptr, grading.unfinishedCells);
}

} // namespace

QStringList gradeIds() {
    return {"easy", "medium", "hard", "fiendish"};
}

QString gradeName(Grade grade) {
    return QStringList{Verdict::tr("Easy"), Verdict::tr("Medium"), Verdict::tr("Hard"),
                       Verdict::tr("Fiendish")}[static_cast<int>(grade)];
}

QString describeVerdict(const Analysis& analysis) {
    switch (analysis.count) {
    case CoverCount::None:
        return Verdict::tr("No full cover");
    case CoverCount::One:
        return Verdict::tr("Exactly one full cover");
    case CoverCount::Several:
        return Verdict::tr("Several full covers");
    case CoverCount::Unknown:
        break;
    }
    return analysis.cover ? Verdict::tr("At least one full cover") : Verdict::tr("No verdict");
}

QString describeDetail(const Analysis& analysis, const Puzzle& puzzle) {
    if (analysis.proof) {
        return describe(*analysis.proof, puzzle);
    }
    if (analysis.grading) {
        return QStringLiteral("%1: %2").arg(gradeName(analysis.grading->grade()),
                                            whatItTakes(*analysis.grading));
    }
    if (analysis.count == CoverCount::One) {
        return Verdict::tr("There was no time to grade it.");
    }
    if (analysis.otherCover) {
        const Cell first = analysis.differingCells.front();
        return Verdict::tr("Two of them differ in %n cell(s), from row %1, column %2.", nullptr,
                           static_cast<int>(analysis.differingCells.size()))
            .arg(first.row + 1)
            .arg(first.column + 1);
    }
    return analysis.cover ? Verdict::tr("The search for a second one did not finish.")
                          : Verdict::tr("The search ended with neither a cover nor a proof.");
}

} // namespace triptych::ui::links
