#pragma once

#include "ui/shell/panel/step_rows.h"
#include "ui/view/puzzle_state.h"

#include <QAbstractScrollArea>

#include <optional>

namespace triptych::ui {

class WindowModel;

/// Every step of the timeline, following the player. An item view could not count to 3⁶⁴.
class StepList : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit StepList(WindowModel& model);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    [[nodiscard]] StepRows rows() const;
    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] int rowsInView() const;
    [[nodiscard]] StepNumber lastTopRow() const;
    [[nodiscard]] std::optional<StepRows::Row> rowAt(int y) const;
    void paintRow(QPainter& painter, const QRectF& box, StepRows::Row row, double numberWidth) const;
    [[nodiscard]] QString headingText(int heading) const;
    void followVariations();
    void updateRow(StepNumber row);
    void setTopRow(StepNumber topRow);
    void scrollTo(StepNumber topRow);
    void followPlayer();

    WindowModel& m_model;
    /// Ordered by the step at which they branch off. Where there are any, they take the place of the
    /// chapters.
    std::vector<Variation> m_variations;
    std::vector<StepNumber> m_variationPlaces;
    StepNumber m_topRow = 0;
    StepNumber m_currentRow = 0;
    bool m_movingScrollBar = false;
};

} // namespace triptych::ui
