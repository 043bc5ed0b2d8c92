#pragma once

#include "ui/puzzles/hanoi/views/board_view.h"

namespace triptych::ui::hanoi {

/// The parts of Watch, which the Why views that also play one move per step build on.
class WatchModel : public BoardModel {
public:
    [[nodiscard]] virtual const Timeline& way() const { return solution(); }
};

class WatchNarration : public NarrationOf<WatchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::WatchNarration)

public:
    [[nodiscard]] StepNumber length() const override { return model().way().length(); }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;
};

class WatchPainter final : public BoardPainter<WatchModel> {
    void paintDisks(const DiskPainter& disks, Moment moment) const override;
};

} // namespace triptych::ui::hanoi
