#include "ui/common/marking/mark_sheet.h"

#include <QCollator>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace triptych::ui {
namespace {

/// A number after the name, such as a pupil's, is no part of it.
QString givenNameIn(const QString& name) {
    static const QRegularExpression lastWord(R"((?:^|[\s_.-])(\p{L}+)(?:[\s_.-]+\P{L}\S*)*\s*$)");
    const QRegularExpressionMatch match = lastWord.match(name);
    return match.hasMatch() ? match.captured(1) : name;
}

} // namespace

QStringList MarkSheet::Test::fileNames() const {
    QStringList names{QFileInfo(file.inputPath).completeBaseName(), file.task};
    names.removeDuplicates();
    return names;
}

double MarkSheet::Student::total() const {
    return std::accumulate(marks.begin(), marks.end(), 0.0,
                           [](double sum, const Mark& mark) { return sum + mark.score; });
}

double MarkSheet::fullMarks() const {
    return std::accumulate(tests.begin(), tests.end(), 0.0,
                           [](double sum, const Test& test) { return sum + test.fullMarks; });
}

QString MarkSheet::remarkOn(const Mark& mark) const {
    const bool needsVerdict =
        mark.verdict == TestVerdict::NotMarked || (ranPrograms && mark.verdict != TestVerdict::Right);
    return needsVerdict ? nameOf(mark.verdict) + ". " + mark.reason.simplified() : mark.reason;
}

void MarkSheet::sortByGivenName() {
    QCollator collator{QLocale(QLocale::Vietnamese)};
    collator.setNumericMode(true);
    std::ranges::sort(students, [&collator](const Student& a, const Student& b) {
        const int order = collator.compare(givenNameIn(a.name), givenNameIn(b.name));
        return (order == 0 ? collator.compare(a.name, b.name) : order) < 0;
    });
}

} // namespace triptych::ui
