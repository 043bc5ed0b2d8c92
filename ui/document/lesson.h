#pragma once

#include "ui/common/programs/listing.h"
#include "ui/common/wording/language.h"
#include "ui/document/snapshot.h"

#include <QMap>

#include <optional>
#include <vector>

namespace triptych::ui {

/// A teacher's text, in one language or several.
struct Caption {
    /// By language code. The empty code serves every language.
    QMap<QString, QString> texts{};

    /// In the current language, or failing that in any.
    [[nodiscard]] QString text() const;
    /// With no fallback. An untranslated text counts as being in the current language.
    [[nodiscard]] QString textIn(Language language) const;
    /// Leaves the other languages as they are.
    void setText(const QString& text, Language language = currentLanguage());

    friend bool operator==(const Caption&, const Caption&) = default;
};

/// A listing with some lines lit: the teacher's own text, or else an excerpt of a model program.
struct SceneCode {
    static constexpr QLatin1String litMarker{"lit"};

    QString text{};
    CodeLanguage language = CodeLanguage::Pseudocode;
    /// Counted from 1.
    QList<int> litLines{};

    /// An excerpt follows the reader's choice of language, so its lit lines are named by their markers.
    /// Only the paragraphs around them are shown.
    QString puzzle{};
    QString excerpt{};
    QStringList litMarkers{};

    [[nodiscard]] bool isExcerpt() const { return !puzzle.isEmpty(); }
    /// Its lit lines have `litMarker`. `preferred` is the language of an excerpt.
    [[nodiscard]] Listing listing(CodeLanguage preferred) const;
    /// The same lines as a text of the teacher's own, which can be edited.
    [[nodiscard]] SceneCode asOwnText(CodeLanguage preferred) const;

    friend bool operator==(const SceneCode&, const SceneCode&) = default;
};

/// A board, or two side by side; or a card, which has words or code in their place.
struct LessonScene {
    /// Empty for a card. Its step is the scene's first.
    Snapshot snapshot{};
    /// The lesson goes on to this step before it moves to the next scene.
    std::optional<StepNumber> untilStep{};
    Caption caption{};
    Caption title{};
    /// For the teacher alone. Neither a presentation nor an export shows them.
    Caption notes{};
    /// In steps per second. A scene that has one plays on a single press.
    std::optional<double> speed{};
    std::optional<Snapshot> beside{};
    /// A card's words, in Markdown.
    Caption text{};
    std::optional<SceneCode> code{};

    [[nodiscard]] bool isCard() const { return snapshot.kind == nullptr; }
    /// For lists: its title, or else its caption, or else what it shows.
    [[nodiscard]] QString name() const;

    friend bool operator==(const LessonScene&, const LessonScene&) = default;
};

using Lesson = std::vector<LessonScene>;

/// The lesson's first board, or for a lesson of cards alone the first example.
[[nodiscard]] Snapshot firstSnapshotOf(const Lesson& lesson);

} // namespace triptych::ui
