#pragma once

#include "core/links/hint.h"
#include "ui/puzzles/links/core_names.h"
#include "ui/view/narration.h"

#include <QCoreApplication>

namespace triptych::ui::links {

/// Phrases that several views use. Rows and columns count from 1, from the top left.
class Words {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::Words)

public:
    /// "row 2, column 3".
    [[nodiscard]] static QString cell(Cell cell);
    /// "(2, 3)".
    [[nodiscard]] static QString briefly(Cell cell);
    /// "R → (2, 3)".
    [[nodiscard]] static QString briefly(const QString& label, Cell from, Cell to);
    [[nodiscard]] static QString arrow(Side side);
    [[nodiscard]] static QString direction(Side side);
    /// "+1", "0" or "−2".
    [[nodiscard]] static QString withSign(int number);
    /// To at most five decimals, which show one cell of the largest board.
    [[nodiscard]] static QString score(double score);

    /// Pairs, cover and score.
    [[nodiscard]] static std::vector<Readout> standing(const links::Drawing& drawing);
    /// "2 of 3 pairs joined", or before any is, how many there are to join.
    [[nodiscard]] static QString progress(const links::Drawing& drawing);
    /// How a finished drawing scores.
    [[nodiscard]] static QString result(const links::Drawing& drawing);
    /// Where a move on the way to a full cover goes, and why.
    [[nodiscard]] static QString reason(const links::Drawing& drawing, const links::Move& move);
};

} // namespace triptych::ui::links
