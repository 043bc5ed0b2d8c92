#include "ui/common/programs/listing.h"

#include "ui/common/wording/language.h"

#include <QFile>
#include <QRegularExpression>

namespace triptych::ui {

namespace {

/// One line of a source, with its markers taken out.
struct MarkedLine {
    ListingLine line;
    QStringList begins{};
    QStringList ends{};
};

QString indentationOf(const QString& line) {
    static const QRegularExpression spaces("^ *");
    return spaces.match(line).captured();
}

QStringList takeMarkers(QString& comment, const QString& kind) {
    const QRegularExpression marker("\\s*@" + kind + " (\\S+)");
    QStringList names;
    for (const QRegularExpressionMatch& match : marker.globalMatch(comment)) {
        names += match.captured(1);
    }
    comment.remove(marker);
    return names;
}

MarkedLine readMarkedLine(const QString& text, CodeLanguage language) {
    // A comment starts a line or follows a space, which keeps it apart from a quoted '#'.
    static const QRegularExpression afterSlashes(R"(^( *|.*?\S(?= )) *(//)(.*)$)");
    static const QRegularExpression afterHash(R"(^( *|.*?\S(?= )) *(#)(.*)$)");
    const bool usesSlashes = language == CodeLanguage::Cpp || language == CodeLanguage::Pascal;
    const QRegularExpressionMatch match = (usesSlashes ? afterSlashes : afterHash).match(text);
    if (!match.hasMatch()) {
        return {{text}};
    }
    QString comment = match.captured(3);
    MarkedLine marked{{match.captured(1)}};
    if (comment.contains(u'@')) {
        marked.line.markers = takeMarkers(comment, "line");
        marked.begins = takeMarkers(comment, "begin");
        marked.ends = takeMarkers(comment, "end");
    }
    const QString vietnamese = comment.section("@vi ", 1).trimmed();
    comment = comment.section("@vi ", 0, 0).trimmed();
    if (currentLanguage() == Language::Vietnamese && !vietnamese.isEmpty()) {
        if (language == CodeLanguage::Pseudocode && !marked.line.code.trimmed().isEmpty()) {
            marked.line.code = indentationOf(text) + vietnamese;
            comment.clear();
        } else {
            comment = vietnamese;
        }
    }
    if (!comment.isEmpty()) {
        marked.line.comment = match.captured(2) + ' ' + comment;
    }
    return marked;
}

QString modelSource(const QString& puzzle, CodeLanguage language) {
    const QString name = language == CodeLanguage::Pseudocode ? "pseudocode" : "program";
    QFile file(":/programs/" + puzzle + '/' + name + '.' + codeFileSuffix(language));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

QString ListingLine::text() const {
    return comment.isEmpty() || code.trimmed().isEmpty() ? code + comment : code + "  " + comment;
}

Listing readListing(const QString& source, CodeLanguage language, const QString& excerpt) {
    Listing listing{language};
    bool inside = excerpt.isEmpty();
    for (const QString& text : source.trimmed().split(u'\n')) {
        const MarkedLine marked = readMarkedLine(text, language);
        if (marked.begins.contains(excerpt)) {
            inside = true;
            if (!listing.lines.empty() && !listing.lines.back().text().isEmpty()) {
                listing.lines.emplace_back();
            }
        } else if (marked.ends.contains(excerpt)) {
            inside = false;
        } else if (inside && marked.begins.isEmpty() && marked.ends.isEmpty()) {
            listing.lines.push_back(marked.line);
        }
    }
    return listing;
}

Listing modelExcerpt(const QString& puzzle, CodeLanguage language, const QString& excerpt) {
    const Listing listing = readListing(modelSource(puzzle, language), language, excerpt);
    return listing.lines.empty()
               ? readListing(modelSource(puzzle, CodeLanguage::Pseudocode), CodeLanguage::Pseudocode, excerpt)
               : listing;
}

QString modelProgram(const QString& puzzle, CodeLanguage language) {
    const QString source = modelSource(puzzle, language);
    QString program;
    for (const ListingLine& line : readListing(source, language).lines) {
        program += line.text() + '\n';
    }
    return source.isEmpty() ? QString() : program;
}

} // namespace triptych::ui
