#pragma once

#include "ui/common/marking/marking.h"

#include <QAbstractTableModel>

namespace triptych::ui {

/// A row for each student. The total comes first, so that it is in view however many tests follow.
class MarkTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const MarkSheet& sheet() const { return m_sheet; }
    void setSheet(MarkSheet sheet);

    /// Both are null for a total.
    [[nodiscard]] const Mark* markAt(const QModelIndex& index) const;
    [[nodiscard]] const MarkSheet::Test* testAt(const QModelIndex& index) const;
    /// Whose cell it is, its score and the reason, as plain text.
    [[nodiscard]] QString sentenceAt(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    MarkSheet m_sheet;
};

} // namespace triptych::ui
