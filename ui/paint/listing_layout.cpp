#include "ui/paint/listing_layout.h"

#include "ui/paint/lettering.h"

#include <QPainter>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

/// In letters, on each side.
constexpr int listingMargin = 1;

Lettering codeLettering(double size) {
    return {.size = size, .monospaced = true};
}

/// Matches what is set in the accent colour: the words that give a program its shape.
const QRegularExpression& keywordsOf(CodeLanguage language) {
    const auto anyOf = [](QString words) {
        return QRegularExpression("\\b(" + words.replace(u' ', u'|') + ")\\b",
                                  QRegularExpression::UseUnicodePropertiesOption);
    };
    static const std::array patterns{
        QRegularExpression(
            R"(^\s*\K(function|if|else if|else|otherwise|for each|for|while|repeat|return|read|print)"
            R"(|hàm|nếu không|nếu|ngược lại|với mỗi|với|khi|lặp|trả về|đọc|in)(?=[\s:]|$))"),
        anyOf(
            "auto bool break char const continue double else false for if int long return struct true void while"),
        anyOf(
            "and array begin break const continue div do downto else end exit false for function if mod not of "
            "or procedure repeat then to true until var while"),
        anyOf(
            "and break continue def elif else False for global if import in is None not or return True while")};
    return patterns.at(static_cast<int>(language));
}

int leadingSpaces(const QString& text) {
    return static_cast<int>(std::ranges::find_if(text, [](QChar c) { return c != u' '; }) - text.begin());
}

/// The last place up to `columns` that splits no index such as `f[n - 1]`, or else the last space.
qsizetype lastBreak(QStringView text, int columns) {
    for (int at = columns; at > columns / 2; --at) {
        const bool isGap = text[at] == u' ' || text.sliced(at - 1).startsWith(u"].");
        if (isGap && text.first(at).count(u'[') == text.first(at).count(u']')) {
            return at;
        }
    }
    return text.lastIndexOf(u' ', columns);
}

/// Breaks at spaces where it can. The rows after the first are indented by `hanging` more.
QStringList wrapped(QString text, int columns, int hanging) {
    const int indent = std::min(leadingSpaces(text) + hanging, columns / 2);
    QStringList rows;
    while (text.size() > columns) {
        const qsizetype space = lastBreak(text, columns);
        const qsizetype cut = space > std::max(indent, leadingSpaces(text)) ? space : columns;
        rows += text.first(cut);
        text = QString(indent, u' ') + text.sliced(cut).trimmed();
    }
    return rows << text;
}

} // namespace

ListingLayout::ListingLayout(Listing listing, double width, double textSize)
    : m_listing(std::move(listing)),
      m_font(fontOf(codeLettering(textSize))),
      m_width(width),
      m_rowHeight(std::round(textSize * 1.42)) {
    constexpr int fewestColumns = 12;
    const int columns = static_cast<int>(width / widthOf("m", codeLettering(textSize))) - 2 * listingMargin;
    for (int line = 0; line < std::ssize(m_listing.lines); ++line) {
        addRows(line, std::max(columns, fewestColumns));
    }
}

double ListingLayout::naturalWidth(const Listing& listing, double textSize) {
    qsizetype longest = 0;
    for (const ListingLine& line : listing.lines) {
        longest = std::max(longest, line.code.size());
    }
    return widthOf("m", codeLettering(textSize)) * (static_cast<double>(longest) + 2 * listingMargin + 0.5);
}

int ListingLayout::lineAt(double y) const {
    return y >= 0 && y < height() ? m_rows[static_cast<int>(y / m_rowHeight)].line : -1;
}

QRectF ListingLayout::boundsOf(const QString& marker) const {
    QRectF bounds;
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        if (isLit(m_rows[row], marker)) {
            bounds |= boxOf(row);
        }
    }
    return bounds;
}

void ListingLayout::paint(QPainter& painter, const QRectF& visible, const QString& litMarker,
                          const Theme& theme) const {
    const QFontMetricsF metrics(m_font);
    const QPointF toBaseline(listingMargin * metrics.horizontalAdvance(u'm'),
                             std::round((m_rowHeight + metrics.ascent() - metrics.descent()) / 2));
    painter.setFont(m_font);
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        const QRectF box = boxOf(row);
        if (box.top() < visible.top() || box.bottom() > visible.bottom()) {
            continue;
        }
        if (isLit(m_rows[row], litMarker)) {
            painter.fillRect(box, mixed(theme.surface, theme.accent, theme.dark ? 0.3 : 0.18));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(toBaseline.x() / 2, m_rowHeight)), theme.accent);
        }
        paintText(painter, m_rows[row], box.topLeft() + toBaseline, theme);
    }
}

void ListingLayout::addRows(int line, int columns) {
    const ListingLine& source = m_listing.lines[line];
    if (const QString text = source.text(); text.size() <= columns) {
        m_rows.push_back({line, text.chopped(source.comment.size()), source.comment});
        return;
    }
    // A comment that does not fit beside its code goes above it.
    if (!source.comment.isEmpty()) {
        const QString indent(leadingSpaces(source.code), u' ');
        const auto afterSign = static_cast<int>(source.comment.indexOf(u' ')) + 1;
        for (const QString& piece : wrapped(indent + source.comment, columns, afterSign)) {
            m_rows.push_back({.line = line, .comment = piece});
        }
    }
    if (!source.code.trimmed().isEmpty()) {
        for (const QString& piece : wrapped(source.code, columns, 4)) {
            m_rows.push_back({line, piece});
        }
    }
}

void ListingLayout::paintText(QPainter& painter, const Row& row, QPointF baseline, const Theme& theme) const {
    const QFontMetricsF metrics(m_font);
    const auto write = [&](const QString& text, const QColor& ink) {
        // SVG drops spaces at the start of a text, so they are stepped over.
        const double indent = leadingSpaces(text) * metrics.horizontalAdvance(u' ');
        if (const QString words = text.trimmed(); !words.isEmpty()) {
            painter.setPen(ink);
            painter.drawText(baseline + QPointF(indent, 0), words);
        }
        baseline.rx() += metrics.horizontalAdvance(text);
    };
    qsizetype written = 0;
    for (const QRegularExpressionMatch& keyword : keywordsOf(m_listing.language).globalMatch(row.code)) {
        write(row.code.sliced(written, keyword.capturedStart() - written), theme.text);
        write(keyword.captured(), mixed(theme.accent, theme.text, 0.15));
        written = keyword.capturedEnd();
    }
    write(row.code.sliced(written), theme.text);
    write(row.comment, theme.mutedText);
}

bool ListingLayout::isLit(const Row& row, const QString& marker) const {
    return !row.code.isEmpty() && m_listing.lines[row.line].markers.contains(marker);
}

QRectF ListingLayout::boxOf(int row) const {
    return {0, row * m_rowHeight, m_width, m_rowHeight};
}

} // namespace triptych::ui
