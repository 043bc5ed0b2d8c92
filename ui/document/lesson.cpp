#include "ui/document/lesson.h"

#include "ui/common/wording/tr.h"
#include "ui/puzzles/registry.h"

#include <algorithm>
#include <ranges>

namespace triptych::ui {

namespace {

/// Leaves out the paragraphs before the first lit line and after the last.
void trimToLitParagraphs(std::vector<ListingLine>& lines) {
    const auto isLit = [](const ListingLine& line) { return !line.markers.isEmpty(); };
    const auto isBlank = [](const ListingLine& line) { return line.text().trimmed().isEmpty(); };
    if (std::ranges::any_of(lines, isLit)) {
        const auto backwards = lines | std::views::reverse;
        lines.erase(std::ranges::find_if(std::ranges::find_if(backwards, isLit).base(), lines.end(), isBlank),
                    lines.end());
        const auto firstLit = std::make_reverse_iterator(std::ranges::find_if(lines, isLit));
        lines.erase(lines.begin(), std::ranges::find_if(firstLit, lines.rend(), isBlank).base());
    }
}

} // namespace

QString Caption::text() const {
    return texts.isEmpty() ? QString() : texts.value(languageCode(currentLanguage()), texts.first());
}

QString Caption::textIn(Language language) const {
    return texts.value(languageCode(language), language == currentLanguage() ? texts.value({}) : QString());
}

void Caption::setText(const QString& text, Language language) {
    const bool isTranslated = texts.size() > (texts.contains({}) ? 1 : 0);
    const QString code = isTranslated || language != currentLanguage() ? languageCode(language) : QString();
    if (!code.isEmpty() && !isTranslated && texts.contains({})) {
        texts.insert(languageCode(currentLanguage()), texts.take({}));
    }
    if (text.isEmpty()) {
        texts.remove(code);
    } else {
        texts.insert(code, text);
    }
}

Listing SceneCode::listing(CodeLanguage preferred) const {
    Listing whole{language};
    if (isExcerpt()) {
        whole = modelExcerpt(puzzle, preferred, excerpt);
    } else {
        for (QString& line : text.split(u'\n')) {
            whole.lines.push_back({line.remove(u'\r').replace(u'\t', "    ")});
        }
    }
    int number = 0;
    for (ListingLine& line : whole.lines) {
        const bool isLit = litLines.contains(++number) ||
                           std::ranges::find_first_of(line.markers, litMarkers) != line.markers.end();
        line.markers = isLit ? QStringList{litMarker} : QStringList();
    }
    if (isExcerpt()) {
        trimToLitParagraphs(whole.lines);
    }
    return whole;
}

SceneCode SceneCode::asOwnText(CodeLanguage preferred) const {
    if (!isExcerpt()) {
        return *this;
    }
    const Listing shown = listing(preferred);
    SceneCode own{.language = shown.language};
    QStringList lines;
    for (const ListingLine& line : shown.lines) {
        lines += line.text();
        if (!line.markers.isEmpty()) {
            own.litLines += static_cast<int>(lines.size());
        }
    }
    own.text = lines.join(u'\n');
    return own;
}

QString LessonScene::name() const {
    for (const Caption* words : {&title, &caption}) {
        if (const QString said = words->text().simplified(); !said.isEmpty()) {
            return said;
        }
    }
    if (!isCard()) {
        return snapshot.kind->title();
    }
    return code ? Tr::tr("Code") : Tr::tr("Text");
}

Snapshot firstSnapshotOf(const Lesson& lesson) {
    const auto board = std::ranges::find(lesson, false, &LessonScene::isCard);
    const PuzzleKind& first = *puzzleKinds().front();
    return board == lesson.end() ? snapshotOf(first, first.examples().front()) : board->snapshot;
}

} // namespace triptych::ui
