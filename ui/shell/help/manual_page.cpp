#include "ui/shell/help/manual_page.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace triptych::ui {

namespace {

/// The rule of GitHub, where the same files are also read.
QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void styleBlock(const QTextBlock& block, const QPalette& palette, int em) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    // Each line of code is a block of its own.
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette.window());
        format.setNonBreakableLines(false);
    } else if (!cursor.currentTable()) {
        const double gap = block.textList() ? em / 4.0 : em * 2 / 3.0;
        format.setTopMargin(gap);
        format.setBottomMargin(gap);
    }
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.previous().isValid() ? em : 0);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOfHeading(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const QPalette& palette, int em) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(palette.mid());
    format.setCellSpacing(0);
    format.setCellPadding(em / 3.0);
    format.setTopMargin(em / 2.0);
    format.setBottomMargin(em / 2.0);
    table.setFormat(format);
}

} // namespace

ManualPage::ManualPage() {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
}

void ManualPage::showPage(const QUrl& address, const QString& markdown) {
    const int em = fontMetrics().height();
    QTextDocument& text = *document();
    text.setBaseUrl(address);
    text.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub | QTextDocument::MarkdownNoHTML});

    // One edit block, so that the page is laid out once.
    QTextCursor edit(&text);
    edit.beginEditBlock();
    text.setDocumentMargin(em);
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        styleBlock(block, palette(), em);
    }
    for (QTextFrame* frame : text.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table, palette(), em);
        }
    }
    edit.endEditBlock();

    moveCursor(QTextCursor::Start);
    scrollToAnchor(address.fragment());
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    QImage picture;
    if (type != QTextDocument::ImageResource || !picture.load(name.toLocalFile())) {
        return {};
    }
    const int width = std::min(picture.width(), viewport()->width() - 4 * fontMetrics().height());
    picture = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

} // namespace triptych::ui
