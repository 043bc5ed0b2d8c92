#include "ui/puzzles/links/views/hint_display.h"

#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/words.h"

#include <algorithm>

namespace triptych::ui::links {

namespace {

void markRefutation(const BoardPainter& board, const Refutation& refutation) {
    const Theme& theme = board.theme();
    const Flaw& flaw = refutation.flaw;
    if (flaw.kind == Flaw::Kind::StrandedPair) {
        markSeparated(board, flaw.cells[0], flaw.cells[1], theme.bad);
    } else if (flaw.kind == Flaw::Kind::Bottleneck) {
        markArea(board, {flaw.cells[0]}, theme.bad, 0.3);
        markCell(board, flaw.cells[0], theme.bad);
    } else {
        markHoles(board, flaw.cells, theme.bad);
    }
    for (const Link& link : refutation.consequences) {
        markGhost(board, {link.from, link.to}, theme.text);
    }
    if (refutation.isDrawn) {
        markGhost(board, {refutation.edge.from, refutation.edge.to}, theme.accent);
        markArrow(board, refutation.edge.from, refutation.edge.to, theme.accent);
    } else {
        markClosedSide(board, refutation.edge.from, sideTowards(refutation.edge.from, refutation.edge.to),
                       theme.accent);
    }
}

} // namespace

HintDisplay::HintDisplay(ReasonedHint hint, const Draft& draft, Drawing drawing)
    : m_hint(std::move(hint)), m_drawing(std::move(drawing)) {
    if (m_hint.blame) {
        for (const Stroke& stroke : m_hint.strokes) {
            for (int index = 0; index < stroke.moveCount(); ++index) {
                m_drawing.apply(stroke.moveAt(index));
            }
        }
        m_earlier.emplace(draft, m_drawing);
    }
}

Announcement HintDisplay::announcement() const {
    const Tone tone = m_hint.blame ? Tone::Warning : Tone::Plain;
    if (m_showsReason) {
        return {reason() + u' ' +
                    (m_hint.blame ? tr("Press Hint again to go back to there.")
                                  : tr("Press Hint again for the move.")),
                tone};
    }
    const QString doubt = isSuspicion() ? tr("This drawing may not be possible to finish. Look at %1.")
                                        : tr("This drawing cannot be finished. Look at %1.");
    const QString look = m_hint.blame ? doubt : tr("Look at %1.");
    return {look.arg(Words::cell(m_hint.place)) + u' ' + tr("Press Hint again for the reason."), tone};
}

void HintDisplay::paint(const BoardPainter& board) const {
    const QColor& colour = m_hint.blame ? board.theme().warning : board.theme().accent;
    markCell(board, m_hint.place, colour);
    if (!m_showsReason) {
        return;
    }
    if (m_hint.blame && m_hint.blame->refutation) {
        markRefutation(board, *m_hint.blame->refutation);
    } else if (m_hint.blame) {
        markArrow(board, m_hint.blame->edge.from, m_hint.blame->edge.to, colour);
    } else if (m_hint.deduction && m_hint.deduction->refutation) {
        markRefutation(board, *m_hint.deduction->refutation);
    } else if (m_hint.deduction) {
        for (const Side side : allSides) {
            const Link way{m_hint.place, neighbour(m_hint.place, side)};
            if (std::ranges::count(m_hint.deduction->links, way) == 0 &&
                (m_drawing.linksAt(way.from) & side) == 0) {
                markClosedSide(board, way.from, side, board.theme().bad);
            }
        }
    }
}

QString HintDisplay::reason() const {
    using enum ReasonedHint::Kind;
    switch (m_hint.kind) {
    case Deduced:
        return describe(*m_hint.deduction);
    case Mistake:
        return describe(*m_hint.blame);
    case SeveralWays:
        return tr("Nothing is forced here: the board can be finished in more than one way.");
    case NoFullCover:
        return tr("This board has no full cover, so the hint only follows the solver's best answer.");
    case OutOfTime:
        return tr(
            "There was no time to tell whether this drawing can be completed, so the hint only follows the solver's best answer.");
    default:
        return tr(
            "There is no short reason for the next move. The solver has checked that it leads to a full cover.");
    }
}

QString HintDisplay::describe(const Deduction& deduction) const {
    if (deduction.refutation) {
        return describe(*deduction.refutation);
    }
    if (deduction.rule == Rule::Corner) {
        return tr("This cell has only two open sides, so a path must use them both.");
    }
    return deduction.pair ? tr("%1 has only one way to go on from here.").arg(labelOf(*deduction.pair))
                          : tr("This piece has only one way to go on from here.");
}

QString HintDisplay::describe(const Blame& blame) const {
    if (isSuspicion()) {
        return tr("The solver found no full cover that goes on from step %1, but could not prove that there is none.")
            .arg(blame.move + 1);
    }
    const QString found = blame.certainty == Blame::Certainty::Earliest
                              ? tr("The first mistake was at step %1.")
                              : tr("Step %1 was a mistake, and there may be an earlier one.");
    return found.arg(blame.move + 1) + u' ' +
           (blame.refutation ? describe(*blame.refutation)
                             : tr("No full cover goes on from it, but there is no short reason."));
}

QString HintDisplay::describe(const Refutation& refutation) const {
    QStringList sentences{(refutation.isDrawn ? tr("Suppose a path goes from %1 to %2.")
                                              : tr("Suppose no path goes from %1 to %2."))
                              .arg(Words::briefly(refutation.edge.from), Words::briefly(refutation.edge.to))};
    if (!refutation.consequences.empty()) {
        sentences +=
            tr("That forces %n dotted link(s).", nullptr, static_cast<int>(refutation.consequences.size()));
    }
    const Flaw& flaw = refutation.flaw;
    if (flaw.kind == Flaw::Kind::StrandedPair) {
        sentences += tr("Then %1 cannot be joined.").arg(labelOf(flaw.pairs[0]));
    } else if (flaw.kind == Flaw::Kind::Bottleneck) {
        sentences += tr("Then %1 and %2 both need the cell %3.")
                         .arg(labelOf(flaw.pairs[0]), labelOf(flaw.pairs[1]), Words::briefly(flaw.cells[0]));
    } else {
        sentences += tr("Then no path can cover the %n crossed cell(s).", nullptr,
                        static_cast<int>(flaw.cells.size()));
    }
    return sentences.join(u' ');
}

QString HintDisplay::labelOf(int pair) const {
    return QString::fromStdString(m_drawing.puzzle().pairs[pair].label);
}

} // namespace triptych::ui::links
