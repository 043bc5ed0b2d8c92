#pragma once

#include "core/hanoi/trace/recursion.h"
#include "ui/puzzles/hanoi/core_names.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/view/host.h"

#include <QCoreApplication>

#include <map>

namespace triptych::ui::hanoi {

/// The call stack, and under it the call tree. Only open calls are expanded, so 64 disks take a few hundred
/// rows. Calls open while they run, unless the person has opened or closed them.
class CallTreeFigure final : public CardFigure {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::CallTreeFigure)

public:
    CallTreeFigure(Host& host, const Recursion& recursion) : m_host(host), m_recursion(recursion) {}

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    struct Row {
        Recursion::Frame frame;
        int depth = 0;
        bool open = false;
    };

    /// The rows in sight at one step, and where they lie.
    struct Page {
        StepNumber step = 0;
        std::vector<Row> rows;
        int current = 0;
        int first = 0;
        int shown = 0;
        int shallowest = 0;
        double textSize = 0;
        double rowHeight = 0;
        double indent = 0;
        QRectF stack;
        QRectF tree;

        [[nodiscard]] QRectF boxOf(int row) const;
        [[nodiscard]] QRectF handleOf(int row) const;
        [[nodiscard]] std::optional<int> rowAt(QPointF point) const;
    };

    /// What the person has scrolled to or pointed at. It holds until the step changes.
    struct Browsing {
        StepNumber step = -1;
        std::optional<int> firstRow{};
        std::optional<int> cursor{};
    };

    void addRows(std::vector<Row>& rows, const Recursion::Frame& frame, int depth, StepNumber step) const;
    [[nodiscard]] Page rowsAt(StepNumber step) const;
    [[nodiscard]] Page pageAt(StepNumber step, const Canvas& canvas) const;
    void paintStack(QPainter& painter, const Theme& theme, const Page& page) const;
    void paintRow(QPainter& painter, const Theme& theme, const Page& page, int index) const;

    Host& m_host;
    const Recursion& m_recursion;
    /// By the step that enters the call.
    std::map<StepNumber, bool> m_openedByHand;
    Browsing m_browsing;
};

} // namespace triptych::ui::hanoi
