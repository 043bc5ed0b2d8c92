#include "ui/view/try_input.h"

#include "core/links/hint_goal.h"
#include "ui/puzzles/links/views/try_model.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

namespace {

struct DrawingRules {
    using Advice = HintGoal;

    static Advice advise(const LinksState& state, int step, const std::stop_token& stop) {
        return hintGoalFor(state.attempt.line().stateAt(step), state.best(), {.stop = stop});
    }

    static void follow(Timeline& line, const Advice& goal) {
        for (const Stroke& stroke : strokesTowards(line.finalState(), goal.paths)) {
            line.append(stroke);
        }
    }
};

class DrawingInput final : public TryInput<TryModel, DrawingRules> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::DrawingInput)

public:
    using TryInput::TryInput;

    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        std::optional<Edit> hover = model().trackHover(pointer, canvas);
        if (pointer.action == Pointer::Action::Press && model().hovered && state().isPlayable()) {
            const Cell cell = *model().hovered;
            model().cursor.hideAt(cell);
            if (model().pen && model().pen->stroke()) {
                return liftPen();
            }
            return pointer.button == Qt::RightButton ? rubOut(stepOf(moment), cell)
                                                     : takeHold(stepOf(moment), cell);
        }
        if (pointer.action == Pointer::Action::Drag && model().pen) {
            const Cell target = layoutOf(model().puzzle().size, canvas).nearestCell(pointer.position);
            if (target == model().cursor.cell()) {
                return Edit{};
            }
            model().cursor.hideAt(target);
            return movePen(target);
        }
        return pointer.action == Pointer::Action::Release && model().pen ? liftPen() : hover;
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
            return pen->drawing().isJoined(pen->pair()) ? liftPen() : moved;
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
                                           Moment moment) const override {
        const auto cell = model().cellAt(point, canvas);
        return cell && (model().pen || !model().pictureAt(stepOf(moment)).at(*cell).isEmpty())
                   ? Qt::PointingHandCursor
                   : Qt::ArrowCursor;
    }

private:
    [[nodiscard]] bool isFinished(int step) const override {
        return !state().isPlayable() || model().isBest(model().positionAt(step).drawing);
    }

    Edit takeHold(int step, Cell cell) {
        TryModel& own = model();
        own.pen = Pen::holdAt(own.timeline().stateAt(step), cell);
        if (own.startStep != step || (own.hint && !own.hint->extends())) {
            own.hint.reset();
        }
        own.startStep = step;
        return showPen(
            {own.pen ? QString()
                     : tr("A path starts at a letter. Take hold of one, or of a path already drawn.")});
    }

    Edit movePen(Cell target) {
        const std::optional<Refusal> refusal = model().pen->moveTo(target);
        model().hint.reset();
        QString rule;
        if (refusal == Refusal::OtherEnd) {
            rule = tr("A path never passes through another colour's end.");
        } else if (refusal == Refusal::OwnPath) {
            rule = tr("A path never uses a cell twice.");
        } else if (refusal) {
            rule = tr("A path stays on the board.");
        }
        return showPen({rule, Tone::Bad});
    }

    /// The pen is in the moving layer, so the cached board is kept through a drag.
    Edit showPen(const Announcement& announcement) {
        model().penChanged();
        return {.changes = Change::Text | Change::MovingLayer,
                .seekTo = model().startStep,
                .announcement = announcement};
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
        const std::optional<int> pair = model().positionAt(step).drawing.pairAt(cell);
        const Edit dropped = dropPen();
        const Path path = pair ? model().positionAt(step).drawing.paths()[*pair] : Path();
        return path.empty() ? dropped : draw(step, {*pair, {path.front()}}, tr("Rub out a path"));
    }

    [[nodiscard]] Edit draw(int step, const Stroke& stroke, const QString& name) const {
        return play(step, [&](Timeline& line) { line.append(stroke); }, name, Landing::Instant);
    }

    [[nodiscard]] Edit showHint(int step, const HintGoal& goal) override {
        const Drawing drawing = model().timeline().stateAt(step);
        const std::optional<Hint> hint = hintTowards(drawing, goal.paths);
        model().startStep = step;
        model().hint = hint ? std::optional(hint->move) : std::nullopt;
        if (goal.prospect == Prospect::MustChange) {
            return blame(drawing, goal);
        }
        if (goal.prospect == Prospect::Completable && hint) {
            return announcing(Words::reason(drawing, hint->move), Tone::Good);
        }
        const QString caveat = goal.prospect == Prospect::NoFullCover
                                   ? tr("This board has no full cover.")
                                   : tr("There was no time to tell whether this drawing can be completed.");
        if (!hint) {
            return announcing(caveat + u' ' + TryControls::nothingBetter().text);
        }
        const QString advice = hint->move.extends()
                                   ? tr("In the solver's best answer, %1 goes on to %2.")
                                   : tr("To follow the solver's best answer, take %1 back to %2.");
        return announcing(caveat + u' ' +
                          advice.arg(model().labelOf(hint->move.pair), Words::cell(hint->move.to)));
    }

    Edit blame(const Drawing& drawing, const HintGoal& goal) {
        const int pair = goal.mustChange.back();
        Cell back = drawing.paths()[pair].front();
        for (const auto& [changed, cells, tool] : strokesTowards(drawing, goal.paths)) {
            if (changed == pair && cells.size() == 1) {
                back = cells[0];
            }
        }
        model().hint = Move{pair, back, back};
        const QString verdict = goal.mustChange.size() == 1
                                    ? tr("No full cover keeps the path of %1 as it is.")
                                    : tr("No full cover keeps all of the paths %1.");
        return announcing(verdict.arg(model().labelsOf(goal.mustChange)) + u' ' +
                              tr("Take %1 back to %2.").arg(model().labelOf(pair), Words::cell(back)),
                          Tone::Warning);
    }
};

} // namespace

std::unique_ptr<InputHandler> makeTryInput(TryModel& model) {
    return std::make_unique<DrawingInput>(model);
}

} // namespace triptych::ui::links
