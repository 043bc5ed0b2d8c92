#pragma once

#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/graph_layout.h"
#include "ui/view/host.h"

#include <QCoreApplication>

#include <functional>

namespace triptych::ui::hanoi {

/// The Sierpinski triangle of positions, with the shortest path and the person's own.
class GraphFigure final : public CardFigure {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GraphFigure)

public:
    using Walk = std::vector<StateGraph::Visit>;

    /// `choose` is given the node that the person clicks or enters.
    GraphFigure(Host& host, const Attempt& attempt, std::function<void(int)> choose);

    [[nodiscard]] const StateGraph& graph() const { return m_graph; }
    /// The path that is highlighted, and that the transport moves along.
    void showWay(const Timeline& way) { m_way = m_graph.walkOf(way); }
    [[nodiscard]] GraphLayout layoutIn(const Canvas& canvas) const;

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    void paintBackdrop(QPainter& painter, const Canvas& canvas) const override;
    void paintEdges(QPainter& painter, const Theme& theme, const GraphLayout& layout) const;
    void paintNodes(QPainter& painter, const Canvas& canvas, const GraphLayout& layout) const;
    void paintKey(QPainter& painter, const Canvas& canvas, const GraphLayout& layout) const;
    void paintPreview(QPainter& painter, const Canvas& canvas, const GraphLayout& layout, int node) const;

    [[nodiscard]] Walk::const_iterator visitAt(StepNumber step) const;

    Host& m_host;
    std::function<void(int)> m_choose;
    std::vector<Colour> m_colours;
    StateGraph m_graph;
    Walk m_way;
    Walk m_ownWay;
    std::optional<int> m_hovered;
    std::optional<int> m_cursor;
};

} // namespace triptych::ui::hanoi
