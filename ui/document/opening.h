#pragma once

#include "ui/document/saved_work.h"

/// Turns whatever people bring, a `.triptych` file or any puzzle's text, into work that can be opened.
namespace triptych::ui {

/// `name` is that of the text's file, or empty.
[[nodiscard]] FileResult<SavedWork> workFromText(std::string_view bytes, const QString& name);
[[nodiscard]] FileResult<SavedWork> workFromFile(const QString& path);
[[nodiscard]] bool isSavedWorkPath(const QString& path);

struct CollectedPuzzle {
    int firstLine = 1;
    FileResult<Snapshot> snapshot;
};

/// The puzzles of a text that holds several, and otherwise none. A fault in one leaves the others readable.
[[nodiscard]] std::vector<CollectedPuzzle> collectionIn(std::string_view text, const QString& name);

[[nodiscard]] FileResult<StudentAnswer> answerFromFile(const QString& path);

} // namespace triptych::ui
