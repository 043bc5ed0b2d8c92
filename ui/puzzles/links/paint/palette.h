#pragma once

#include "core/links/drawing.h"
#include "ui/paint/stamps.h"
#include "ui/puzzles/links/core_names.h"

#include <QStringList>

namespace triptych::ui::links {

/// The label and the colour of each pair, and then of each lone end. At first a colour follows from its
/// label, so it stays the same through edits.
class Palette {
public:
    Palette() = default;
    explicit Palette(const links::Draft& draft);

    /// Exchanges colours until no two paths that touch in the drawing look alike, or no exchange helps.
    /// Pairs whose letter names a colour keep it.
    void separateNeighbours(const links::Drawing& drawing);

    [[nodiscard]] const QString& labelOf(int pair) const { return m_labels[pair]; }
    /// Grey for `nobody`.
    [[nodiscard]] QColor colourOf(int pair, const Theme& theme) const;
    [[nodiscard]] static QColor colourOfLabel(const QString& label, const Theme& theme);

    /// Good for as long as the labels are.
    [[nodiscard]] Stamps& stamps() const { return m_stamps; }

private:
    QStringList m_labels;
    std::vector<QColor> m_colours;
    mutable Stamps m_stamps;
};

} // namespace triptych::ui::links
