#include "ui/common/puzzle/command.h"

#include "core/common/limits.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui {

std::optional<StepNumber> OptionValues::number(const QString& name, StepNumber least, StepNumber most) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const auto value = parseStepNumber(text(name).toStdString());
    if (!value || *value < least || *value > most) {
        const QString from = QString::fromStdString(toDecimal(least));
        const QString to = QString::fromStdString(toDecimal(most));
        refuse(
            most == absl::Int128Max()
                ? tr("--%1 takes a whole number from %2 up, of at most 38 digits, not “%3”.")
                      .arg(name, from, text(name))
                : tr("--%1 takes a whole number from %2 to %3, not “%4”.").arg(name, from, to, text(name)));
    }
    return value;
}

int OptionValues::count(const QString& name, int least, int most, int usual) const {
    return static_cast<int>(number(name, least, most).value_or(usual));
}

std::optional<std::chrono::milliseconds> OptionValues::duration(const QString& name) const {
    using Seconds = std::chrono::duration<double>;
    if (!has(name)) {
        return std::nullopt;
    }
    const double seconds = text(name).replace(u',', u'.').toDouble();
    if (!std::isfinite(seconds) || seconds <= 0) {
        refuse(tr("--%1 takes a number of seconds above 0, not “%2”.").arg(name, text(name)));
    }
    // A longer one could overflow the clock.
    const Seconds year = std::chrono::years(1);
    return std::chrono::ceil<std::chrono::milliseconds>(std::min(Seconds(seconds), year));
}

int OptionValues::difficulty() const {
    if (!has("difficulty")) {
        return 0;
    }
    const qsizetype index = QStringList{"easy", "medium", "hard"}.indexOf(text("difficulty"));
    if (index < 0) {
        refuse(tr("--difficulty is easy, medium or hard."));
    }
    return static_cast<int>(index) + 1;
}

GridSize OptionValues::gridSize(const QString& name, int shortestSide, GridSize usual) const {
    if (!has(name)) {
        return usual;
    }
    const QStringList sides =
        text(name).replace(u'×', u'x').split(u'x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
    const GridSize size{sides.first().toInt(), sides.last().toInt()};
    if (sides.size() > 2 || std::min(size.rows, size.columns) < shortestSide ||
        std::max(size.rows, size.columns) > maxBoardSide) {
        refuse(tr("--%1 takes N or ROWSxCOLUMNS, each from %2 to %3, not “%4”.")
                   .arg(name, QString::number(shortestSide), QString::number(maxBoardSide), text(name)));
    }
    return size;
}

} // namespace triptych::ui
