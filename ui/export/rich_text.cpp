#include "ui/export/rich_text.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace triptych::ui {

namespace {

QString inElement(const QString& tag, const QString& html) {
    return u'<' + tag + u'>' + html + "</" + tag + u'>';
}

QString htmlOfWords(const QTextBlock& block) {
    QString html;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        const QTextCharFormat format = piece.fragment().charFormat();
        QString words = piece.fragment().text().remove(QChar::ObjectReplacementCharacter).toHtmlEscaped();
        words = format.fontFixedPitch() ? inElement("code", words) : words;
        words = format.fontItalic() || format.fontUnderline() ? inElement("em", words) : words;
        html += format.fontWeight() > QFont::Normal ? inElement("strong", words) : words;
    }
    return html;
}

QString tagOfList(const QTextList& list) {
    return list.format().style() == QTextListFormat::ListDecimal ? "ol" : "ul";
}

} // namespace

QString htmlOfMarkdown(const QString& markdown) {
    // The stars of 2*n*m are not emphasis. Between backticks they are safe already.
    static const QRegularExpression timesSign(R"(`[^`]*`(*SKIP)(*FAIL)|(?<=\w)\*(?=\w))");
    QTextDocument document;
    document.setMarkdown(QString(markdown).replace(timesSign, "\\*"),
                         {QTextDocument::MarkdownDialectCommonMark | QTextDocument::MarkdownNoHTML});
    QString html;
    QList<const QTextList*> openLists;
    const auto closeListsDownTo = [&](const QTextList* kept) {
        const int depth = kept ? kept->format().indent() : 0;
        while (!openLists.isEmpty() && openLists.last() != kept &&
               openLists.last()->format().indent() >= depth) {
            html += "</" + tagOfList(*openLists.takeLast()) + u'>';
        }
    };
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QTextList* list = block.textList();
        closeListsDownTo(list);
        if (list && !openLists.contains(list)) {
            openLists += list;
            html += u'<' + tagOfList(*list) + u'>';
        }
        const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        const QString prose = block.blockFormat().headingLevel() > 0 ? "h3" : "p";
        const QString paragraph = isCode ? "pre" : prose;
        html += block.text().isEmpty() ? QString() : inElement(list ? "li" : paragraph, htmlOfWords(block));
    }
    closeListsDownTo(nullptr);
    return html;
}

} // namespace triptych::ui
