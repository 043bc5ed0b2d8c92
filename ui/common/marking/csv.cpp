#include "ui/common/marking/csv.h"

#include "ui/common/wording/tr.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace triptych::ui {
namespace {

/// A spreadsheet would run a field that starts like a formula, quoted or not. An apostrophe keeps it text.
QString textField(QString text) {
    const QString start = text.trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start)) {
        text.prepend(u'\'');
    }
    const auto needsQuotes = [](QChar character) { return QStringView(u"\",;\t\r\n").contains(character); };
    if (std::ranges::any_of(text, needsQuotes)) {
        return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
    }
    return text;
}

QByteArray csvRow(const QString& name, const QStringList& scores, const QString& total,
                  const QStringList& reasons) {
    return (QStringList{name} + scores + QStringList{total} + reasons).join(u',').toUtf8() + "\r\n";
}

QByteArray headingRow(const MarkSheet& sheet) {
    QStringList scores;
    QStringList reasons;
    for (const MarkSheet::Test& test : sheet.tests) {
        scores += textField(test.name);
        reasons += textField(Tr::tr("Reason: %1").arg(test.name));
    }
    return csvRow(Tr::tr("Student"), scores, Tr::tr("Total"), reasons);
}

QByteArray studentRow(const MarkSheet& sheet, const MarkSheet::Student& student) {
    QStringList scores;
    QStringList reasons;
    for (const Mark& mark : student.marks) {
        scores += mark.verdict == TestVerdict::NotMarked ? QString() : scoreText(mark.score);
        reasons += textField(sheet.remarkOn(mark));
    }
    return csvRow(textField(student.name), scores, scoreText(student.total()), reasons);
}

} // namespace

QString scoreText(double score) {
    // Qt would round a tie away from zero; judges print with printf, which rounds it to even.
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), score, std::chars_format::fixed, 6).ptr;
    return QString::fromLatin1(text.data(), end - text.data());
}

QByteArray toCsv(const MarkSheet& sheet) {
    QByteArray csv = "\xEF\xBB\xBF" + headingRow(sheet);
    for (const MarkSheet::Student& student : sheet.students) {
        csv += studentRow(sheet, student);
    }
    return csv;
}

} // namespace triptych::ui
