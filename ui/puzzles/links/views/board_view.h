#pragma once

#include "ui/puzzles/links/paint/board_painter.h"
#include "ui/puzzles/links/state.h"
#include "ui/view/cell_cursor.h"
#include "ui/view/puzzle_view.h"

#include <array>

/// What every view of the grid shares. Each step has a picture, and only the cells that differ are painted
/// again. The path that is hovered or clicked is lifted. A half-made board has no steps.
namespace triptych::ui::links {

[[nodiscard]] inline int stepOf(Moment moment) {
    return static_cast<int>(moment.shownStep());
}

class BoardModel : public BasicViewModel<LinksState> {
public:
    std::optional<Cell> hovered;
    /// The pair that is shown alone.
    int selected = nobody;
    CellCursor cursor;

    [[nodiscard]] const Draft& draft() const { return *state().board; }
    [[nodiscard]] const Puzzle& puzzle() const { return state().puzzle(); }
    [[nodiscard]] int pairCount() const { return static_cast<int>(puzzle().pairs.size()); }
    [[nodiscard]] const Palette& palette() const { return m_palette; }
    [[nodiscard]] const QString& labelOf(int pair) const { return m_palette.labelOf(pair); }
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point, const Canvas& canvas) const;

    /// The edge between two playable cells that the point is nearest to, if it is within that share of a
    /// cell.
    [[nodiscard]] std::optional<Wall> edgeAt(QPointF point, const Canvas& canvas, double reach) const;

    [[nodiscard]] int length() const { return state().isPlayable() ? stepCount() : 0; }
    /// The length, if the board is playable.
    [[nodiscard]] virtual int stepCount() const = 0;
    /// The two latest pictures are kept, so the reference is good until two more are made.
    [[nodiscard]] const Picture& pictureAt(int step) const;
    /// Call when the pictures have changed but the state has not. Returns the edit that shows them.
    Edit picturesChanged();

    /// Returns an edit only for a `Hover` that reaches another cell.
    std::optional<Edit> trackHover(const Pointer& pointer, const Canvas& canvas);
    /// Handles the keys that choose `selected`.
    std::optional<Edit> selectByKey(const Key& key);

protected:
    virtual Job reload(StateChanges /*changes*/) { return {}; }
    /// Asked only while the board is playable.
    [[nodiscard]] virtual Picture makePicture(int step) const = 0;
    [[nodiscard]] virtual bool coloursFollowSolution() const { return true; }
    /// Chequered if parity forbids a full cover.
    [[nodiscard]] Look lookOfProof() const;

private:
    struct KeptPicture {
        int step = 0;
        std::optional<Picture> picture;
    };

    [[nodiscard]] Job refresh(StateChanges changes) final;

    Palette m_palette;
    mutable std::array<KeptPicture, 2> m_pictures;
    mutable std::size_t m_latest = 0;
};

class BoardNarration : public NarrationOf<BoardModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::BoardNarration)

public:
    [[nodiscard]] StepNumber length() const final { return model().length(); }
    [[nodiscard]] QString sentence(StepNumber step) const final;
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const final {
        return state().isPlayable() ? headlineAt(static_cast<int>(step)) : std::nullopt;
    }

private:
    // These are asked only while the board is playable.
    [[nodiscard]] virtual QString describeStep(int step) const = 0;
    [[nodiscard]] virtual std::optional<Headline> headlineAt(int /*step*/) const { return {}; }
};

class BoardViewPainter : public PainterOf<BoardModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::BoardViewPainter)

public:
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const final;
    bool updateSettled(QPainter& painter, const Canvas& canvas, StepNumber from, StepNumber to) const final;
    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;

    [[nodiscard]] QString toolTipAt(QPointF point, const Canvas& canvas, Moment moment) const override;
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override;
    [[nodiscard]] std::optional<QRectF> rectOf(Cell place, const Canvas& canvas,
                                               Moment moment) const override;

protected:
    [[nodiscard]] BoardPainter boardOn(QPainter& painter, const Canvas& canvas) const;
    /// Asked only while the board is playable.
    virtual void paintMarks(const BoardPainter& board, int step, double fraction) const = 0;
    /// What is on show. Where it differs from the step's picture, it is painted in the moving layer.
    [[nodiscard]] virtual const Picture& livePicture(int step) const { return model().pictureAt(step); }
    /// The pair to show above the rest: the one that the person points at, or else `pairInFocus`.
    [[nodiscard]] virtual int liftedPair(int step, const Canvas& canvas) const;
    [[nodiscard]] virtual int pairInFocus(int /*step*/) const { return nobody; }
    /// Marks why there is no full cover, if that is proved.
    void paintProof(const BoardPainter& board) const;
};

class BoardInput : public InputOf<BoardModel> {
public:
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override;
    std::optional<Edit> handleKey(const Key& key, Moment /*moment*/) override {
        return model().selectByKey(key);
    }
};

} // namespace triptych::ui::links
