#include "core/common/limits.h"
#include "core/hanoi/editing.h"
#include "ui/common/collect.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/views/board_view.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/pointing.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

std::optional<Colour> colourTypedAs(const Key& key) {
    // A colour's value is its letter.
    for (const Colour colour : allColours) {
        if (key.code - Qt::Key_A == static_cast<int>(colour) - 'a') {
            return colour;
        }
    }
    return std::nullopt;
}

/// If no option applies, `chosen` is one past the last, and `other` is added to stand for that.
Choice choiceOrOther(QStringList options, int chosen, const QString& other,
                     const std::function<Edit(int)>& choose) {
    const qsizetype count = options.size();
    if (chosen == count) {
        options << other;
    }
    return {options, chosen, [count, choose](int index) { return index < count ? choose(index) : Edit{}; }};
}

/// `Puzzle::start` or `Puzzle::goal`.
using PuzzleEnd = Position Puzzle::*;

struct EditModel final : BoardModel {
    struct Grip {
        int disk = 0;
        Peg from = 0;
        /// Once the disk has left its peg, letting go is not a click.
        bool moved = false;
    };

    /// Which position the board shows.
    PuzzleEnd arranging = &Puzzle::start;
    std::optional<int> chosen;
    std::optional<int> hovered;
    std::optional<Grip> grip;

    [[nodiscard]] const Position& arranged() const { return puzzle().*arranging; }
    [[nodiscard]] Backdrop::Options backdropOptions() const override {
        return {.listed = Backdrop::Listed::EveryColour};
    }

    Job refresh(StateChanges /*changes*/) override {
        const int largest = state().disks() - 1;
        if (chosen > largest) {
            chosen = largest;
        }
        if (hovered > largest) {
            hovered.reset();
        }
        if (grip && grip->disk > largest) {
            grip.reset();
        }
        return {};
    }
};

class EditNarration final : public NarrationOf<EditModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::EditNarration)

public:
    [[nodiscard]] StepNumber length() const override { return 0; }
    [[nodiscard]] QString sentence(StepNumber /*step*/) const override {
        return model().arranging == &Puzzle::start
                   ? Words::assignment(model().puzzle())
                   : tr("The board shows the goal. Drag each disk to the peg where it should end.");
    }
};

class EditPainter final : public BoardPainter<EditModel> {
public:
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override {
        return model().chosen
                   ? std::optional(model().layoutIn(canvas).diskIn(model().arranged(), *model().chosen))
                   : std::nullopt;
    }

private:
    void paintDisks(const DiskPainter& disks, Moment /*moment*/) const override {
        disks.drawPosition(model().arranged());
        if (const auto lit = model().grip ? model().grip->disk : model().hovered;
            lit && disks.canvas().interactive) {
            disks.markDisk(disks.layout().diskIn(model().arranged(), *lit), disks.theme().accent);
        }
        if (const auto focus = keyboardFocus(disks.canvas())) {
            drawKeyboardCursor(disks.painter(), disks.canvas(), focus->adjusted(-2, -2, 2, 2));
        }
    }
};

class EditInput final : public InputOf<EditModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::EditInput)

public:
    Controls controls(Moment /*moment*/) override {
        const auto show = [this](int index) {
            model().arranging = index == 0 ? &Puzzle::start : &Puzzle::goal;
            return Edit{.changes = viewContent};
        };
        return {
            {"disks", tr("Disks"), tr("Add or remove the largest disks"),
             Number{state().disks(), 1, maxDisks, [this](int disks) { return resize(disks); }}},
            presetChoice(),
            {"start", Words::start(), tr("Begin with the whole tower on one peg"),
             towerChoice(&Puzzle::start)},
            {"goal", Words::goal(), tr("End with the whole tower on one peg"), towerChoice(&Puzzle::goal)},
            {"arranging", tr("Arrange"),
             tr("Which position the board shows, so that its disks can be dragged"),
             Choice{{tr("The start"), tr("The goal")}, model().arranging == &Puzzle::start ? 0 : 1, show}}};
    }

    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas,
                                      Moment /*moment*/) override {
        const PegLayout layout = model().layoutIn(canvas);
        const std::optional<int> disk = layout.diskAt(pointer.position, model().arranged());
        std::optional<Edit> hover = trackHover(pointer, disk, model().hovered);
        auto& grip = model().grip;
        if (pointer.isPress() && disk) {
            model().chosen.reset();
            grip = {*disk, model().arranged()[*disk], false};
            return Edit{};
        }
        if (pointer.isDrag() && grip) {
            const Peg peg = layout.nearestPeg(pointer.position);
            grip->moved = grip->moved || peg != grip->from;
            return place(grip->disk, peg);
        }
        if (pointer.isRelease() && grip) {
            const bool clicked = !grip->moved && disk == grip->disk;
            grip.reset();
            return clicked ? cycleColour(*disk, pointer.button == Qt::RightButton) : Edit{};
        }
        return hover;
    }

    std::optional<Edit> handleKey(const Key& key, Moment /*moment*/) override {
        if (key.code == Qt::Key_Plus || key.code == Qt::Key_Insert) {
            return resize(std::min(state().disks() + 1, maxDisks));
        }
        if (model().chosen) {
            return editChosenDisk(*model().chosen, key);
        }
        if (!key.arrow() && !key.confirms()) {
            return std::nullopt;
        }
        model().chosen = 0;
        return Edit{};
    }

    void cancelGesture() override { model().grip.reset(); }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment /*moment*/) const override {
        if (model().grip && model().grip->moved) {
            return Qt::ClosedHandCursor;
        }
        return model().layoutIn(canvas).diskAt(point, model().arranged()) ? Qt::PointingHandCursor
                                                                          : Qt::ArrowCursor;
    }

