#include "core/links/drawing.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace triptych::links {

namespace {

/// How many cells of the path come before `cell`. Searches from the tip, where nearly every move is made.
std::size_t placeOnPath(const Path& path, Cell cell) {
    std::size_t place = path.size() - 1;
    while (path[place] != cell) {
        --place;
    }
    return place;
}

} // namespace

std::optional<Refusal> Drawing::refusalOf(const Move& move) const {
    const bool holds = drawsPath(move.tool) ? pairAt(move.from) == move.pair
                                            : move.pair == nobody && m_puzzle->isPlayable(move.from);
    if (!holds) {
        return Refusal::NothingToHold;
    }
    if (!move.extends() && drawsPath(move.tool)) {
        return std::nullopt;
    }
    if (!m_puzzle->size.contains(move.to)) {
        return Refusal::OffBoard;
    }
    if (!areNeighbours(move.from, move.to)) {
        return Refusal::NotNeighbour;
    }
    if (!m_puzzle->canLink(move.from, move.to)) {
        return m_puzzle->isPlayable(move.to) ? Refusal::Wall : Refusal::Blocked;
    }
    if (drawsPath(move.tool)) {
        return refusalOfPath(move);
    }
    if ((linksAt(move.from) & sideTowards(move.from, move.to)) != 0) {
        return move.tool == Tool::Cross ? std::optional(Refusal::Linked) : std::nullopt;
    }
    return move.tool == Tool::Fragment ? refusalOfFragment(move) : std::nullopt;
}

std::optional<Refusal> Drawing::refusalOfPath(const Move& move) const {
    if (pairAt(move.to) != move.pair) {
        return isEnd(move.to) ? std::optional(Refusal::OtherEnd) : std::nullopt;
    }
    if (isEnd(move.from)) {
        return std::nullopt;
    }
    const Path* piece = pieceAt(move.from);
    const bool isBehind =
        pieceAt(move.to) == piece && placeOnPath(*piece, move.to) < placeOnPath(*piece, move.from);
    return isBehind ? std::optional(Refusal::OwnPath) : std::nullopt;
}

std::optional<Refusal> Drawing::refusalOfFragment(const Move& move) const {
    for (const Cell cell : {move.from, move.to}) {
        if (std::popcount(linksAt(cell)) == (isEnd(cell) ? 1 : 2)) {
            return Refusal::Branch;
        }
    }
    if (const Path* piece = pieceAt(move.from); piece != nullptr && piece == pieceAt(move.to)) {
        return Refusal::OwnPath;
    }
    const bool joinsColours = pairAt(move.from) && pairAt(move.to) && pairAt(move.from) != pairAt(move.to);
    return joinsColours ? std::optional(Refusal::OtherEnd) : std::nullopt;
}

std::optional<int> Drawing::pairCutBy(const Move& move) const {
    const auto pair = pairAt(move.to);
    return pair == move.pair || !drawsPath(move.tool) ? std::nullopt : pair;
}

void Drawing::apply(const Move& move) {
    const Side side = sideTowards(move.from, move.to);
    if (move.extends() && move.tool != Tool::Eraser) {
        m_crosses.setWall(move.from, side, move.tool == Tool::Cross && !isCrossed(move.from, side));
    }
    if (drawsPath(move.tool)) {
        drawPath(move);
    } else if ((linksAt(move.from) & side) == 0) {
        if (move.tool == Tool::Fragment) {
            join(move.from, move.to);
        }
    } else if (move.tool == Tool::Eraser) {
        erase(move.from, move.to);
    }
    tidyFragments();
}

