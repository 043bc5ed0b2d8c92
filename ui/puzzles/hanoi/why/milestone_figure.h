#pragma once

#include "core/hanoi/trace/milestones.h"
#include "ui/puzzles/hanoi/core_names.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/view/host.h"

#include <QCoreApplication>

namespace triptych::ui::hanoi {

/// The forced positions as a strip of pictures, with the moves between each two.
class MilestoneFigure final : public CardFigure {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::MilestoneFigure)

public:
    MilestoneFigure(Host& host, const Timeline& solution);

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    void paintBackdrop(QPainter& painter, const Canvas& canvas) const override;

    [[nodiscard]] int count() const { return static_cast<int>(m_milestones.size()); }
    [[nodiscard]] QRectF pictureOf(int index, const Canvas& canvas) const;
    /// The bar that joins a picture to the next.
    [[nodiscard]] QRectF stretchAfter(int index, const Canvas& canvas) const;
    [[nodiscard]] std::optional<int> pictureAt(QPointF point, const Canvas& canvas) const;

    Host& m_host;
    const Timeline& m_solution;
    std::vector<Milestone> m_milestones;
};

} // namespace triptych::ui::hanoi
