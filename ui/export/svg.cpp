#include "ui/export/svg.h"

#include "ui/export/svg_engine.h"
#include "ui/paint/lettering.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace triptych::ui {

namespace {

/// XML has no way to write control characters.
QString fitForXml(QString text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.remove(forbidden);
}

QString attributeText(const QJsonValue& value) {
    return value.toVariant().toString();
}

/// Editors that know only SVG 1.1 take no opacity inside a colour.
void writeColour(QXmlStreamWriter& xml, const QString& name, const QString& opacityName,
                 const QString& colour) {
    constexpr int opaqueLength = 7;
    const bool isTranslucent = colour.startsWith(u'#') && colour.size() > opaqueLength;
    xml.writeAttribute(name, isTranslucent ? colour.first(opaqueLength) : colour);
    if (isTranslucent) {
        xml.writeAttribute(opacityName,
                           QString::number(colour.sliced(opaqueLength).toInt(nullptr, 16) / 255.0, 'g', 3));
    }
}

void writeGradient(QXmlStreamWriter& xml, const QString& id, QJsonArray entries) {
    xml.writeStartElement("linearGradient");
    xml.writeAttribute("id", id);
    xml.writeAttribute("gradientUnits", "userSpaceOnUse");
    for (const char* name : {"x1", "y1", "x2", "y2"}) {
        xml.writeAttribute(name, attributeText(entries.takeAt(0)));
    }
    while (!entries.isEmpty()) {
        xml.writeEmptyElement("stop");
        xml.writeAttribute("offset", attributeText(entries.takeAt(0)));
        writeColour(xml, "stop-color", "stop-opacity", entries.takeAt(0).toString());
    }
    xml.writeEndElement();
}

void writeShape(QXmlStreamWriter& xml, const QJsonValue& shape, QJsonObject style, const QTransform& place) {
    const bool monospaced = style.take("class") == "mono";
    xml.writeStartElement(shape.isString() ? "path" : "text");
    xml.writeAttribute("transform", QString::asprintf("matrix(%g %g %g %g %g %g)", place.m11(), place.m12(),
                                                      place.m21(), place.m22(), place.dx(), place.dy()));
    for (const QString name : {"fill", "stroke"}) {
        if (const QString colour = style.take(name).toString(); !colour.isEmpty()) {
            writeColour(xml, name, name + "-opacity", colour);
        }
    }
    for (const QString& name : style.keys()) {
        xml.writeAttribute(name, attributeText(style.value(name)));
    }
    if (shape.isString()) {
        xml.writeAttribute("d", shape.toString());
    } else {
        xml.writeAttribute("font-family", u'\'' + fontOf({.monospaced = monospaced}).families().join("', '") +
                                              (monospaced ? "', monospace" : "', sans-serif"));
        xml.writeAttribute("xml:space", "preserve");
        xml.writeCharacters(fitForXml(shape[0].toString()));
    }
    xml.writeEndElement();
}

} // namespace

QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("width", QString::number(size.width()));
    xml.writeAttribute("height", QString::number(size.height()));
    xml.writeAttribute("viewBox", QStringLiteral("0 0 %1 %2").arg(size.width()).arg(size.height()));
    xml.writeAttribute("style", "font-variant-ligatures: none");
    xml.writeTextElement("title", fitForXml(title));
    int gradients = 0;
    SvgEngine device([&](const QJsonValue& shape, QJsonObject style, const QTransform& place) {
        if (const QJsonValue gradient = style.take("gradient"); gradient.isArray()) {
            const QString id = "gradient" + QString::number(++gradients);
            writeGradient(xml, id, gradient.toArray());
            style["fill"] = "url(#" + id + u')';
        }
        writeShape(xml, shape, style, place);
    });
    {
        QPainter painter(&device);
        paint(painter);
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace triptych::ui