private:
    [[nodiscard]] Control presetChoice() const {
        static const std::vector<std::vector<Colour>> patterns{{Colour::Pink},
                                                               {Colour::BlueGreen},
                                                               {Colour::Brown},
                                                               {Colour::White},
                                                               {Colour::BlueGreen, Colour::Brown}};
        const auto current = std::ranges::find_if(patterns, [this](const auto& pattern) {
            return recoloured(model().puzzle(), pattern) == model().puzzle();
        });
        const auto choose = [this](int index) {
            return state().changedTo(recoloured(model().puzzle(), patterns[index]), tr("Recolour the tower"));
        };
        return {"preset", tr("Colours"), tr("Colour every disk by a pattern"),
                choiceOrOther(
                    {tr("Classic"), tr("Clockwise"), tr("Anticlockwise"), tr("Linear"), tr("Alternating")},
                    static_cast<int>(current - patterns.begin()), tr("Mixed"), choose)};
    }

    [[nodiscard]] Choice towerChoice(PuzzleEnd end) const {
        const auto choose = [this, end](int peg) {
            return arrange(end, towerOn(static_cast<Peg>(peg), state().disks()));
        };
        const auto pegs =
            collect<QStringList>(allPegs, [](Peg peg) { return tr("Peg %1").arg(Words::peg(peg)); });
        return choiceOrOther(pegs, pegOfTower(model().puzzle().*end).value_or(pegCount), tr("Scattered"),
                             choose);
    }

    [[nodiscard]] std::optional<Edit> editChosenDisk(int disk, const Key& key) const {
        if (const auto arrow = key.arrow()) {
            model().chosen = std::clamp(disk + arrow->row, 0, state().disks() - 1);
            return place(disk, static_cast<Peg>(
                                   std::clamp(model().arranged()[disk] + arrow->column, 0, pegCount - 1)));
        }
        if (key.confirms()) {
            return cycleColour(disk, key.shift);
        }
        if (const auto colour = colourTypedAs(key)) {
            return recolour(disk, *colour);
        }
        if (!key.removes()) {
            return std::nullopt;
        }
        return state().disks() == 1
                   ? announcing(tr("A puzzle needs at least one disk."), Tone::Warning)
                   : state().changedTo(withoutDisk(model().puzzle(), disk), tr("Remove a disk"));
    }

    [[nodiscard]] Edit resize(int disks) const {
        return state().changedTo(resized(model().puzzle(), disks), tr("Change the number of disks"));
    }

    [[nodiscard]] Edit recolour(int disk, Colour colour) const {
        Puzzle changed = model().puzzle();
        changed.colours[disk] = colour;
        return state().changedTo(changed, tr("Recolour a disk"));
    }

    [[nodiscard]] Edit cycleColour(int disk, bool backwards) const {
        const std::size_t index =
            std::ranges::find(allColours, model().puzzle().colours[disk]) - allColours.begin();
        return recolour(disk,
                        allColours[(index + (backwards ? allColours.size() - 1 : 1)) % allColours.size()]);
    }

    [[nodiscard]] Edit place(int disk, Peg peg) const {
        Position position = model().arranged();
        position[disk] = peg;
        return arrange(model().arranging, position);
    }

    [[nodiscard]] Edit arrange(PuzzleEnd end, const Position& position) const {
        Puzzle changed = model().puzzle();
        changed.*end = position;
        return state().changedTo(changed,
                                 end == &Puzzle::start ? tr("Change the start") : tr("Change the goal"));
    }
};

} // namespace

PuzzleView makeEditView() {
    return makeView<EditModel, EditNarration, EditPainter, EditInput>();
}

} // namespace triptych::ui::hanoi