void Drawing::drawPath(const Move& move) {
    chooseHalf(move);
    Path& path = m_paths[move.pair];
    shorten(move.pair, isEnd(move.from) ? 0 : placeOnPath(path, move.from) + 1);
    if (!move.extends()) {
        return;
    }
    if (path.empty()) {
        path.push_back(move.from);
    }
    if (const std::optional<int> fragment = fragmentAt(move.to)) {
        const Path cells = takeFragment(*fragment);
        const auto crossing = std::ranges::find(cells, move.to);
        putPiece({cells.begin(), crossing});
        putPiece({crossing + 1, cells.end()});
    } else if (const auto cut = pairCutBy(move)) {
        shorten(*cut, placeOnPath(m_paths[*cut], move.to));
    }
    path.push_back(move.to);
    m_owners[m_puzzle->size.indexOf(move.to)] = move.pair;
}

void Drawing::chooseHalf(const Move& move) {
    Path& path = m_paths[move.pair];
    const std::optional<int> half = secondHalfOf(move.pair);
    if (move.tool == Tool::WholePath && isEnd(move.from)) {
        if (half) {
            takeFragment(*half);
        }
    } else if (half) {
        if (fragmentAt(move.from) == half) {
            std::swap(path, m_fragments[*half]);
        }
    } else if (isEnd(move.from) && !path.empty() && path.front() != move.from && !isJoined(move.pair)) {
        m_fragments.push_back(std::exchange(path, {}));
    }
}

void Drawing::join(Cell from, Cell to) {
    Path first = takePiece(from);
    Path second = takePiece(to);
    if (first.back() != from) {
        std::ranges::reverse(first);
    }
    if (second.front() != to) {
        std::ranges::reverse(second);
    }
    first.insert(first.end(), second.begin(), second.end());
    putPiece(std::move(first));
}

void Drawing::erase(Cell from, Cell to) {
    const Path piece = takePiece(from);
    const auto gap = piece.begin() +
                     static_cast<std::ptrdiff_t>(std::max(placeOnPath(piece, from), placeOnPath(piece, to)));
    putPiece({piece.begin(), gap});
    putPiece({gap, piece.end()});
}

void Drawing::shorten(int pair, std::size_t length) {
    Path& path = m_paths[pair];
    const std::size_t kept = length < 2 ? 0 : length;
    for (; path.size() > kept; path.pop_back()) {
        if (!isEnd(path.back())) {
            m_owners[m_puzzle->size.indexOf(path.back())] = nobody;
        }
    }
}

Path Drawing::takePiece(Cell cell) {
    if (const std::optional<int> fragment = fragmentAt(cell)) {
        return takeFragment(*fragment);
    }
    if (pieceAt(cell) == nullptr) {
        return {cell};
    }
    Path piece = std::exchange(m_paths[*pairAt(cell)], {});
    setOwner(piece, nobody);
    return piece;
}

Path Drawing::takeFragment(int index) {
    Path piece = std::move(m_fragments[index]);
    m_fragments.erase(m_fragments.begin() + index);
    setOwner(piece, nobody);
    return piece;
}

void Drawing::putPiece(Path piece) {
    if (piece.size() < 2) {
        return;
    }
    if (!isEnd(piece.front()) && (isEnd(piece.back()) || piece.back() < piece.front())) {
        std::ranges::reverse(piece);
    }
    const std::optional<int> pair = pairAt(piece.front());
    setOwner(piece, pair.value_or(nobody));
    if (pair && m_paths[*pair].empty()) {
        m_paths[*pair] = std::move(piece);
    } else {
        m_fragments.push_back(std::move(piece));
    }
}

void Drawing::setOwner(const Path& piece, int pair) {
    for (const Cell cell : piece) {
        if (!isEnd(cell)) {
            m_owners[m_puzzle->size.indexOf(cell)] = pair;
        }
    }
}

void Drawing::tidyFragments() {
    for (Path& fragment : m_fragments) {
        if (const std::optional<int> pair = pairAt(fragment.front()); pair && m_paths[*pair].empty()) {
            std::swap(m_paths[*pair], fragment);
        }
    }
    std::erase(m_fragments, Path());
    std::ranges::sort(m_fragments);
}

} // namespace triptych::links
