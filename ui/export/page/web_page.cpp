#include "ui/export/page/web_page.h"

#include "ui/common/files/reading.h"
#include "ui/common/wording/tr.h"
#include "ui/export/page/scene_recording.h"
#include "ui/export/rich_text.h"
#include "ui/export/slide.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace triptych::ui {

namespace {

/// With the text and the script, a page stays under 6 MB.
constexpr qsizetype mostRecordedBytes = 5'000'000;

QString pageResource(const QString& name) {
    return QString::fromStdString(readFile(":/page/" + name).value());
}

/// Fills each {{name}} in a single pass, so that nothing which is filled in is read as a name itself.
QString filledIn(const QString& pattern, const QMap<QString, QString>& values) {
    static const QRegularExpression slot(R"(\{\{(\w+)\}\})");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : slot.globalMatch(pattern)) {
        filled += pattern.sliced(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + pattern.sliced(copied);
}

QString paragraphOf(const QString& kind, const QString& text) {
    return text.isEmpty() ? text : "<p class=\"" + kind + "\">" + text.toHtmlEscaped() + "</p>\n";
}

QString htmlOfListing(const Listing& listing, const QString& languageId) {
    QString html = R"(<pre tabindex="0" data-language=")" + languageId + "\">";
    for (const ListingLine& line : listing.lines) {
        html += "<span data-markers=\"" + line.markers.join(u' ').toHtmlEscaped() + "\">" +
                line.text().chopped(line.comment.size()).toHtmlEscaped() + "<i>" +
                line.comment.toHtmlEscaped() + "</i>\n</span>";
    }
    return html + "</pre>\n";
}

/// An excerpt of a model program comes in every language, with a list to choose from.
QString htmlOfCode(const std::function<Listing(CodeLanguage)>& listingIn, bool hasEveryLanguage) {
    if (!hasEveryLanguage) {
        return "<div class=\"code\">" + htmlOfListing(listingIn({}), {}) + "</div>\n";
    }
    QString options;
    QString listings;
    for (const CodeLanguage language : codeLanguages) {
        options += "<option value=\"" + codeLanguageId(language) + "\">" +
                   codeLanguageName(language).toHtmlEscaped() + "</option>";
        listings += htmlOfListing(listingIn(language), codeLanguageId(language));
    }
    return R"(<div class="code"><select aria-label=")" + Tr::tr("Language of the code").toHtmlEscaped() +
           "\">" + options + "</select>\n" + listings + "<dl></dl></div>\n";
}

QString htmlOfCard(const LessonScene& card) {
    const auto listingIn = [&card](CodeLanguage language) { return card.code->listing(language); };
    return "<div class=\"card\">" + htmlOfMarkdown(card.text.text()) + "</div>\n" +
           (card.code ? htmlOfCode(listingIn, card.code->isExcerpt()) : QString());
}

QString htmlOfBoards(const SceneBoards& boards, SceneRecording::Steps steps) {
    const Session& session = boards.first();
    const QStringList thinned{
        {},
        Tr::tr("This scene has too many steps for a page, so it shows only its chapters."),
        Tr::tr("This scene has too many steps for a page, so it shows only some of them.")};
    const CodeTrace* code = session.view().code.get();
    const auto listingIn = [&](CodeLanguage language) {
        return modelExcerpt(session.kind().id(), language, code->excerpt());
    };
    return paragraphOf("thinned", thinned[static_cast<int>(steps)]) +
           "<div class=\"stage\"><div class=\"boards\"></div>\n" +
           (code ? htmlOfCode(listingIn, true) : QString()) + "</div>\n";
}

QString cssOf(const Theme& theme) {
    QString css = QStringLiteral("color-scheme: %1;").arg(theme.dark ? "dark" : "light");
    for (const auto& [name, colour] : {std::pair{"background", theme.background},
                                       {"surface", theme.surface},
                                       {"line", theme.line},
                                       {"text", theme.text},
                                       {"muted", theme.mutedText},
                                       {"accent", theme.accent},
                                       {"on-accent", theme.onAccent}}) {
        css += QStringLiteral(" --%1: %2;").arg(name, colour.name());
    }
    return ":root { " + css + " }\n" + pageResource("page.css");
}

/// What the scenes put into page.html.
struct PageContent {
    QString title;
    QString options;
    QString sections;
    /// One for each scene. A card's is null.
    QJsonArray recordings;

    void add(const LessonScene& scene, const QString& heading, const QString& body,
             const QJsonValue& recording) {
        recordings += recording;
        title = title.isEmpty() ? heading : title;
        options += "<option>" + QString::number(recordings.size()) + ". " +
                   (heading.isEmpty() ? scene.name() : heading).toHtmlEscaped() + "</option>";
        sections += "<section>\n<h2>" + heading.toHtmlEscaped() + "</h2>\n" +
                    paragraphOf("caption", scene.caption.text()) + body + "</section>\n";
    }
};

QByteArray htmlOfPage(const WebPage& page, const PageContent& content) {
    // Inside a script element, only "<" could end the data early.
    const QByteArray data =
        QJsonDocument(content.recordings).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    QMap<QString, QString> values{
        {"language", languageCode(currentLanguage())},
        {"title", content.title},
        {"code", codeLanguageId(page.code)},
        {"scenes", Tr::tr("Scenes")},
        {"previousScene", Tr::tr("Previous scene")},
        {"nextScene", Tr::tr("Next scene")},
        {"back", Tr::tr("Back")},
        {"next", Tr::tr("Next")},
        {"play", Tr::tr("Play")},
        {"pause", Tr::tr("Pause")},
        {"step", Tr::tr("Step")},
        {"reveal", Tr::tr("Show the answer")},
        {"needsScript", Tr::tr("The pictures need JavaScript. Open this file in a browser.")}};
    for (QString& text : values) {
        text = text.toHtmlEscaped();
    }
    values.insert({{"style", cssOf(page.theme)},
                   {"script", pageResource("page.js")},
                   {"options", content.options},
                   {"sections", content.sections},
                   {"data", QString::fromUtf8(data)}});
    return filledIn(pageResource("page.html"), values).toUtf8();
}

} // namespace

FileResult<void> writeMaterial(const WebPage& page, QIODevice& file, const Progress& progress) {
    PageContent content;
    qsizetype boardScenesLeft = std::ranges::count(page.lesson, false, &LessonScene::isCard);
    qsizetype bytesLeft = mostRecordedBytes;
    for (std::size_t index = 0; index < page.lesson.size() && progress.reach(index, page.lesson.size());
         ++index) {
        const LessonScene& scene = page.lesson[index];
        const QString title = scene.title.text();
        if (scene.isCard()) {
            content.add(scene, title, htmlOfCard(scene), {});
            continue;
        }
        const SceneBoards boards(scene, progress.stop);
        // Most scenes are small, so one may take up to twice its share of what is left.
        const qsizetype share = std::min(bytesLeft, 2 * bytesLeft / (boardScenesLeft-- + 1));
        SceneRecording recording = recordScene(boards, page.theme, share, progress.stop);
        recording.data["isQuestion"] = boards.first().mode() == Mode::Predict;
        recording.data["speed"] = scene.speed.value_or(0);
        bytesLeft -= recording.bytes;
        content.add(scene, title.isEmpty() ? titleOf(boards.first()) : title,
                    htmlOfBoards(boards, recording.steps), recording.data);
    }
    file.write(htmlOfPage(page, content));
    return {};
}

} // namespace triptych::ui
