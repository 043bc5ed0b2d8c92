#include "ui/puzzles/links/words.h"

#include "core/links/scoring.h"
#include "ui/common/wording/language.h"
#include "ui/common/wording/numbers.h"

#include <QLocale>

#include <bit>
#include <cmath>

namespace triptych::ui::links {

QString Words::cell(Cell cell) {
    return tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString Words::briefly(Cell cell) {
    return QStringLiteral("(%1, %2)").arg(cell.row + 1).arg(cell.column + 1);
}

QString Words::briefly(const QString& label, Cell from, Cell to) {
    return label + u' ' + arrow(sideTowards(from, to)) + u' ' + briefly(to);
}

QString Words::arrow(Side side) {
    return QStringView(u"↑→↓←")[std::countr_zero(unsigned{side})];
}

QString Words::direction(Side side) {
    return QStringList{tr("up"), tr("right"), tr("down"), tr("left")}[std::countr_zero(unsigned{side})];
}

QString Words::withSign(int number) {
    if (number == 0) {
        return QStringLiteral("0");
    }
    return (number > 0 ? u'+' : u'−') + formatCount(std::abs(number));
}

QString Words::score(double score) {
    const QLocale locale(languageCode(currentLanguage()));
    return locale.toString(std::round(score * 1e5) / 1e5, 'f', QLocale::FloatingPointShortest);
}

std::vector<Readout> Words::standing(const Drawing& drawing) {
    const auto outOf = [](const QString& label, int part, int whole) {
        return Readout{label, formatCount(part) + u'/' + formatCount(whole),
                       part == whole && whole > 0 ? Tone::Good : Tone::Plain};
    };
    return {outOf(tr("Pairs"), drawing.pairsJoined(), static_cast<int>(drawing.paths().size())),
            outOf(tr("Cover"), drawing.cellsDrawn(), drawing.puzzle().playableArea()),
            {tr("Score"), score(drawing.score()), drawing.isFull() ? Tone::Good : Tone::Plain}};
}

QString Words::progress(const Drawing& drawing) {
    const auto pairs = static_cast<int>(drawing.paths().size());
    return drawing.pairsJoined() == 0
               ? tr("%n pair(s) to join", nullptr, pairs)
               : tr("%1 of %n pair(s) joined", nullptr, pairs).arg(drawing.pairsJoined());
}

QString Words::result(const Drawing& drawing) {
    if (drawing.isFull()) {
        return tr("Every pair is joined and every cell is covered: 2 points.");
    }
    return tr("The score is %1 × %2/%3 pairs × %4/%5 cells = %6.")
        .arg(score(1.5))
        .arg(drawing.pairsJoined())
        .arg(drawing.paths().size())
        .arg(drawing.cellsCovered())
        .arg(drawing.puzzle().playableArea())
        .arg(score(drawing.score()));
}

QString Words::reason(const Drawing& drawing, const Move& move) {
    QString text = tr("%1 goes %2 to %3: from there the whole board can still be covered.");
    if (const HintReason reason = reasonFor(drawing, move); reason == HintReason::OnlyWay) {
        text = tr("%1 goes %2 to %3: it has no other way.");
    } else if (reason == HintReason::SavesCell) {
        text = tr("%1 goes %2 to %3: that cell has only two open sides, so it needs them both.");
    }
    return text.arg(QString::fromStdString(drawing.puzzle().pairs[move.pair].label),
                    direction(sideTowards(move.from, move.to)), cell(move.to));
}

} // namespace triptych::ui::links
