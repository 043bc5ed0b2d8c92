#include "ui/puzzles/links/description/verdict.h"

#include "ui/common/wording/tr.h"
#include "ui/puzzles/links/description/faults.h"

namespace triptych::ui::links {
namespace {

QString whatItTakes(const Grading& grading) {
    switch (grading.grade()) {
    case Grade::Easy:
        return grading.hardestRule() <= Rule::Corner ? Tr::tr("corners and only exits solve it.")
                                                     : Tr::tr("every step can be seen at a glance.");
    case Grade::Medium:
        return Tr::tr("it takes %n short trial(s).", nullptr, grading.usesOf(Rule::ShortTrial));
    case Grade::Hard:
        return Tr::tr("it takes %n long trial(s).", nullptr, grading.usesOf(Rule::LongTrial));
    case Grade::Fiendish:
        break;
    }
    return Tr::tr("short reasons leave %n cell(s) unfinished.", nullptr, grading.unfinishedCells);
}

} // namespace

QStringList gradeIds() {
    return {"easy", "medium", "hard", "fiendish"};
}

QString gradeName(Grade grade) {
    return QStringList{Tr::tr("Easy"), Tr::tr("Medium"), Tr::tr("Hard"),
                       Tr::tr("Fiendish")}[static_cast<int>(grade)];
}

QString describeVerdict(const Analysis& analysis) {
    switch (analysis.count) {
    case CoverCount::None:
        return Tr::tr("No full cover");
    case CoverCount::One:
        return Tr::tr("Exactly one full cover");
    case CoverCount::Several:
        return Tr::tr("Several full covers");
    case CoverCount::Unknown:
        break;
    }
    return analysis.cover ? Tr::tr("At least one full cover") : Tr::tr("No verdict");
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
        return Tr::tr("There was no time to grade it.");
    }
    if (analysis.otherCover) {
        const Cell first = analysis.differingCells.front();
        return Tr::tr("Two of them differ in %n cell(s), from row %1, column %2.", nullptr,
                      static_cast<int>(analysis.differingCells.size()))
            .arg(first.row + 1)
            .arg(first.column + 1);
    }
    return analysis.cover ? Tr::tr("The search for a second one did not finish.")
                          : Tr::tr("The search ended with neither a cover nor a proof.");
}

} // namespace triptych::ui::links
