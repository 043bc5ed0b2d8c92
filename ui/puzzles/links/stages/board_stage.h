#pragma once

#include "ui/puzzles/links/paint/board_painter.h"
#include "ui/puzzles/links/workbench.h"

#include <QCoreApplication>

#include <array>

namespace triptych::ui::links {

/// What every view of the grid shares: it paints a picture a step, repainting only the cells that differ,
/// lifts the path that is hovered or clicked, and stands idle while the board is half made.
class BoardStage : public Stage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::BoardStage)

public:
    explicit BoardStage(LinksWorkbench& workbench) : m_workbench(workbench) {}

    void refresh() final;
    [[nodiscard]] StepNumber length() const final;
    [[nodiscard]] QString sentence(StepNumber step) const override;

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const final;
    bool updateSettled(QPainter& painter, const Canvas& canvas, StepNumber from, StepNumber to) const final;
    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;

    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] QString toolTipAt(QPointF point, const Canvas& canvas) const override;

protected:
    virtual void reload() {}
    // These are asked only while the board is playable.
    [[nodiscard]] virtual int stepCount() const = 0;
    [[nodiscard]] virtual QString describeStep(int step) const = 0;
    [[nodiscard]] virtual Picture makePicture(int step) const = 0;
    virtual void paintMarks(const BoardPainter& board, int step, double fraction) const = 0;

    [[nodiscard]] LinksWorkbench& workbench() const { return m_workbench; }
    [[nodiscard]] Host& host() const { return m_workbench.host(); }
    [[nodiscard]] const Draft& draft() const { return m_workbench.draft(); }
    [[nodiscard]] const Puzzle& puzzle() const { return m_workbench.puzzle(); }
    [[nodiscard]] const QString& labelOf(int pair) const { return m_workbench.palette().labelOf(pair); }
    [[nodiscard]] int currentStep() const { return static_cast<int>(host().moment().step); }
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point, const Canvas& canvas) const;
    [[nodiscard]] std::optional<Cell> hoveredCell() const { return m_hovered; }

    /// The two latest pictures are kept; the reference is good until two more are made.
    [[nodiscard]] const Picture& pictureAt(int step) const;
    /// Call when the pictures have changed for a reason of the stage's own.
    void showChanges();
    void trackHover(const Pointer& pointer, const Canvas& canvas);
    /// The pair to show above the rest, and whether the rest fades.
    [[nodiscard]] virtual std::pair<int, bool> liftedPair(int step, const Canvas& canvas) const;
    /// Chequered if parity forbids a full cover.
    [[nodiscard]] Look lookOfProof() const;
    /// Marks why there is no full cover, if that is proved.
    void paintProof(const BoardPainter& board) const;

private:
    void selectPair(int pair);

    struct KeptPicture {
        int step = 0;
        std::optional<Picture> picture;
    };

    LinksWorkbench& m_workbench;
    mutable std::array<KeptPicture, 2> m_pictures;
    mutable std::size_t m_latest = 0;
    std::optional<Cell> m_hovered;
    int m_selected = nobody;
};

} // namespace triptych::ui::links
