#pragma once

#include "core/common/grid.h"
#include "core/hanoi/trace/state_graph.h"
#include "ui/puzzles/hanoi/core_names.h"

#include <QRectF>

namespace triptych::ui::hanoi {

/// The state graph as an equilateral triangle in a room. The towers on pegs 1, 2 and 3 are its corners,
/// clockwise from the bottom left, like the pegs themselves in their triangle.
class GraphLayout {
public:
    GraphLayout(const StateGraph& graph, const QRectF& room, double smallestText = 0);

    [[nodiscard]] QPointF corner(Peg peg) const { return m_corners[peg]; }
    [[nodiscard]] QPointF pointOf(int node) const;
    [[nodiscard]] double edgeLength() const { return m_edgeLength; }
    /// Whether a node has room for its disks' pegs, in text of at least `smallestText`.
    [[nodiscard]] bool labelsNodes() const { return m_labelRadius <= m_edgeLength * 0.38; }
    [[nodiscard]] double nodeRadius() const;

    [[nodiscard]] std::optional<int> nodeAt(QPointF point) const;
    /// The nearest node in the direction of an arrow key, or `node` itself if there is none.
    [[nodiscard]] int nodeBeside(int node, Cell direction) const;

private:
    const StateGraph& m_graph;
    std::array<QPointF, pegCount> m_corners;
    double m_edgeLength;
    double m_labelRadius;
};

} // namespace triptych::ui::hanoi
