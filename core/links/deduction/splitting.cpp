#include "core/links/deduction/splitting.h"

#include "core/links/deduction/deducer.h"
#include "core/links/random_cover.h"

#include <algorithm>
#include <span>
#include <utility>

namespace triptych::links {
namespace {

bool isSameEdge(const Link& a, const Link& b) {
    return a == b || a == Link{b.to, b.from};
}

/// A cover of the result, with the cuts linked again, is a cover of the board. So all that holds for the
/// board holds for the result too.
Generated withCuts(const Generated& board, std::span<const Link> cuts) {
    std::vector<Path> paths;
    for (const Path& path : board.paths) {
        paths.push_back({path.front()});
        for (std::size_t at = 1; at < path.size(); ++at) {
            if (std::ranges::any_of(
                    cuts, [&](const Link& cut) { return isSameEdge(cut, {path[at - 1], path[at]}); })) {
                paths.emplace_back();
            }
            paths.back().push_back(path[at]);
        }
    }
    Generated result = boardCoveredBy(board.puzzle.size, std::move(paths), board.puzzle.obstacles);
    result.unique = board.unique;
    return result;
}

/// What is known, as marks for the board with one more cut.
Marks marksAfterCut(const PartialCover& known, const Puzzle& puzzle, const Link& cut) {
    Marks marks;
    for (int cell = 0; cell < puzzle.size.area(); ++cell) {
        for (const Side side : {Right, Down}) {
            if (puzzle.canLink(puzzle.size.cellAt(cell), side) && !known.isOpen({cell, side}) &&
                !isSameEdge(cut, known.linkOf({cell, side}))) {
                ((known.at(cell).links & side) != 0 ? marks.links : marks.crosses)
                    .push_back(known.linkOf({cell, side}));
            }
        }
    }
    return marks;
}

/// The links of the cover that are still in doubt, and that leave no path shorter than `shortest` cells.
std::vector<Link> possibleCuts(const Generated& board, const PartialCover& known, std::size_t shortest) {
    std::vector<Link> cuts;
    for (const Path& path : board.paths) {
        for (std::size_t at = shortest; at + shortest <= path.size(); ++at) {
            if (const Link link{path[at - 1], path[at]}; known.isOpen(known.edgeOf(link))) {
                cuts.push_back(link);
            }
        }
    }
    return cuts;
}

class Splitter {
public:
    Splitter(const Generated& board, int trialLinks, const std::stop_token& stop)
        : m_whole(board),
          m_trialLinks(trialLinks),
          m_stop(stop),
          m_board(board),
          m_known(deduce(board.puzzle, {})) {}

    [[nodiscard]] bool isSolved() const { return m_known.unfinishedCells() == 0; }
    /// Makes the most telling of a few random cuts. False if there is none to make.
    [[nodiscard]] bool addCut(Random& random);
    [[nodiscard]] Generated withoutNeedlessCuts() const;

private:
    [[nodiscard]] PartialCover deduce(const Puzzle& puzzle, const Marks& marks) const;

    const Generated& m_whole;
    int m_trialLinks;
    const std::stop_token& m_stop;
    std::vector<Link> m_cuts;
    Generated m_board;
    PartialCover m_known;
};

PartialCover Splitter::deduce(const Puzzle& puzzle, const Marks& marks) const {
    Deducer deducer(puzzle, marks, m_stop);
    deducer.drawAllThatFollows(m_trialLinks);
    return deducer.cover();
}

bool Splitter::addCut(Random& random) {
    constexpr std::size_t cutsCompared = 6;
    std::vector<Link> cuts = possibleCuts(m_board, m_known, 3);
    if (cuts.empty()) {
        cuts = possibleCuts(m_board, m_known, 2);
    }
    random.shuffle(cuts);
    cuts.resize(std::min(cuts.size(), cutsCompared));
    std::optional<std::pair<Link, PartialCover>> best;
    for (const Link& cut : cuts) {
        const Puzzle puzzle = withCuts(m_board, {&cut, 1}).puzzle;
        PartialCover known = deduce(puzzle, marksAfterCut(m_known, puzzle, cut));
        if (!best || known.unfinishedCells() < best->second.unfinishedCells()) {
            best = {cut, std::move(known)};
        }
    }
    if (best) {
        m_cuts.push_back(best->first);
        m_board = withCuts(m_whole, m_cuts);
        m_known = std::move(best->second);
    }
    return best.has_value();
}

Generated Splitter::withoutNeedlessCuts() const {
    std::vector<Link> needed = m_cuts;
    for (const Link& cut : m_cuts) {
        std::vector<Link> others = needed;
        std::erase(others, cut);
        if (cut != m_cuts.back() && deduce(withCuts(m_whole, others).puzzle, {}).unfinishedCells() == 0) {
            needed = std::move(others);
        }
    }
    return withCuts(m_whole, needed);
}

} // namespace

std::optional<Generated> splitUntilDeducible(const Generated& board, int trialLinks, Random& random,
                                             const std::stop_token& stop) {
    Splitter splitter(board, trialLinks, stop);
    while (!splitter.isSolved()) {
        if (stop.stop_requested() || !splitter.addCut(random)) {
            return std::nullopt;
        }
    }
    Generated result = splitter.withoutNeedlessCuts();
    result.unique = true;
    return result;
}

std::optional<Generated> splitInto(Generated board, int pairs) {
    while (std::ssize(board.paths) < pairs) {
        const Path& longest = *std::ranges::max_element(board.paths, {}, &Path::size);
        if (longest.size() < 4) {
            return std::nullopt;
        }
        const Link middle{longest[longest.size() / 2 - 1], longest[longest.size() / 2]};
        board = withCuts(board, {&middle, 1});
    }
    return std::ssize(board.paths) == pairs ? std::optional(std::move(board)) : std::nullopt;
}

} // namespace triptych::links
