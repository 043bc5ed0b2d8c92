#pragma once

#include "core/links/puzzle.h"
#include "core/links/regions.h"

#include <memory>
#include <optional>
#include <vector>

namespace triptych::links {

/// What a move does. The first two draw a pair's path, cutting whatever is in their way. The others change
/// the one edge between two neighbours, and have `nobody` for their pair.
enum class Tool {
    WholePath, ///< Holds the path at `from`, drops what lies beyond, and extends it. Holding an end starts
               ///< afresh.
    HalfPath,  ///< The same, but an unfinished path from the other end stays.
    Fragment,  ///< Links any two cells, joining the pieces that stop in them.
    Eraser,    ///< Removes the link, if there is one.
    Cross,     ///< Marks the edge as unused, or removes that mark.
};

[[nodiscard]] constexpr bool drawsPath(Tool tool) {
    return tool == Tool::WholePath || tool == Tool::HalfPath;
}

/// With `to` equal to `from`, a path is only shortened.
struct Move {
    int pair = 0;
    Cell from;
    Cell to;
    Tool tool = Tool::WholePath;

    [[nodiscard]] bool extends() const { return from != to; }

    friend bool operator==(const Move&, const Move&) = default;
};

enum class Refusal {
    NothingToHold, ///< `from` is neither an end of the pair nor on its path.
    OffBoard,
    NotNeighbour,
    OtherEnd, ///< `to` is an end of another pair, or a fragment would join two colours.
    OwnPath,  ///< The path would run into itself.
    Blocked,
    Wall,
    Branch, ///< A fragment would give a cell one link too many.
    Linked, ///< A cross would stand on a link.
};

/// Paths as a person draws them: whole or in pieces, never sharing a cell.
class Drawing {
public:
    explicit Drawing(Puzzle puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return *m_puzzle; }
    /// For each pair, a path from either of its ends: empty, or of two cells or more.
    [[nodiscard]] const std::vector<Path>& paths() const { return m_paths; }
    /// The other pieces, each of two cells or more. One that touches an end begins there, and is the second
    /// half of that pair's path. The rest have no colour yet.
    [[nodiscard]] const std::vector<Path>& fragments() const { return m_fragments; }
    /// The edges that are marked as unused, in reading order. Drawing over one removes its mark.
    [[nodiscard]] std::vector<Wall> crosses() const { return m_crosses.walls(); }
    [[nodiscard]] bool isCrossed(Cell cell, Side side) const { return m_crosses.hasWall(cell, side); }
    /// Every link that is drawn.
    [[nodiscard]] Answer links() const;
    /// The sum of the sides that the cell links through.
    [[nodiscard]] unsigned linksAt(Cell cell) const;
    /// The path or fragment through the cell, or null.
    [[nodiscard]] const Path* pieceAt(Cell cell) const;
    /// The pair whose end, path or second half is in the cell.
    [[nodiscard]] std::optional<int> pairAt(Cell cell) const;
    [[nodiscard]] bool isEnd(Cell cell) const;
    [[nodiscard]] bool isJoined(int pair) const;

    [[nodiscard]] int pairsJoined() const;
    /// The cells on paths and fragments.
    [[nodiscard]] int cellsDrawn() const;
    /// The cells on whole paths, which alone count towards the score.
    [[nodiscard]] int cellsCovered() const;
    [[nodiscard]] double score() const;
    [[nodiscard]] bool isFull() const;
    /// The path's tip and the end or tip that it must reach, or the two ends if nothing is drawn.
    [[nodiscard]] std::array<Cell, 2> gapOf(int pair) const;
    /// The pairs that cannot be joined without taking back some path.
    [[nodiscard]] std::vector<int> cutOffPairs() const;
    /// Where the path can go from `from` without cutting another.
    [[nodiscard]] std::vector<Cell> waysFrom(int pair, Cell from) const;

    [[nodiscard]] std::optional<Refusal> refusalOf(const Move& move) const;
    /// The pair whose path the move would cut.
    [[nodiscard]] std::optional<int> pairCutBy(const Move& move) const;
    /// The move must not be refused. A path that it crosses is cut off just before the crossing, and a
    /// fragment loses that one cell.
    void apply(const Move& move);

    friend bool operator==(const Drawing& a, const Drawing& b) {
        return a.m_paths == b.m_paths && a.m_fragments == b.m_fragments && a.m_crosses == b.m_crosses;
    }

private:
    [[nodiscard]] std::optional<int> fragmentAt(Cell cell) const;
    [[nodiscard]] std::optional<int> secondHalfOf(int pair) const;
    [[nodiscard]] std::optional<Refusal> refusalOfPath(const Move& move) const;
    [[nodiscard]] std::optional<Refusal> refusalOfFragment(const Move& move) const;

    void drawPath(const Move& move);
    /// Makes the half that the move holds the pair's path.
    void chooseHalf(const Move& move);
    void join(Cell from, Cell to);
    void erase(Cell from, Cell to);
    void shorten(int pair, std::size_t length);
    /// Removes the piece through the cell and returns it. A cell with no link is a piece by itself.
    Path takePiece(Cell cell);
    Path takeFragment(int index);
    void putPiece(Path piece);
    void setOwner(const Path& piece, int pair);
    /// Makes a second half that has lost its first the pair's path, and sorts the fragments.
    void tidyFragments();

    std::shared_ptr<const Puzzle> m_puzzle;
    std::vector<Path> m_paths;
    std::vector<Path> m_fragments;
    Obstacles m_crosses;
    Owners m_owners;
};

/// Owners on a board with nothing drawn.
[[nodiscard]] Owners ownersOfEnds(const Puzzle& puzzle);

[[nodiscard]] inline Cell otherEnd(const Pair& pair, Cell end) {
    return pair.ends[0] == end ? pair.ends[1] : pair.ends[0];
}

} // namespace triptych::links
