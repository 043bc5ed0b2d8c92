#include "ui/puzzles/hanoi/stages/board_stage.h"

namespace triptych::ui::hanoi {

void BoardStage::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const {
    Furniture(puzzle(), canvas, furnitureOptions()).paint(painter);
}

void BoardStage::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    paintDisks(DiskPainter(painter, canvas, layoutIn(canvas), puzzle().colours, m_stamps), moment);
}

bool BoardStage::handleKey(const Key& key) {
    Surface* beside = figure().surface;
    return beside != nullptr && beside->handleKey(key);
}

PegLayout BoardStage::layoutIn(const Canvas& canvas) const {
    return Furniture(puzzle(), canvas, furnitureOptions()).pegs();
}

} // namespace triptych::ui::hanoi
