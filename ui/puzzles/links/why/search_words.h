#pragma once

#include "core/links/trace/backtracking.h"
#include "ui/puzzles/links/why/event_model.h"

#include <QCoreApplication>

namespace triptych::ui::links {

/// The teaching search, in words.
class SearchWords {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchWords)

public:
    [[nodiscard]] static EventWords of(const SearchEvent& event, const Palette& palette);
    /// The rule that ends a branch, in a word or two.
    [[nodiscard]] static QString verdict(links::SearchEventKind kind);
    /// How the whole search ends.
    [[nodiscard]] static QString result(const links::Backtracking& search);
    [[nodiscard]] static QString nameOf(links::PruningRules rules);
};

} // namespace triptych::ui::links
