#pragma once

#include "core/links/timeline.h"

#include <optional>

namespace triptych::links {

/// One stroke, held by the mouse or the keys. A path that it crosses is cut, and comes back if it backs off.
/// On reaching the tip of a fragment, a path takes in the whole of it.
class Pen {
public:
    /// Takes hold of the end or the path in `cell`, if there is one. An end's path starts afresh.
    [[nodiscard]] static std::optional<Pen> holdAt(const Drawing& drawing, Cell cell);
    /// Starts in any cell that is not blocked. At an end, it keeps what is drawn from the other end. In a
    /// cell that has no colour it draws a fragment, or erases one if its first step is along a link.
    [[nodiscard]] static std::optional<Pen> startAt(const Drawing& drawing, Cell cell);

    /// `nobody` if it started in a cell that has no colour.
    [[nodiscard]] int pair() const { return m_pair; }
    [[nodiscard]] Cell tip() const { return m_path.back(); }
    /// The board as it would be if the pen were lifted now.
    [[nodiscard]] const Drawing& drawing() const { return m_drawing; }
    /// What lifting the pen would add to the attempt; nothing if the board is as it was.
    [[nodiscard]] std::optional<Stroke> stroke() const;

    /// Goes back to `target` if it is on the path, and otherwise towards it, skipping no cell.
    /// Stops on joining the pair. Says what barred the way, if something did.
    std::optional<Refusal> moveTo(Cell target);

private:
    Pen(const Drawing& drawing, Cell cell, Tool tool);

    [[nodiscard]] Move moveFromTip(Cell to) const;
    [[nodiscard]] std::optional<Refusal> stepTowards(Cell target);
    [[nodiscard]] Stroke strokeThrough(const Path& cells) const;
    void draw(const Path& cells);
    /// Draws `m_path`, and goes on along a fragment that it has reached.
    void drawWithFragment();

    Drawing m_before;
    Drawing m_drawing;
    int m_pair;
    Tool m_tool;
    /// Where the pointer has led. A pair's path is here from its end on.
    Path m_path;
    /// The same, with the rest of a fragment that it has reached.
    Path m_drawnPath;
};

} // namespace triptych::links
