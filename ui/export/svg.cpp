#include "ui/export/svg.h"

#ifdef QT_SVG_LIB

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace triptych::ui {

namespace {

QString generateSvg(QSize size, const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(QRect(QPoint(), size));
    {
        QPainter painter(&generator);
        paint(painter);
    }
    return QString::fromUtf8(buffer.data());
}

/// Whether the generator escapes a title depends on Qt's version, and it gives sizes only in millimetres.
void rewriteHead(QString& svg, QSize size, const QString& title) {
    svg.remove(QRegularExpression("<desc>[^<]*</desc>\n|<title>[^<]*</title>\n"));
    const qsizetype root = svg.indexOf("<svg");
    svg.insert(svg.indexOf(u'>', root) + 1, "\n<title>" + title.toHtmlEscaped() + "</title>");
    svg.insert(root + 4, QString(R"( width="%1" height="%2")").arg(size.width()).arg(size.height()));
}

/// A browser that does not know a font's name would set the text in serifs.
void addFallbackFonts(QString& svg) {
    svg.replace(QRegularExpression(R"re(font-family="([^"]*Mono)")re"), R"(font-family="'\1', monospace")");
    svg.replace(QRegularExpression(R"re(font-family="([^"']*)")re"),
                R"(font-family="'\1', 'DejaVu Sans', Verdana, sans-serif")");
}

} // namespace

bool canWriteSvg() {
    return true;
}

QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint) {
    // The generator escapes quotes and brackets in text, so the patterns here can only match its own markup.
    QString svg = generateSvg(size, paint);
    // It opens a group at every change of pen or brush, and most of them stay empty.
    svg.remove(QRegularExpression(R"(<g [^>]*>\s*</g>\s*)"));
    rewriteHead(svg, size, title);
    addFallbackFonts(svg);
    // XML has no way to write these characters.
    svg.remove(QRegularExpression(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])"));
    return svg.toUtf8();
}

} // namespace triptych::ui

#else

namespace triptych::ui {

bool canWriteSvg() {
    return false;
}

QByteArray svgOf(QSize /*size*/, const QString& /*title*/, const std::function<void(QPainter&)>& /*paint*/) {
    qFatal("This build has no Qt Svg.");
}

} // namespace triptych::ui

#endif
