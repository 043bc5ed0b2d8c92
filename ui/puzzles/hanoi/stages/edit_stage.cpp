#include "ui/puzzles/hanoi/stages/edit_stage.h"

#include "core/common/limits.h"
#include "core/hanoi/editing.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/paint/shapes.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

std::optional<Colour> colourTypedAs(const Key& key) {
    for (const Colour colour : allColours) {
        if (key.code - Qt::Key_A == static_cast<int>(colour) - 'a') {
            return colour;
        }
    }
    return std::nullopt;
}

/// Where none of the options holds, `chosen` is one past them, and `other` says so in their place.
Choice choiceOrOther(QStringList options, int chosen, const QString& other,
                     const std::function<void(int)>& choose) {
    const qsizetype count = options.size();
    if (chosen == count) {
        options << other;
    }
    return {options, chosen, [count, choose](int index) {
                if (index < count) {
                    choose(index);
                }
            }};
}

} // namespace

void EditStage::refresh() {
    const int largest = workbench().disks() - 1;
    if (m_chosen > largest) {
        m_chosen = largest;
    }
    if (m_hovered > largest) {
        m_hovered.reset();
    }
    if (m_grip && m_grip->disk > largest) {
        m_grip.reset();
    }
}

QString EditStage::sentence(StepNumber /*step*/) const {
    return m_arranging == &Puzzle::start
               ? Words::assignment(puzzle())
               : tr("The board shows the goal. Drag each disk to the peg where it should end.");
}

Controls EditStage::controls() {
    const auto show = [this](int index) {
        m_arranging = index == 0 ? &Puzzle::start : &Puzzle::goal;
        host().changed();
    };
    return {
        {"disks", tr("Disks"), tr("Add or remove the largest disks"),
         Number{workbench().disks(), 1, maxDisks, [this](int disks) { resize(disks); }}},
        presetChoice(),
        {"start", Words::start(), tr("Begin with the whole tower on one peg"), towerChoice(&Puzzle::start)},
        {"goal", Words::goal(), tr("End with the whole tower on one peg"), towerChoice(&Puzzle::goal)},
        {"arranging", tr("Arrange"), tr("Which position the board shows, so that its disks can be dragged"),
         Choice{{tr("The start"), tr("The goal")}, m_arranging == &Puzzle::start ? 0 : 1, show}}};
}

bool EditStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    const PegLayout layout = layoutIn(canvas);
    const std::optional<int> disk = layout.diskAt(pointer.position, arranged());
    const std::optional<int> hovered = pointer.action == Pointer::Action::Leave ? std::nullopt : disk;
    if (std::exchange(m_hovered, hovered) != hovered) {
        host().repaint();
    }
    if (pointer.action == Pointer::Action::Press && disk) {
        m_chosen.reset();
        m_grip = {*disk, arranged()[*disk], false};
        return true;
    }
    if (pointer.action == Pointer::Action::Drag && m_grip) {
        const Peg peg = layout.nearestPeg(pointer.position);
        m_grip->moved = m_grip->moved || peg != m_grip->from;
        place(m_grip->disk, peg);
        return true;
    }
    if (pointer.action == Pointer::Action::Release && m_grip) {
        const Grip grip = *std::exchange(m_grip, std::nullopt);
        if (!grip.moved && disk == grip.disk) {
            cycleColour(grip.disk, pointer.button == Qt::RightButton);
        }
        host().repaint();
        return true;
    }
    return false;
}

bool EditStage::handleKey(const Key& key) {
    if (key.code == Qt::Key_Plus || key.code == Qt::Key_Insert) {
        resize(std::min(workbench().disks() + 1, maxDisks));
        return true;
    }
    if (m_chosen) {
        return editChosenDisk(*m_chosen, key);
    }
    if (!key.arrow() && !key.confirms()) {
        return false;
    }
    m_chosen = 0;
    host().repaint();
    return true;
}

