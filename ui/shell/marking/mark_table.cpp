#include "ui/shell/marking/mark_table.h"

#include "ui/common/wording/language.h"
#include "ui/paint/theme.h"
#include "ui/shell/look/naming.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

#include <cmath>

namespace triptych::ui {
namespace {

constexpr int totalColumn = 0;

/// At most two decimals, and none that are not needed.
QString briefScore(double score) {
    return currentLocale().toString(std::round(score * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

QString cellText(const Mark& mark, bool ranProgram) {
    QString score = mark.verdict == TestVerdict::NotMarked ? "?" : briefScore(mark.score);
    if (!ranProgram) {
        return score;
    }
    const QString verdict = mark.verdict == TestVerdict::Partial ? score : nameOf(mark.verdict);
    return mark.time ? verdict + u'\n' + secondsText(*mark.time) : verdict;
}

QColor tintOf(const Mark& mark, double fullMarks) {
    const QColor base = QGuiApplication::palette().color(QPalette::Base);
    const Theme theme = base.lightnessF() < 0.5 ? darkTheme() : lightTheme();
    const Tone shortfall = mark.score > 0 ? Tone::Warning : Tone::Bad;
    return faded(colourOf(mark.score == fullMarks ? Tone::Good : shortfall, theme), 0.2);
}

} // namespace

void MarkTable::setSheet(MarkSheet sheet) {
    beginResetModel();
    m_sheet = std::move(sheet);
    endResetModel();
}

const Mark* MarkTable::markAt(const QModelIndex& index) const {
    return index.column() > totalColumn ? &m_sheet.students[index.row()].marks[index.column() - 1] : nullptr;
}

const MarkSheet::Test* MarkTable::testAt(const QModelIndex& index) const {
    return index.column() > totalColumn ? &m_sheet.tests[index.column() - 1] : nullptr;
}

QString MarkTable::sentenceAt(const QModelIndex& index) const {
    const MarkSheet::Student& student = m_sheet.students[index.row()];
    const Mark* mark = markAt(index);
    if (!mark) {
        return tr("%1: %2 out of %3 in all.")
            .arg(student.name, briefScore(student.total()), briefScore(m_sheet.fullMarks()));
    }
    const MarkSheet::Test& test = *testAt(index);
    return tr("%1, %2: %3 out of %4. %5")
        .arg(student.name, test.name, briefScore(mark->score), briefScore(test.fullMarks),
             m_sheet.remarkOn(*mark))
        .trimmed();
}

int MarkTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.students.size());
}

int MarkTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || m_sheet.tests.empty() ? 0 : static_cast<int>(m_sheet.tests.size()) + 1;
}

QVariant MarkTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Mark* mark = markAt(index);
    const bool isMissing = mark != nullptr && mark->path.isEmpty();
    switch (role) {
    case Qt::DisplayRole:
        if (!mark) {
            return currentLocale().toString(m_sheet.students[index.row()].total(), 'f', 2);
        }
        return isMissing ? QStringLiteral("–") : cellText(*mark, m_sheet.ranPrograms);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::BackgroundRole:
        return mark && !isMissing ? QVariant(tintOf(*mark, testAt(index)->fullMarks)) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(mark == nullptr);
        return font;
    }
    case Qt::ToolTipRole:
        return plainToolTip(sentenceAt(index));
    case Qt::AccessibleTextRole:
        return sentenceAt(index);
    default:
        return {};
    }
}

QVariant MarkTable::headerData(int section, Qt::Orientation orientation, int role) const {
    const int sections = orientation == Qt::Vertical ? rowCount() : columnCount();
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || section < 0 || section >= sections) {
        return {};
    }
    QString name = tr("Total");
    if (orientation == Qt::Vertical) {
        name = m_sheet.students[section].name;
    } else if (section != totalColumn) {
        name = m_sheet.tests[section - 1].name;
    }
    return role == Qt::ToolTipRole ? plainToolTip(name) : name;
}

} // namespace triptych::ui
