#pragma once

#include "core/links/drawing.h"

#include <algorithm>
#include <vector>

namespace triptych::links {

struct Scorecard;

/// One movement of the pen: it takes hold at the first cell and draws through the rest.
/// A stroke of one cell only shortens the path.
struct Stroke {
    int pair = 0;
    Path cells;
    Tool tool = Tool::WholePath;

    /// There must be a cell.
    [[nodiscard]] int moveCount() const { return std::max(1, static_cast<int>(cells.size()) - 1); }
    [[nodiscard]] Move moveAt(int index) const {
        return {pair, cells[index], cells[cells.size() == 1 ? 0 : index + 1], tool};
    }

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

/// Paths growing cell by cell: a solver's answer, a student's, or a person's attempt. A stroke is a chapter.
class Timeline {
public:
    explicit Timeline(Puzzle puzzle);
    /// The scored answer, a pair at a time. A faulty one stops short of its first fault.
    Timeline(Puzzle puzzle, const Scorecard& scorecard);

    [[nodiscard]] const Puzzle& puzzle() const { return m_start.puzzle(); }
    [[nodiscard]] int length() const { return static_cast<int>(m_moves.size()); }
    /// The drawing after `step` moves, in O(cells + step).
    [[nodiscard]] Drawing stateAt(int step) const;
    [[nodiscard]] const Drawing& finalState() const { return m_end; }
    /// The move that leads from `stateAt(step)` to the next drawing.
    [[nodiscard]] const Move& moveAt(int step) const { return m_moves[step]; }
    /// The step at which each stroke begins.
    [[nodiscard]] const std::vector<int>& chapters() const { return m_chapters; }
    [[nodiscard]] std::vector<Stroke> strokes() const;

    /// Adds as much of the stroke as the rules allow, and says whether that was all of it.
    bool append(const Stroke& stroke);
    /// Forgets everything after `step`.
    void truncate(int step);

private:
    Drawing m_start;
    Drawing m_end;
    std::vector<Move> m_moves;
    std::vector<int> m_chapters;
};

} // namespace triptych::links
