#pragma once

#include "core/links/deduction/reasoned_hint.h"
#include "ui/puzzles/links/paint/board_painter.h"
#include "ui/view/edit.h"

#include <QCoreApplication>

namespace triptych::ui::links {

/// A hint that is given in three presses: where to look, why, and the move. This shows the first two.
class HintDisplay {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::HintDisplay)

public:
    /// `drawing` is what the hint was asked about.
    HintDisplay(ReasonedHint hint, const Draft& draft, Drawing drawing);

    [[nodiscard]] const std::vector<Stroke>& strokes() const { return m_hint.strokes; }
    /// Whether it blames a mark that is not proved to be wrong.
    [[nodiscard]] bool isSuspicion() const {
        return m_hint.blame && m_hint.blame->certainty == Blame::Certainty::Suspected;
    }
    [[nodiscard]] bool showsReason() const { return m_showsReason; }
    void showReason() { m_showsReason = true; }

    [[nodiscard]] Announcement announcement() const;
    /// While a mistake is explained, the board as it was before the mistake; otherwise null.
    [[nodiscard]] const Picture* earlierBoard() const {
        return m_showsReason && m_earlier ? &*m_earlier : nullptr;
    }
    void paint(const BoardPainter& board) const;

private:
    [[nodiscard]] QString reason() const;
    [[nodiscard]] QString describe(const Deduction& deduction) const;
    [[nodiscard]] QString describe(const Blame& blame) const;
    [[nodiscard]] QString describe(const Refutation& refutation) const;
    [[nodiscard]] QString labelOf(int pair) const;

    ReasonedHint m_hint;
    Drawing m_drawing;
    std::optional<Picture> m_earlier;
    bool m_showsReason = false;
};

} // namespace triptych::ui::links
