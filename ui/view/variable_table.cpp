#include "ui/view/variable_table.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

bool hasChanged(const Variable& now, const Variable& before, std::size_t index) {
    if (now.name != before.name) {
        return true;
    }
    // In a queue or a stack the elements shift, and only a newcomer is a change.
    const bool shifted = now.values.size() != before.values.size() ||
                         (now.values.size() > 1 && now.values.front() == before.values[1] &&
                          now.values.front() != before.values.front());
    return shifted ? std::ranges::find(before.values, now.values[index]) == before.values.end()
                   : now.values[index].text != before.values[index].text;
}

} // namespace

VariableTable::VariableTable(const std::vector<Variable>& now, const std::vector<Variable>& before,
                             double width, double textSize)
    : m_textSize(textSize),
      m_rowHeight(std::round(textSize * 1.55)),
      m_letterWidth(widthOf("m", {.size = textSize, .monospaced = true})) {
    qsizetype longestName = 7;
    for (const Variable& variable : now) {
        longestName = std::max(longestName, variable.name.size());
    }
    const double left = static_cast<double>(longestName + 2) * m_letterWidth;
    for (std::size_t index = 0; index < now.size(); ++index) {
        addValues(now[index], index < before.size() ? before[index] : now[index],
                  {left, height() + 2, width - left, m_rowHeight - 4});
        m_names += now[index].name;
    }
}

std::optional<Cell> VariableTable::placeAt(QPointF point) const {
    for (const Entry& entry : m_entries) {
        // Pointing at a name stands for its first value.
        if (point.y() >= entry.box.top() && point.y() <= entry.box.bottom() &&
            point.x() <= entry.box.right()) {
            return entry.value.place;
        }
    }
    return std::nullopt;
}

void VariableTable::paint(QPainter& painter, const Theme& theme) const {
    Lettering lettering{m_textSize, theme.mutedText, alignedLeft, false, true};
    for (int row = 0; row < m_names.size(); ++row) {
        const double width = static_cast<double>(m_names[row].size() + 2) * m_letterWidth;
        drawLabel(painter, {m_letterWidth, row * m_rowHeight, width, m_rowHeight}, m_names[row], lettering);
    }
    lettering.colour = theme.text;
    lettering.alignment = Qt::AlignCenter;
    for (const Entry& entry : m_entries) {
        if (entry.changed) {
            drawBox(painter, entry.box, 4, mixed(theme.surface, theme.accent, 0.18), theme.accent, 1.2);
        } else if (entry.value.place) {
            drawBox(painter, entry.box, 4, theme.inset);
        }
        lettering.bold = entry.changed;
        drawLabel(painter, entry.box.adjusted(-m_letterWidth, 0, m_letterWidth, 0), entry.value.text,
                  lettering);
    }
}

void VariableTable::addValues(const Variable& now, const Variable& before, QRectF room) {
    const double gap = m_letterWidth * 0.3;
    const auto widthFor = [&](const QString& text) {
        return (static_cast<double>(text.size()) + 0.7) * m_letterWidth + gap;
    };
    const auto add = [&](const Variable::Value& value, bool changed) {
        m_entries.push_back(
            {value, {room.topLeft(), QSizeF(widthFor(value.text) - gap, room.height())}, changed});
        room.setLeft(room.left() + widthFor(value.text));
    };
    const Variable::Value ellipsis{QStringLiteral("…")};
    const std::vector<Variable::Value>& values = now.values;

    std::size_t focus = 0;
    while (focus < values.size() && !hasChanged(now, before, focus)) {
        ++focus;
    }
    std::size_t first = focus < values.size() ? focus : 0;
    double needed = 2 * widthFor(ellipsis.text) + (values.empty() ? 0 : widthFor(values[first].text));
    while (first > 0 && needed + widthFor(values[first - 1].text) <= room.width()) {
        needed += widthFor(values[--first].text);
    }
    if (first > 0) {
        add(ellipsis, false);
    }
    for (std::size_t index = first; index < values.size(); ++index) {
        const double reserve = index + 1 < values.size() ? widthFor(ellipsis.text) : 0;
        if (values[index].text.isEmpty()) {
            continue;
        }
        if (index > first && widthFor(values[index].text) + reserve > room.width()) {
            add(ellipsis, false);
            return;
        }
        Variable::Value value = values[index];
        if (const auto fitting = static_cast<int>(room.width() / m_letterWidth) - 1;
            value.text.size() > fitting) {
            value.text = value.text.left(std::max(0, fitting - 1)) + ellipsis.text;
        }
        add(value, hasChanged(now, before, index));
    }
}

} // namespace triptych::ui
