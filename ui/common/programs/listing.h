#pragma once

#include "ui/common/programs/code_language.h"

#include <QStringList>

#include <vector>

/// The model programs in resources/programs. Their comments hold these markers, which readers never see:
///
///     @vi TEXT       the comment in Vietnamese; in pseudocode, the whole line
///     @line NAME     names the line, for `CodeTrace::linesOf`
///     @begin NAME    and `@end NAME`: a piece of the excerpt that a view shows
namespace triptych::ui {

struct ListingLine {
    /// With its indentation.
    QString code{};
    /// With its `//` or `#`.
    QString comment{};
    QStringList markers{};

    [[nodiscard]] QString text() const;

    friend bool operator==(const ListingLine&, const ListingLine&) = default;
};

struct Listing {
    CodeLanguage language = CodeLanguage::Pseudocode;
    std::vector<ListingLine> lines{};

    friend bool operator==(const Listing&, const Listing&) = default;
};

/// In the interface's language. An empty `excerpt` asks for all of it.
[[nodiscard]] Listing readListing(const QString& source, CodeLanguage language, const QString& excerpt = {});

/// Gives the pseudocode where the program in that language has no such excerpt.
[[nodiscard]] Listing modelExcerpt(const QString& puzzle, CodeLanguage language, const QString& excerpt);
/// The whole program, ready to compile. Empty if the puzzle has none.
[[nodiscard]] QString modelProgram(const QString& puzzle, CodeLanguage language);

} // namespace triptych::ui
