#include "ui/puzzles/hanoi/why/graph_layout.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace triptych::ui::hanoi {

GraphLayout::GraphLayout(const StateGraph& graph, const QRectF& room, double smallestText)
    : m_graph(graph),
      m_labelRadius(smallestText *
                    (0.15 + 0.33 * static_cast<double>(graph.nodes().front().position.size()))) {
    constexpr double heightBySide = std::numbers::sqrt3 / 2;
    const double side = std::max(1.0, std::min(room.width(), room.height() / heightBySide));
    const QPointF half(side / 2, side * heightBySide / 2);
    m_corners = {room.center() + QPointF(-half.x(), half.y()), room.center() - QPointF(0, half.y()),
                 room.center() + half};
    m_edgeLength = side / graph.side();
}

double GraphLayout::nodeRadius() const {
    return labelsNodes() ? std::max(m_labelRadius, std::min(m_edgeLength * 0.27, 34.0)) : m_edgeLength * 0.15;
}

QPointF GraphLayout::pointOf(int node) const {
    QPointF sum;
    for (const Peg peg : allPegs) {
        sum += m_corners[peg] * m_graph.nodes()[node].weights[peg];
    }
    return sum / m_graph.side();
}

std::optional<int> GraphLayout::nodeAt(QPointF point) const {
    std::optional<int> nearest;
    double reach = std::clamp(m_edgeLength * 0.5, 8.0, 40.0);
    for (int node = 0; node < std::ssize(m_graph.nodes()); ++node) {
        if (const double away = QLineF(point, pointOf(node)).length(); away < reach) {
            reach = away;
            nearest = node;
        }
    }
    return nearest;
}

int GraphLayout::nodeBeside(int node, Cell direction) const {
    int best = node;
    double least = std::numeric_limits<double>::infinity();
    for (int other = 0; other < std::ssize(m_graph.nodes()); ++other) {
        const QPointF offset = (pointOf(other) - pointOf(node)) / m_edgeLength;
        const double along = offset.x() * direction.column + offset.y() * direction.row;
        const double across = std::abs(offset.x() * direction.row + offset.y() * direction.column);
        if (along > 0.1 && along + 2 * across < least) {
            least = along + 2 * across;
            best = other;
        }
    }
    return best;
}

} // namespace triptych::ui::hanoi
