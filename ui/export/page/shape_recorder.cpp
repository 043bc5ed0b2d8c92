#include "ui/export/page/shape_recorder.h"

#include "ui/export/svg_engine.h"

#include <QJsonDocument>
#include <QPainter>

#include <cmath>

namespace triptych::ui {

namespace {

double roundedTo(double value, double unitsInOne) {
    return std::round(value * unitsInOne) / unitsInOne;
}

} // namespace

int InternedValues::indexOf(const QJsonValue& value) {
    const QByteArray key = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    const auto found = m_indexes.constFind(key);
    if (found != m_indexes.cend()) {
        return *found;
    }
    m_bytes += key.size();
    m_values.append(value);
    return *m_indexes.insert(key, static_cast<int>(m_values.size()) - 1);
}

int ShapeRecorder::record(const std::function<void(QPainter&)>& paint) {
    std::vector<int> runs;
    SvgEngine device([&](const QJsonValue& shape, const QJsonObject& style, const QTransform& place) {
        QJsonArray mark{m_shapes.indexOf(shape), m_styles.indexOf(style), roundedTo(place.dx(), 10),
                        roundedTo(place.dy(), 10)};
        if (place.type() > QTransform::TxTranslate) {
            for (const double entry : {place.m11(), place.m12(), place.m21(), place.m22()}) {
                mark += roundedTo(entry, 1000);
            }
        }
        const int index = m_marks.indexOf(mark);
        if (!runs.empty() && runs[runs.size() - 2] + runs.back() == index) {
            ++runs.back();
        } else {
            runs.insert(runs.end(), {index, 1});
        }
    });
    {
        QPainter painter(&device);
        paint(painter);
    }
    QJsonArray layer;
    std::ranges::copy(runs, std::back_inserter(layer));
    return m_layers.indexOf(layer);
}

QJsonObject ShapeRecorder::tables() const {
    return {{"shapes", m_shapes.values()},
            {"styles", m_styles.values()},
            {"marks", m_marks.values()},
            {"layers", m_layers.values()}};
}

qsizetype ShapeRecorder::bytes() const {
    return m_shapes.bytes() + m_styles.bytes() + m_marks.bytes() + m_layers.bytes();
}

} // namespace triptych::ui
