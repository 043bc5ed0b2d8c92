#pragma once

#include "ui/puzzles/hanoi/core_names.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/view/host.h"

#include <QCoreApplication>

namespace triptych::ui::hanoi {

/// Moves against disks on a log scale, for the puzzle's colouring and the four plain ones. Step n is n disks.
class GrowthFigure final : public CardFigure {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GrowthFigure)

public:
    GrowthFigure(Host& host, const Puzzle& puzzle);

    /// For the puzzle's own `disks` smallest disks.
    [[nodiscard]] StepNumber movesFor(int disks) const { return disks == 0 ? 0 : m_own[disks - 1]; }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;

private:
    /// The moves for one disk, for two, and so on.
    using Curve = std::vector<StepNumber>;

    struct Chart {
        QRectF plot;
        QRectF key;
        double textSize = 0;
        int disks = 0;
        int decades = 0;

        [[nodiscard]] double xOf(double diskCount) const;
        [[nodiscard]] double yOf(StepNumber moves) const;
        [[nodiscard]] QPointF pointOf(const Curve& curve, int diskCount) const;
        [[nodiscard]] QRectF keyRow(int row) const;
    };

    [[nodiscard]] Chart chartIn(const Canvas& canvas) const;
    void paintBackdrop(QPainter& painter, const Canvas& canvas) const override;
    void paintAxes(QPainter& painter, const Theme& theme, const Chart& chart) const;
    void paintLandmarks(QPainter& painter, const Theme& theme, const Chart& chart) const;

    Host& m_host;
    Curve m_own;
    /// In the order of `allColours`.
    std::vector<Curve> m_plain;
};

} // namespace triptych::ui::hanoi
