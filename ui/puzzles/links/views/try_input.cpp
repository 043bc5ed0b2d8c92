#include "ui/view/try_input.h"

#include "core/links/hint.h"
#include "core/links/scoring.h"
#include "ui/puzzles/links/views/try_model.h"

#include <algorithm>

namespace triptych::ui::links {

namespace {

struct DrawingRules {
    struct Advice {
        ReasonedHint hint;
        /// The answer to finish with.
        std::vector<Path> goal;
    };

    static Advice advise(const LinksState& state, int step, const std::stop_token& stop) {
        return adviseWith(Patience::UntilTimeLimit, state, step, stop);
    }

    static Advice adviseWith(Patience patience, const LinksState& state, int step,
                             const std::stop_token& stop) {
        const Timeline& line = state.attempt.line();
        const ReasonedHint hint = reasonedHint(line, step, state.best(), {.stop = stop}, patience);
        return {hint,
                hint.cover ? scoreAnswer(line.puzzle(), *hint.cover).paths : state.bestDrawing().paths()};
    }

    static void follow(Timeline& line, const Advice& advice) {
        for (const Stroke& stroke : strokesTowards(line.finalState(), advice.goal)) {
            line.append(stroke);
        }
    }
};

class DrawingInput final : public TryInput<TryModel, DrawingRules> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::DrawingInput)

public:
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        constexpr double edgeReach = 0.18;
        std::optional<Edit> hover = model().trackHover(pointer, canvas);
        if (pointer.isPress() && model().hovered && state().isPlayable()) {
            m_tappedEdge = model().edgeAt(pointer.position, canvas, edgeReach);
            return press(stepOf(moment), *model().hovered, pointer.button);
        }
        if (pointer.isDrag() && model().pen) {
            const Cell target = layoutOf(model().puzzle().size, canvas).nearestCell(pointer.position);
            if (target == model().cursor.cell()) {
                return Edit{};
            }
            m_tappedEdge.reset();
            model().cursor.hideAt(target);
            return movePen(target);
        }
        if (pointer.isRelease() && model().pen) {
            return m_tappedEdge && canCross(model().startStep, *m_tappedEdge)
                       ? cross(model().startStep, *m_tappedEdge)
                       : liftPen();
        }
        return hover;
    }

    std::optional<Edit> handleKey(const Key& key, Moment moment) override {
        if (!state().isPlayable()) {
            return std::nullopt;
        }
        const GridSize size = model().puzzle().size;
        const std::optional<Pen>& pen = model().pen;
        CellCursor& cursor = model().cursor;
        const auto arrow = key.arrow();
        if (arrow && pen) {
            const Edit moved = movePen(pen->tip() + *arrow);
            cursor.showAt(pen->tip(), size);
            return pen->pair() != nobody && pen->drawing().isJoined(pen->pair()) ? liftPen() : moved;
        }
        if (arrow && key.shift) {
            cursor.showAt(cursor.cell(), size);
            const Wall edge = Wall::at(cursor.cell(), sideTowards({}, *arrow));
            return canCross(stepOf(moment), edge) ? cross(stepOf(moment), edge) : Edit{};
        }
        if (arrow) {
            cursor.showAt(cursor.cell() + *arrow, size);
            return Edit{};
        }
        if (key.confirms() && (cursor.isShown() || key.code != Qt::Key_Space)) {
            cursor.showAt(cursor.cell(), size);
            return pen ? liftPen() : takeHold(stepOf(moment), cursor.cell());
        }
        if (key.removes()) {
            return rubOut(stepOf(moment), cursor.cell());
        }
        return key.code == Qt::Key_Escape && pen ? dropPen() : model().selectByKey(key);
    }

    void cancelGesture() override { dropPen(); }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment /*moment*/) const override {
        const auto cell = model().cellAt(point, canvas);
        return cell && model().puzzle().isPlayable(*cell) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

private:
    [[nodiscard]] bool isFinished(int step) const override {
        return !state().isPlayable() || model().isBest(model().positionAt(step).drawing);
    }

    Edit press(int step, Cell cell, Qt::MouseButton button) {
        model().cursor.hideAt(cell);
        // A stroke begun with the keys is finished first.
        if (model().pen && model().pen->stroke()) {
            return liftPen();
        }
        if (button != Qt::RightButton) {
            return takeHold(step, cell);
        }
        return m_tappedEdge && canCross(step, *m_tappedEdge) ? cross(step, *m_tappedEdge)
                                                             : rubOut(step, cell);
    }

    Edit takeHold(int step, Cell cell) {
        TryModel& own = model();
        own.pen = Pen::startAt(own.timeline().stateAt(step), cell);
        if (own.hint && (own.startStep != step || own.hint->earlierBoard())) {
            own.hint.reset();
        }
        own.startStep = step;
        return showPen(own.pen ? std::nullopt : std::optional(Refusal::Blocked));
    }

    Edit movePen(Cell target) {
        model().hint.reset();
        return showPen(model().pen->moveTo(target));
    }

    static QString ruleAgainst(Refusal refusal) {
        switch (refusal) {
        case Refusal::OtherEnd:
            return tr("A path never passes through another colour's end.");
        case Refusal::OwnPath:
            return tr("A path never uses a cell twice.");
        case Refusal::Blocked:
            return tr("A path never enters a blocked cell.");
        case Refusal::Wall:
            return tr("A path never crosses a wall.");
        case Refusal::Branch:
            return tr("A path never branches.");
        default:
            return tr("A path stays on the board.");
        }
    }

    /// The pen is in the moving layer, so the cached board is kept through a drag.
    Edit showPen(std::optional<Refusal> refusal) {
        model().penChanged();
        return {.changes = Change::Text | Change::MovingLayer,
                .seekTo = model().startStep,
                .announcement = Announcement{refusal ? ruleAgainst(*refusal) : QString(), Tone::Bad}};
    }

    Edit liftPen() {
        const std::optional<Stroke> stroke = model().pen->stroke();
        const Edit dropped = dropPen();
        return stroke ? draw(model().startStep, *stroke, tr("Draw a path")) : dropped;
    }

    Edit dropPen() {
        model().pen.reset();
        model().penChanged();
        return {.changes = Change::Text | Change::MovingLayer};
    }

    Edit rubOut(int step, Cell cell) {
        const Drawing drawing = model().timeline().stateAt(step);
        Edit dropped = dropPen();
        const Path* piece = drawing.pieceAt(cell);
        const std::optional<int> pair = drawing.pairAt(cell);
        if (piece && (!pair || piece != &drawing.paths()[*pair])) {
            return draw(step, {nobody, *piece, Tool::Eraser}, tr("Rub out a path"));
        }
        if (pair && !drawing.paths()[*pair].empty()) {
            return draw(step, {*pair, {drawing.paths()[*pair].front()}}, tr("Rub out a path"));
        }
        return dropped;
    }

    static Stroke crossOn(Wall edge) {
        return {nobody, {edge.cell, neighbour(edge.cell, edge.side)}, Tool::Cross};
    }

    [[nodiscard]] bool canCross(int step, Wall edge) const {
        return model().puzzle().canLink(edge.cell, edge.side) &&
               !model().timeline().stateAt(step).refusalOf(crossOn(edge).moveAt(0));
    }

    Edit cross(int step, Wall edge) {
        dropPen();
        return draw(step, crossOn(edge), tr("Mark an edge"));
    }

    [[nodiscard]] Edit draw(int step, const Stroke& stroke, const QString& name) const {
        return play(step, [&](Timeline& line) { line.append(stroke); }, name, Landing::Instant);
    }

    /// The first press answers quickly. If that leaves only a suspicion, the second searches for longer.
    [[nodiscard]] Edit askForHint(int step) override {
        if (!model().hasHintAt(step)) {
            return ask(step, std::bind_front(DrawingRules::adviseWith, Patience::Brief),
                       &DrawingInput::showHint);
        }
        return model().hint->isSuspicion() && !model().hint->showsReason()
                   ? ask(step, DrawingRules::advise, &DrawingInput::showHintWithReason)
                   : continueHint();
    }

    [[nodiscard]] Edit showHintWithReason(int step, const Advice& advice) {
        const Edit shown = showHint(step, advice);
        return model().hint ? continueHint() : shown;
    }

    [[nodiscard]] Edit showHint(int step, const Advice& advice) override {
        if (advice.hint.strokes.empty()) {
            model().hint.reset();
            return {.announcement = TryControls::nothingBetter()};
        }
        model().startStep = step;
        model().hint.emplace(advice.hint, model().draft(), model().timeline().stateAt(step));
        return {.announcement = model().hint->announcement()};
    }

    Edit continueHint() {
        dropPen();
        HintDisplay& hint = *model().hint;
        if (!hint.showsReason()) {
            hint.showReason();
            return {.changes = Change::MovingLayer, .announcement = hint.announcement()};
        }
        const auto append = [&](Timeline& line) {
            for (const Stroke& stroke : hint.strokes()) {
                line.append(stroke);
            }
        };
        Edit edit = play(model().startStep, append, tr("Follow a hint"),
                         hint.earlierBoard() ? Landing::Instant : Landing::Animated);
        model().hint.reset();
        return edit;
    }

    /// The edge under a press that has not left its cell. A tap there marks it as unused, which needs no
    /// second button.
    std::optional<Wall> m_tappedEdge;
};

} // namespace

PuzzleView withTryInput(PuzzleView view) {
    return withParts<TryModel, DrawingInput>(std::move(view));
}

} // namespace triptych::ui::links
