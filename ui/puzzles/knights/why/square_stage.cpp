#include "ui/puzzles/knights/why/square_stage.h"

#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/why/riding_controls.h"
#include "ui/puzzles/knights/words.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::knights {

void SquareStage::refresh() {
    const Settings& settings = workbench().settings();
    const std::optional<Gathering> best = solve(start(), settings.riding).gathering;
    m_fewest = best ? best->moves : 0;
    m_meeting = settings.square.value_or(best ? best->meeting : puzzle().king);
    m_plan = Plan(start(), {.gathering = gatherAt(start(), m_meeting, settings.riding)});
    m_sum.show(start(), m_meeting, gathering(), settings.riding);
}

std::optional<Headline> SquareStage::headline(StepNumber /*step*/) const {
    if (!gathering()) {
        return Headline{tr("They cannot meet at %1").arg(nameOf(m_meeting)), {}, Tone::Bad};
    }
    const int extra = gathering()->moves - m_fewest;
    QString detail = ridingNote(workbench());
    if (detail.isEmpty()) {
        detail = extra == 0 ? tr("No square is cheaper.")
                            : tr("That is %1 more than on the best square.").arg(formatCount(extra));
    }
    return Headline{Words::result(gathering()->moves, m_meeting), detail};
}

Controls SquareStage::controls() {
    Settings& settings = workbench().settings();
    Controls controls = ridingControls(settings, [this, &settings] { choose(settings.square); });
    controls.insert(controls.begin(),
                    {"square", tr("Meeting square"),
                     tr("Type a square such as B5, or nothing for the best, and press Enter"),
                     Entry{nameOf(m_meeting), [this](const QString& name) { chooseNamed(name); }}});
    return controls;
}

QString SquareStage::sentence(StepNumber step) const {
    if (step > 0) {
        return PlayStage::sentence(step);
    }
    return gathering() ? Words::sum(*gathering()) : whyUnreachable();
}

QStringList SquareStage::pseudocode() const {
    return {tr("each knight takes its fewest jumps"), tr("the king takes the cheapest of:"),
            "  " + tr("walk all the way"), "  " + tr("meet a knight, then ride")};
}

int SquareStage::litLine(StepNumber step) const {
    if (step == 0) {
        return -1;
    }
    const auto move = timeline().moveAt(static_cast<int>(step) - 1);
    const auto& ride = gathering()->ride;
    if (move.gait == Gait::Jump) {
        return ride && ride->carrier == move.knight ? 3 : 0;
    }
    return ride ? 3 : 2;
}

QString SquareStage::whyUnreachable() const {
    const DistanceTable reach = jumpsFrom(puzzle().size, m_meeting);
    const Cell knight =
        *std::ranges::find_if(puzzle().knights, [&](Cell square) { return !reach.reaches(square); });
    return tr("The knight on %1 can never reach %2.").arg(nameOf(knight), nameOf(m_meeting));
}

void SquareStage::choose(std::optional<Cell> square) {
    workbench().settings().square = square;
    refresh();
    host().announce({}, Tone::Plain);
    host().seek(0);
}

void SquareStage::chooseNamed(const QString& name) {
    const std::optional<Cell> square = squareNamed(name, puzzle().size);
    if (square || name.trimmed().isEmpty()) {
        choose(square);
        return;
    }
    const Cell last = puzzle().size.cellAt(puzzle().size.area() - 1);
    host().announce(tr("Type a square from A1 to %1.").arg(nameOf(last)), Tone::Warning);
}

void SquareStage::paintStill(const BoardPainter& board, StepNumber step) const {
    PlayStage::paintStill(board, step);
    if (!gathering()) {
        paintFrame(board, m_meeting, board.theme().bad);
    }
}

void SquareStage::paintInMotion(const BoardPainter& board, Moment moment) const {
    paintCursor(board);
    PlayStage::paintInMotion(board, moment);
}

bool SquareStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    const std::optional<Cell> pressed = trackPointer(pointer, canvas);
    if (pressed) {
        choose(pressed);
    }
    return pressed.has_value();
}

bool SquareStage::handleKey(const Key& key) {
    if (!key.shift || !key.arrow()) {
        return false;
    }
    choose(stepped(m_meeting, *key.arrow()));
    return true;
}

Qt::CursorShape SquareStage::cursorAt(QPointF point, const Canvas& canvas) const {
    return squareAt(point, canvas) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

} // namespace triptych::ui::knights
