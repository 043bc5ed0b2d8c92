#include "ui/common/wording/numbers.h"

#include "ui/common/wording/language.h"

#include <QRegularExpression>

namespace triptych::ui {

QString formatCount(StepNumber count) {
    QString digits = QString::fromStdString(toDecimal(count < 0 ? -count : count));
    if (digits.size() > 4) {
        const QString separator = currentLocale().groupSeparator();
        for (qsizetype at = digits.size() - 3; at > 0; at -= 3) {
            digits.insert(at, separator);
        }
    }
    return count < 0 ? u'−' + digits : digits;
}

QString formatCountBriefly(StepNumber count, StepNumber longest) {
    if (count <= longest) {
        return formatCount(count);
    }
    const QStringList parts = QString::number(static_cast<double>(count), 'e', 1).split(QStringLiteral("e+"));
    QString exponent;
    for (const QChar digit : QString::number(parts.last().toInt())) {
        exponent += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return QStringLiteral("%1 × 10%2")
        .arg(currentLocale().toString(parts.first().toDouble(), 'f', 1), exponent);
}

std::optional<StepNumber> parseCount(const QString& text) {
    static const QRegularExpression groupMark(QStringLiteral(R"([\s,.](?=\d{3}\b))"),
                                              QRegularExpression::UseUnicodePropertiesOption);
    return parseStepNumber(text.trimmed().remove(groupMark).toStdString());
}

int pluralOf(StepNumber count) {
    return count > 1 ? 2 : static_cast<int>(count);
}

} // namespace triptych::ui
