#include "ui/export/card_layout.h"

#include "ui/export/rich_text.h"
#include "ui/paint/lettering.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>

namespace triptych::ui {

CardLayout::CardLayout(const LessonScene& card, CodeLanguage preferred, QSizeF room, TypeScale type) {
    const QString title = card.title.text().toHtmlEscaped();
    const QString html =
        (title.isEmpty() ? title : "<p class=title>" + title + "</p>") + htmlOfMarkdown(card.text.text());
    const Listing listing = card.code ? card.code->listing(preferred) : Listing();
    m_words->setDocumentMargin(0);
    for (const double size : {type.title(), type.large(), type.body, type.caption()}) {
        const auto pixels = [size](double share) { return QString::number(qRound(size * share)); };
        m_words->setDefaultFont(fontOf({.size = size}));
        m_words->setIndentWidth(size * 1.6);
        m_words->setDefaultStyleSheet(
            QStringLiteral(
                "pre { margin: 0 } p, li, h3 { margin-top: 0; margin-bottom: %1px } ul, ol { margin-top: 0; margin-bottom: %1px } "
                ".title { font-size: %2px; font-weight: bold } code { font-family: '%3' } "
                ".own-numbers ul { list-style-type: disc } .own-numbers ol { list-style-type: decimal } "
                "ol.own-numbers { list-style-type: none } .own-numbers > li { text-indent: -%4px }")
                .arg(pixels(0.55), pixels(10.0 / 7), fontOf({.monospaced = true}).families().join("', '"),
                     pixels(1.15)));
        m_words->setHtml(html);
        m_words->setTextWidth(room.width());
        m_code = ListingLayout(listing, room.width(), size);
        if (height() <= room.height() && ListingLayout::naturalWidth(listing, size) <= room.width()) {
            break;
        }
    }
}

QRectF CardLayout::litBounds() const {
    return m_code.boundsOf(SceneCode::litMarker).translated(0, codeTop());
}

void CardLayout::paint(QPainter& painter, const Theme& theme) const {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme.text);
    painter.save();
    m_words->documentLayout()->draw(&painter, context);
    painter.translate(0, codeTop());
    m_code.paint(painter, {0, 0, m_words->textWidth(), m_code.height()}, SceneCode::litMarker, theme);
    painter.restore();
}

double CardLayout::codeTop() const {
    return m_words->isEmpty()
               ? 0
               : std::ceil(m_words->size().height() + m_words->defaultFont().pixelSize() / 2.0);
}

void paintCard(QPainter& painter, const Canvas& canvas, const LessonScene& card, CodeLanguage preferred) {
    const QRectF room = canvas.area;
    const CardLayout layout(card, preferred, room.size(), canvas.type());
    const double scale = std::min(1.0, room.height() / std::max(1.0, layout.height()));
    painter.save();
    painter.translate(room.left(), room.center().y() - scale * layout.height() / 2);
    painter.scale(scale, scale);
    layout.paint(painter, canvas.theme);
    painter.restore();
}

} // namespace triptych::ui
