#include "ui/export/svg_engine.h"

#include <QJsonArray>
#include <QPainterPath>

#include <cmath>

namespace triptych::ui {

namespace {

QString cssColour(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(colour.alphaF() * opacity));
    return colour.alpha() == 255 ? colour.name() : colour.name() + colour.name(QColor::HexArgb).sliced(1, 2);
}

QString briefNumber(double value, int decimals) {
    const double unitsInOne = std::pow(10.0, decimals);
    return QString::number(std::round(value * unitsInOne) / unitsInOne + 0.0, 'g', 9);
}

QString pathData(const QPainterPath& path, QPointF origin, int decimals) {
    constexpr std::array commands{u'M', u'L', u'C', u' '};
    QString data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        const QPointF point = element;
        data += commands.at(element.type) + briefNumber(point.x() - origin.x(), decimals) + u' ' +
                briefNumber(point.y() - origin.y(), decimals);
        const bool endsPart = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo()) {
            start = point;
        } else if (endsPart && point == start) {
            data += u'Z';
        }
    }
    return data;
}

QJsonArray gradientOf(const QLinearGradient& gradient, QPointF origin, double opacity) {
    const QLineF line = QLineF(gradient.start(), gradient.finalStop()).translated(-origin);
    QJsonArray entries{line.x1(), line.y1(), line.x2(), line.y2()};
    for (const auto& [offset, colour] : gradient.stops()) {
        entries << offset << cssColour(colour, opacity);
    }
    return entries;
}

void addStroke(QJsonObject& style, const QPen& pen, double opacity, int decimals) {
    const double width = pen.widthF() > 0 ? pen.widthF() : 1;
    style["stroke"] = cssColour(pen.color(), opacity);
    style["stroke-width"] = briefNumber(width, decimals + 1);
    if (pen.isCosmetic()) {
        style["vector-effect"] = "non-scaling-stroke";
    }
    if (pen.capStyle() != Qt::FlatCap) {
        style["stroke-linecap"] = pen.capStyle() == Qt::RoundCap ? "round" : "square";
    }
    if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin) {
        style["stroke-linejoin"] = pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel";
    }
    QStringList dashes;
    for (const double length : pen.dashPattern()) {
        dashes += briefNumber(length * width, decimals + 1);
    }
    if (!dashes.isEmpty()) {
        style["stroke-dasharray"] = dashes.join(u' ');
    }
}

} // namespace

int SvgEngine::metric(PaintDeviceMetric metric) const {
    constexpr int dotsPerInch = 96;
    constexpr int side = 1 << 14;
    switch (metric) {
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return dotsPerInch;
    case PdmDepth:
        return 32;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return qRound(devicePixelRatioFScale());
    default:
        return side;
    }
}

void SvgEngine::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) {
    QPainterPath path;
    path.addPolygon(QList<QPointF>(points, points + count));
    path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    if (mode != PolylineMode) {
        path.closeSubpath();
    }
    addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
}

void SvgEngine::drawTextItem(const QPointF& baseline, const QTextItem& text) {
    const QFont font = text.font();
    const QJsonObject style{{"fill", cssColour(painter()->pen().color(), painter()->opacity())},
                            {"font-size", font.pixelSize()},
                            {"font-weight", font.bold() ? "bold" : "normal"},
                            {"class", font.styleHint() == QFont::Monospace ? "mono" : ""}};
    m_sink(QJsonArray{text.text(), std::round(text.width() * 10) / 10}, style,
           QTransform::fromTranslate(baseline.x(), baseline.y()) * painter()->combinedTransform());
}

void SvgEngine::addPath(const QPainterPath& path, const QBrush& brush) {
    if (path.isEmpty()) {
        return;
    }
    const QTransform transform = painter()->combinedTransform();
    const double opacity = painter()->opacity();
    // A tenth of a pixel is fine enough, at whatever scale the painter works.
    const double scale = std::max(1.0, std::sqrt(std::abs(transform.determinant())));
    const int decimals = 1 + qRound(std::log10(scale));
    // Coordinates are relative to the first point, so that equal shapes have equal data wherever they stand.
    const QPointF origin = path.elementAt(0);
    QJsonObject style{{"fill", brush.style() == Qt::NoBrush ? "none" : cssColour(brush.color(), opacity)}};
    if (brush.style() == Qt::LinearGradientPattern) {
        style["gradient"] =
            gradientOf(*static_cast<const QLinearGradient*>(brush.gradient()), origin, opacity);
    }
    if (brush.style() != Qt::NoBrush && path.fillRule() == Qt::OddEvenFill) {
        style["fill-rule"] = "evenodd";
    }
    if (const QPen pen = painter()->pen(); pen.style() != Qt::NoPen) {
        addStroke(style, pen, opacity, decimals);
    }
    m_sink(pathData(path, origin, decimals), style,
           QTransform::fromTranslate(origin.x(), origin.y()) * transform);
}

} // namespace triptych::ui
