#pragma once

#include <QString>

namespace triptych::ui {

/// Markdown as HTML that has only paragraphs, headings, lists, emphasis and code. All else, such as a link,
/// a picture or a tag, stays text, so the result is safe in a page and loads nothing.
///
/// `QTextDocument` counts every list from 1. So one that starts elsewhere has its numbers as text, and the
/// class "own-numbers", for which a style sheet must turn the markers off.
[[nodiscard]] QString htmlOfMarkdown(const QString& markdown);

} // namespace triptych::ui
