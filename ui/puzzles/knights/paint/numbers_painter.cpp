#include "ui/puzzles/knights/paint/numbers_painter.h"

#include "ui/paint/lettering.h"

#include <QGlyphRun>
#include <QPainter>
#include <QRawFont>

#include <cmath>

namespace triptych::ui::knights {

double NumbersPainter::sizeFor(int largest, double side, const Canvas& canvas) {
    const auto digits = static_cast<double>(QString::number(largest).size());
    const double fitting = side * std::min(0.9, 1.5 / digits);
    const double smallest = canvas.type().caption();
    return fitting < smallest ? 0 : std::floor(std::max(smallest, std::min(side * 0.36, fitting * 0.9)));
}

void NumbersPainter::add(QPointF centre, int number, const QColor& ground) {
    if (m_size <= 0) {
        return;
    }
    const QColor ink = inkOn(ground);
    auto group = std::ranges::find_if(m_labelsByInk, [&](const auto& entry) { return entry.first == ink; });
    if (group == m_labelsByInk.end()) {
        group = m_labelsByInk.insert(group, {ink, {}});
    }
    const QString digits = QString::number(number);
    group->second.push_back({centre, m_withPlus ? u'+' + digits : digits});
}

void NumbersPainter::paint(QPainter& painter, const Canvas& canvas) const {
    for (const auto& [ink, labels] : m_labelsByInk) {
        painter.setPen(ink);
        if (!canvas.vector) {
            paintGlyphs(painter, labels);
            continue;
        }
        for (const Label& label : labels) {
            const QPointF half(m_size * 4, m_size);
            drawLabel(painter, {label.centre - half, label.centre + half}, label.text, {m_size, ink});
        }
    }
}

void NumbersPainter::paintGlyphs(QPainter& painter, const std::vector<Label>& labels) const {
    const QString characters = QStringLiteral("0123456789+");
    const QRawFont font = QRawFont::fromFont(fontOf({m_size, {}}));
    const QList<quint32> alphabet = font.glyphIndexesForString(characters);
    if (alphabet.size() != characters.size()) {
        return;
    }
    const QList<QPointF> advances = font.advancesForGlyphIndexes(alphabet);
    QList<quint32> glyphs;
    QList<QPointF> places;
    for (const Label& label : labels) {
        const qsizetype first = places.size();
        QPointF pen = label.centre + QPointF(0, m_size * 0.36);
        for (const QChar character : label.text) {
            const qsizetype index = characters.indexOf(character);
            glyphs.append(alphabet[index]);
            places.append(pen);
            pen += advances[index];
        }
        for (qsizetype index = first; index < places.size(); ++index) {
            places[index].rx() -= (pen.x() - label.centre.x()) / 2;
        }
    }
    QGlyphRun run;
    run.setRawFont(font);
    run.setGlyphIndexes(glyphs);
    run.setPositions(places);
    painter.drawGlyphRun({}, run);
}

} // namespace triptych::ui::knights
