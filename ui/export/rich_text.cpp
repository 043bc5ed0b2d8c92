#include "ui/export/rich_text.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace triptych::ui {

namespace {

/// Qt 6.4 drops a list's numbers as it reads Markdown. So each is first copied into the text of its item,
/// after a private-use character. This matches such a copy.
const QRegularExpression& copiedNumber() {
    static const QRegularExpression copy(R"(\x{E000}(\d+) ?)");
    return copy;
}

QString withNumbersCopied(QString markdown) {
    // An item that opens with a block, such as another list, would be spoilt by text in front of that.
    static const QRegularExpression itemStart(
        R"((?m)^([ \t>]*(?:[-*+] +)*(\d+)[.)][ \t]+)(?![\s>]|#+ |```|[-*+] |\d+[.)] ))");
    return markdown.replace(itemStart, "\\1\uE000\\2 ");
}

/// As in Markdown, the items count on from the number of the first.
int numberOfItem(const QTextList& list, const QTextBlock& item) {
    const QRegularExpressionMatch first = copiedNumber().match(list.item(0).text());
    return (first.hasMatch() ? first.captured(1).toInt() : 1) + list.itemNumber(item);
}

QString inElement(const QString& tag, const QString& html) {
    return u'<' + tag + u'>' + html + "</" + tag + u'>';
}

QString htmlOfWords(const QTextBlock& block) {
    QString html;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        const QTextCharFormat format = piece.fragment().charFormat();
        QString words = piece.fragment()
                            .text()
                            .remove(QChar::ObjectReplacementCharacter)
                            .remove(copiedNumber())
                            .toHtmlEscaped();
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
    document.setMarkdown(withNumbersCopied(markdown).replace(timesSign, "\\*"),
                         {QTextDocument::MarkdownDialectCommonMark | QTextDocument::MarkdownNoHTML});
    QString html;
    QList<const QTextList*> openLists;
    QHash<const QTextList*, bool> hasOwnNumbers;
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
            hasOwnNumbers[list] = tagOfList(*list) == u"ol" && numberOfItem(*list, block) != 1;
            html += hasOwnNumbers[list] ? "<ol class=\"own-numbers\">" : u'<' + tagOfList(*list) + u'>';
        }
        const QString number =
            hasOwnNumbers.value(list) ? QString::number(numberOfItem(*list, block)) + ". " : "";
        const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        const QString prose = block.blockFormat().headingLevel() > 0 ? "h3" : "p";
        const QString paragraph = isCode ? "pre" : prose;
        html += block.text().isEmpty() ? QString()
                                       : inElement(list ? "li" : paragraph, number + htmlOfWords(block));
    }
    closeListsDownTo(nullptr);
    return html;
}

} // namespace triptych::ui
