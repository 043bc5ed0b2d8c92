#pragma once

#include "core/links/trace/backtracking.h"
#include "ui/puzzles/links/paint/palette.h"
#include "ui/view/narration.h"

#include <QCoreApplication>

namespace triptych::ui::links {

/// The teaching search, in words.
class SearchWords {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchWords)

public:
    [[nodiscard]] static QString sentence(const links::SearchEvent& event, const Palette& palette);
    [[nodiscard]] static QString label(const links::SearchEvent& event, const Palette& palette);
    [[nodiscard]] static Headline headline(const links::Backtracking& search);
    [[nodiscard]] static QString nameOf(links::PruningRules rules);
};

} // namespace triptych::ui::links
