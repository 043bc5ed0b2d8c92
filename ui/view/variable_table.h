#pragma once

#include "ui/paint/theme.h"
#include "ui/view/code_trace.h"

#include <QRectF>

class QPainter;

namespace triptych::ui {

/// Variables laid out one to a row, with their top left corner at the origin and what has changed marked.
/// Of a long array it shows the part where the first change is.
class VariableTable {
public:
    struct Entry {
        Variable::Value value;
        QRectF box;
        bool changed = false;
    };

    VariableTable() = default;
    VariableTable(const std::vector<Variable>& now, const std::vector<Variable>& before, double width,
                  double textSize);

    [[nodiscard]] double height() const { return m_rowHeight * static_cast<double>(m_names.size()); }
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// What the value at that point stands for on the board.
    [[nodiscard]] std::optional<Cell> placeAt(QPointF point) const;

    void paint(QPainter& painter, const Theme& theme) const;

private:
    void addValues(const Variable& now, const Variable& before, QRectF room);

    double m_textSize = 0;
    double m_rowHeight = 0;
    double m_letterWidth = 0;
    QStringList m_names;
    std::vector<Entry> m_entries;
};

} // namespace triptych::ui
