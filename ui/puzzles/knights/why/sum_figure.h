#pragma once

#include "core/knights/gathering.h"
#include "ui/paint/stamps.h"
#include "ui/puzzles/knights/core_names.h"
#include "ui/puzzles/knights/why/card_writer.h"

#include <QCoreApplication>

namespace triptych::ui::knights {

/// A gathering's cost item by item: each knight's jumps, the ways of bringing the king, and the total.
class SumFigure {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SumFigure)

public:
    /// `gathering` is null if some knight cannot reach `meeting`.
    SumFigure(const Position& start, Cell meeting, const Gathering* gathering, Riding riding);

    void paint(QPainter& painter, const Canvas& canvas) const;

private:
    struct Item {
        /// Nothing for the king on foot.
        std::optional<int> knight;
        Cell square;
        int moves = 0;
    };

    /// Paints as many items as fit in `rows`.
    void paintItems(QPainter& painter, const Canvas& canvas, CardWriter& card, const std::vector<Item>& items,
                    int rows) const;
    void paintIcon(QPainter& painter, const Canvas& canvas, const QRectF& room, const Item& item) const;

    Cell m_meeting;
    std::vector<Item> m_jumps;
    /// Cheapest first, beginning with the one taken. Empty if the pieces cannot meet here.
    std::vector<Item> m_kingsWays;
    int m_total = 0;
    mutable Stamps m_stamps;
};

} // namespace triptych::ui::knights
