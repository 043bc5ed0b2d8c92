#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

#include <functional>

class QPainter;

namespace triptych::ui {

/// JSON values, each kept once and named by its index.
class InternedValues {
public:
    [[nodiscard]] int indexOf(const QJsonValue& value);
    [[nodiscard]] const QJsonArray& values() const { return m_values; }
    /// About what they take as text.
    [[nodiscard]] qsizetype bytes() const { return m_bytes; }

private:
    QHash<QByteArray, int> m_indexes;
    QJsonArray m_values;
    qsizetype m_bytes = 0;
};

/// Records what painters draw, as SVG shapes for the page's script to show. Pictures that follow each other
/// share nearly all of their shapes, so each is stored once.
///
///     shapes and styles are as `SvgEngine` gives them
///     marks   [shape, style, x, y], followed by a, b, c, d where the matrix does more than translate
///     layers  marks from the back to the front, as runs: [first, count, first, count...]
class ShapeRecorder {
public:
    /// Returns the index of the layer that `paint` draws.
    [[nodiscard]] int record(const std::function<void(QPainter&)>& paint);

    [[nodiscard]] QJsonObject tables() const;
    [[nodiscard]] qsizetype bytes() const;

private:
    InternedValues m_shapes;
    InternedValues m_styles;
    InternedValues m_marks;
    InternedValues m_layers;
};

} // namespace triptych::ui
