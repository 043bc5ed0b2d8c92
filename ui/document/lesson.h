#pragma once

#include "ui/document/snapshot.h"

#include <QMap>

#include <optional>
#include <vector>

namespace triptych::ui {

/// Plain text, in one language or several.
struct Caption {
    /// By language code. The empty code serves every language.
    QMap<QString, QString> texts;

    /// In the current language, or failing that in any.
    [[nodiscard]] QString text() const;
    /// Leaves the other languages of a translated caption as they are.
    void setText(const QString& text);

    friend bool operator==(const Caption&, const Caption&) = default;
};

struct LessonScene {
    Snapshot snapshot;
    /// The lesson goes on to this step before it moves to the next scene.
    std::optional<StepNumber> untilStep;
    Caption caption;

    friend bool operator==(const LessonScene&, const LessonScene&) = default;
};

using Lesson = std::vector<LessonScene>;

} // namespace triptych::ui