Qt::CursorShape EditStage::cursorAt(QPointF point, const Canvas& canvas) const {
    if (m_grip && m_grip->moved) {
        return Qt::ClosedHandCursor;
    }
    return layoutIn(canvas).diskAt(point, arranged()) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

std::optional<QRectF> EditStage::keyboardFocus(const Canvas& canvas) const {
    return m_chosen ? std::optional(layoutIn(canvas).diskIn(arranged(), *m_chosen)) : std::nullopt;
}

Furniture::Options EditStage::furnitureOptions() const {
    return {.shape = workbench().pegShape(), .legend = Furniture::Legend::EveryColour};
}

void EditStage::paintDisks(const DiskPainter& disks, Moment /*moment*/) const {
    disks.drawPosition(arranged());
    if (const auto lit = m_grip ? m_grip->disk : m_hovered; lit && disks.canvas().interactive) {
        disks.markDisk(disks.layout().diskIn(arranged(), *lit), disks.canvas().theme.accent);
    }
    if (const auto focus = keyboardFocus(disks.canvas())) {
        drawKeyboardCursor(disks.painter(), disks.canvas(), focus->adjusted(-2, -2, 2, 2));
    }
}

Control EditStage::presetChoice() {
    static const std::vector<std::vector<Colour>> patterns{{Colour::Pink},
                                                           {Colour::BlueGreen},
                                                           {Colour::Brown},
                                                           {Colour::White},
                                                           {Colour::BlueGreen, Colour::Brown}};
    const auto current = std::ranges::find_if(
        patterns, [this](const auto& pattern) { return recoloured(puzzle(), pattern) == puzzle(); });
    const auto choose = [this](int index) {
        workbench().edit(recoloured(puzzle(), patterns[index]), tr("Recolour the tower"));
    };
    return {
        "preset", tr("Colours"), tr("Colour every disk by a pattern"),
        choiceOrOther({tr("Classic"), tr("Clockwise"), tr("Anticlockwise"), tr("Linear"), tr("Alternating")},
                      static_cast<int>(current - patterns.begin()), tr("Mixed"), choose)};
}

Choice EditStage::towerChoice(End end) {
    const auto choose = [this, end](int peg) {
        Puzzle changed = puzzle();
        changed.*end = towerOn(static_cast<Peg>(peg), workbench().disks());
        workbench().edit(changed, end == &Puzzle::start ? tr("Change the start") : tr("Change the goal"));
    };
    QStringList pegs;
    for (const Peg peg : allPegs) {
        pegs << tr("Peg %1").arg(Words::peg(peg));
    }
    return choiceOrOther(pegs, pegOfTower(puzzle().*end).value_or(pegCount), tr("Scattered"), choose);
}

bool EditStage::editChosenDisk(int disk, const Key& key) {
    if (const auto arrow = key.arrow()) {
        m_chosen = std::clamp(disk + arrow->row, 0, workbench().disks() - 1);
        place(disk, static_cast<Peg>(std::clamp(arranged()[disk] + arrow->column, 0, pegCount - 1)));
        host().repaint();
    } else if (key.confirms()) {
        cycleColour(disk, key.shift);
    } else if (const auto colour = colourTypedAs(key)) {
        recolour(disk, *colour);
    } else if (!key.removes()) {
        return false;
    } else if (workbench().disks() == 1) {
        host().announce(tr("A puzzle needs at least one disk."), Tone::Warning);
    } else {
        workbench().edit(withoutDisk(puzzle(), disk), tr("Remove a disk"));
    }
    return true;
}

void EditStage::resize(int disks) {
    workbench().edit(resized(puzzle(), disks), tr("Change the number of disks"));
}

void EditStage::recolour(int disk, Colour colour) {
    Puzzle changed = puzzle();
    changed.colours[disk] = colour;
    workbench().edit(changed, tr("Recolour a disk"));
}

void EditStage::cycleColour(int disk, bool backwards) {
    const std::size_t index = std::ranges::find(allColours, puzzle().colours[disk]) - allColours.begin();
    recolour(disk, allColours[(index + (backwards ? allColours.size() - 1 : 1)) % allColours.size()]);
}

void EditStage::place(int disk, Peg peg) {
    Puzzle changed = puzzle();
    (changed.*m_arranging)[disk] = peg;
    workbench().edit(changed, m_arranging == &Puzzle::start ? tr("Change the start") : tr("Change the goal"));
}

} // namespace triptych::ui::hanoi
