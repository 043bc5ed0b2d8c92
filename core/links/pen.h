#pragma once

#include "core/links/timeline.h"

#include <optional>

namespace triptych::links {

/// One path held by the mouse or the keys. A path that it crosses is cut, and comes back if it backs off.
class Pen {
public:
    /// Takes hold of the end or the path in `cell`, if there is one.
    [[nodiscard]] static std::optional<Pen> holdAt(const Drawing& drawing, Cell cell);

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
    Pen(const Drawing& drawing, int pair, Path path);

    [[nodiscard]] std::optional<Refusal> stepTowards(Cell target);
    void redraw();

    Drawing m_before;
    Drawing m_drawing;
    int m_pair;
    Path m_path;
};

} // namespace triptych::links
