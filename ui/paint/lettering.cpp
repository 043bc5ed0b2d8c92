#include "ui/paint/lettering.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPainter>
#include <QThreadStorage>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr double smallestLettering = 4;

void drawWithFlags(QPainter& painter, const QRectF& box, const QString& text, const Lettering& lettering,
                   int flags) {
    const QPen pen = painter.pen();
    painter.setFont(fontOf(lettering));
    painter.setPen(lettering.colour);
    painter.drawText(box, lettering.alignment.toInt() | Qt::TextDontClip | flags, text);
    painter.setPen(pen);
}

} // namespace

QFont fontOf(const Lettering& lettering) {
    QFont font;
    if (lettering.monospaced) {
        static const QStringList families{"JetBrains Mono", "Consolas", "DejaVu Sans Mono"};
        font.setFamilies(families);
        // Without ligatures, "<=" looks like what a student has to type.
        font.setStyleHint(QFont::Monospace, QFont::PreferNoShaping);
    } else {
        static const QStringList families{"Inter", "Segoe UI", "DejaVu Sans"};
        font.setFamilies(families);
        font.setStyleHint(QFont::SansSerif);
    }
    font.setPixelSize(std::max(1, static_cast<int>(lettering.size)));
    font.setBold(lettering.bold);
    return font;
}

double widthOf(const QString& text, const Lettering& lettering) {
    // Measuring costs as much as drawing, and a frame mostly has the labels of the one before. Exports paint
    // on threads of their own.
    constexpr int mostWidthsKept = 2000;
    // Not thread_local: MinGW frees such an object before it runs the destructor.
    static QThreadStorage<QCache<std::pair<QString, QString>, double>> widthsOfThread;
    auto& widths = widthsOfThread.localData();
    widths.setMaxCost(mostWidthsKept);

    const QFont font = fontOf(lettering);
    const std::pair key(text, font.key());
    if (const double* known = widths.object(key)) {
        return *known;
    }
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    widths.insert(key, new double(width));
    return width;
}

double heightOf(const QString& text, const Lettering& lettering, double width) {
    return QFontMetricsF(fontOf(lettering)).boundingRect({0, 0, width, 1e6}, Qt::TextWordWrap, text).height();
}

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering) {
    lettering.size = std::floor(std::min(lettering.size, box.height()));
    if (const double width = widthOf(text, lettering); width > box.width()) {
        lettering.size *= box.width() / width;
    }
    if (lettering.size >= smallestLettering) {
        drawWithFlags(painter, box, text, lettering, Qt::TextSingleLine);
    }
}

void drawFitting(QPainter& painter, const QRectF& box, const QStringList& texts, const Lettering& lettering) {
    const auto fitting = std::ranges::find_if(
        texts, [&](const QString& text) { return widthOf(text, lettering) <= box.width(); });
    if (fitting != texts.end()) {
        drawLabel(painter, box.adjusted(0, -lettering.size, 0, lettering.size), *fitting, lettering);
    }
}

void drawParagraph(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering) {
    while (lettering.size > smallestLettering && heightOf(text, lettering, box.width()) > box.height()) {
        lettering.size *= 0.92;
    }
    drawWithFlags(painter, box, text, lettering, Qt::TextWordWrap);
}

} // namespace triptych::ui
