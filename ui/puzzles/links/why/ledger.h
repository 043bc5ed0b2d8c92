#pragma once

#include "ui/puzzles/links/core_names.h"
#include "ui/view/surface.h"

#include <functional>
#include <vector>

namespace triptych::ui::links {

struct LedgerRow {
    QString label;
    QString value;
    /// From 0 to 1: a bar of that length lies under the row.
    std::optional<double> bar{};
    /// Set in bold, and in the accent colour unless it has a tone.
    bool stressed = false;
    Tone tone = Tone::Plain;
    /// A total: a line is ruled above it.
    bool ruled = false;
};

struct LedgerPage {
    QString title;
    std::vector<LedgerRow> rows;
};

/// A card of labelled numbers beside the board.
class Ledger : public Surface {
public:
    explicit Ledger(std::function<LedgerPage(int step)> pageAt) : m_pageAt(std::move(pageAt)) {}

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override;

private:
    std::function<LedgerPage(int step)> m_pageAt;
};

} // namespace triptych::ui::links
