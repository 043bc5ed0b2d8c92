#include "core/links/timeline.h"

#include "core/links/scoring.h"

#include <algorithm>

namespace triptych::links {

Timeline::Timeline(Puzzle puzzle) : m_start(std::move(puzzle)), m_end(m_start) {}

Timeline::Timeline(Puzzle puzzle, const Scorecard& scorecard) : Timeline(std::move(puzzle)) {
    for (int pair = 0; pair < std::ssize(scorecard.paths); ++pair) {
        if (!scorecard.paths[pair].empty()) {
            append({pair, scorecard.paths[pair]});
            continue;
        }
        const auto& pieces = scorecard.pieces[pair];
        Path piece = pieces[0].empty() ? pieces[1] : pieces[0];
        if (piece.empty()) {
            continue;
        }
        // The piece may end on another path, which drawing it would cut.
        if (m_end.pairAt(piece.back())) {
            piece.pop_back();
        }
        if (piece.size() > 1) {
            append({pair, piece});
        }
        return;
    }
}

Drawing Timeline::stateAt(int step) const {
    if (step == length()) {
        return m_end;
    }
    Drawing drawing = m_start;
    for (int move = 0; move < step; ++move) {
        drawing.apply(m_moves[move]);
    }
    return drawing;
}

std::vector<Stroke> Timeline::strokes() const {
    std::vector<Stroke> strokes;
    for (int step = 0; step < length(); ++step) {
        const Move& move = m_moves[step];
        if (strokes.size() < m_chapters.size() && m_chapters[strokes.size()] == step) {
            strokes.push_back({move.pair, {move.from}, move.tool});
        }
        if (move.extends()) {
            strokes.back().cells.push_back(move.to);
        }
    }
    return strokes;
}

bool Timeline::append(const Stroke& stroke) {
    const Path& cells = stroke.cells;
    if (cells.empty()) {
        return false;
    }
    for (int index = 0; index < stroke.moveCount(); ++index) {
        const Move move = stroke.moveAt(index);
        const bool carriesOn = index == 0 || !drawsPath(move.tool) || !m_end.isJoined(stroke.pair);
        if (!carriesOn || move.extends() != (cells.size() > 1) || m_end.refusalOf(move)) {
            return false;
        }
        if (index == 0) {
            m_chapters.push_back(length());
        }
        m_moves.push_back(move);
        m_end.apply(move);
    }
    return true;
}

void Timeline::truncate(int step) {
    m_end = stateAt(step);
    m_moves.resize(step);
    std::erase_if(m_chapters, [step](int start) { return start >= step; });
}

} // namespace triptych::links
