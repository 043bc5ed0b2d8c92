#include "core/links/deduction/reasoned_hint.h"

#include "core/links/deduction/cover_search.h"
#include "core/links/deduction/deducer.h"
#include "core/links/hint.h"
#include "core/links/scoring.h"

#include <algorithm>
#include <set>
#include <span>
#include <tuple>
#include <utility>

namespace triptych::links {
namespace {

constexpr solver::Work briefWork = 80 * solver::millisecondOfWork;

/// A link or a cross that is on the board, and the move that last put it there.
struct DatedMark {
    Link edge;
    bool isCross;
    int move;
};

/// In the order in which they were made.
std::vector<DatedMark> marksOnBoard(const Timeline& line, int step, const Drawing& drawing) {
    const Answer links = drawing.links();
    std::vector<DatedMark> marks;
    std::set<Wall> seen;
    for (int index = step - 1; index >= 0; --index) {
        const Move& move = line.moveAt(index);
        if (!move.extends() || move.tool == Tool::Eraser) {
            continue;
        }
        const Link edge{move.from, move.to};
        const Side side = sideTowards(move.from, move.to);
        const bool isCross = move.tool == Tool::Cross;
        const bool isThere =
            isCross ? drawing.isCrossed(move.from, side) : hasLink(links, line.puzzle().size, edge);
        if (isThere && seen.insert(Wall::at(move.from, side)).second) {
            marks.push_back({edge, isCross, index});
        }
    }
    std::ranges::reverse(marks);
    return marks;
}

Marks undated(std::span<const DatedMark> dated) {
    Marks marks;
    for (const DatedMark& mark : dated) {
        (mark.isCross ? marks.crosses : marks.links).push_back(mark.edge);
    }
    return marks;
}

Stroke strokeOn(const Link& edge, Tool tool) {
    return {nobody, {edge.from, edge.to}, tool};
}

Stroke strokeOf(const Deduction& deduction) {
    if (deduction.cross) {
        return strokeOn(*deduction.cross, Tool::Cross);
    }
    Stroke stroke = strokeOn(deduction.links.back(), Tool::Fragment);
    if (deduction.links.size() > 1) {
        stroke.cells.insert(stroke.cells.begin(), deduction.links.front().to);
    }
    return stroke;
}

/// Takes the marks back, the last one first.
std::vector<Stroke> strokesUndoing(std::span<const DatedMark> marks) {
    std::vector<Stroke> strokes;
    for (; !marks.empty(); marks = marks.first(marks.size() - 1)) {
        const DatedMark& mark = marks.back();
        if (!mark.isCross && !strokes.empty() && strokes.back().tool == Tool::Eraser &&
            strokes.back().cells.back() == mark.edge.to) {
            strokes.back().cells.push_back(mark.edge.from);
        } else {
            strokes.push_back(
                strokeOn({mark.edge.to, mark.edge.from}, mark.isCross ? Tool::Cross : Tool::Eraser));
        }
    }
    return strokes;
}

class HintSearch {
public:
    HintSearch(const Timeline& line, int step, const std::optional<Solution>& best,
               const CompletionOptions& options, Patience patience)
        : m_line(line),
          m_puzzle(line.puzzle()),
          m_drawing(line.stateAt(step)),
          m_best(best),
          m_limit(SearchLimit::after(options.timeLimit, options.stop)),
          m_marks(marksOnBoard(line, step, m_drawing)),
          m_focus(step > 0 ? line.moveAt(step - 1).to : Cell{}) {
        if (patience == Patience::Brief && knowsCover()) {
            m_limit.work = briefWork;
        }
    }

    [[nodiscard]] ReasonedHint run();

private:
    using Kind = ReasonedHint::Kind;

    [[nodiscard]] bool knowsCover() const { return m_best && m_best->outcome == Outcome::Solved; }
    /// A cover that keeps the first `count` marks. It uses only a `share` of the time and the work that are
    /// left, so that one hard search does not starve the rest.
    [[nodiscard]] CoverSearch coverKeeping(std::size_t count, double share);
    /// How many of the first marks the cover keeps.
    [[nodiscard]] std::size_t marksKeptBy(const Answer& cover) const;
    /// For a drawing that no known cover keeps. `isRefuted` says whether it is proved that none does.
    [[nodiscard]] ReasonedHint blame(bool isRefuted);
    [[nodiscard]] ReasonedHint moveOn(CoverSearch found) const;
    [[nodiscard]] ReasonedHint moveFromCover(const PartialCover& known, const Answer& cover) const;
    [[nodiscard]] ReasonedHint moveTowardsBest(Kind kind) const;

    const Timeline& m_line;
    const Puzzle& m_puzzle;
    Drawing m_drawing;
    const std::optional<Solution>& m_best;
    SearchLimit m_limit;
    std::vector<DatedMark> m_marks;
    Cell m_focus;
};

ReasonedHint HintSearch::run() {
    if (m_drawing.isFull()) {
        return {};
    }
    if (m_best && m_best->outcome == Outcome::Impossible) {
        return moveTowardsBest(Kind::NoFullCover);
    }
    CoverSearch found = coverKeeping(m_marks.size(), m_marks.empty() ? 1.0 : 0.75);
    if (found.outcome == Outcome::Impossible || (found.outcome != Outcome::Solved && knowsCover())) {
        return blame(found.outcome == Outcome::Impossible);
    }
    return moveOn(std::move(found));
}

ReasonedHint HintSearch::moveOn(CoverSearch found) const {
    Deducer deducer(m_puzzle, undated(m_marks), m_limit.stop);
    ReasonedHint hint;
    if (std::optional<Deduction> deduction = deducer.next(m_focus)) {
        hint = {Kind::Deduced, deduction->place, {strokeOf(*deduction)}, std::move(deduction)};
    } else {
        hint = found.outcome == Outcome::Solved ? moveFromCover(deducer.cover(), found.cover)
                                                : moveTowardsBest(Kind::OutOfTime);
    }
    if (found.outcome == Outcome::Solved) {
        hint.cover = std::move(found.cover);
    }
    return hint;
}

CoverSearch HintSearch::coverKeeping(std::size_t count, double share) {
    if (knowsCover() && marksKeptBy(m_best->answer) >= count) {
        return {Outcome::Solved, m_best->answer};
    }
    CoverSearch found =
        findCoverKeeping(m_puzzle, undated(std::span(m_marks).first(count)), m_limit.part(share));
    m_limit.work -= found.work;
    return found;
}

std::size_t HintSearch::marksKeptBy(const Answer& cover) const {
    const auto isKept = [&](const DatedMark& mark) {
        return hasLink(cover, m_puzzle.size, mark.edge) != mark.isCross;
    };
    return std::ranges::find_if_not(m_marks, isKept) - m_marks.begin();
}

ReasonedHint HintSearch::blame(bool isRefuted) {
    CoverSearch blank = coverKeeping(0, 0.5);
    if (blank.outcome != Outcome::Solved || m_marks.empty()) {
        return moveTowardsBest(blank.outcome == Outcome::Impossible ? Kind::NoFullCover : Kind::OutOfTime);
    }
    // A cover keeps the first `sound` marks, and none is known to keep the first `refuted`. On a board with
    // one cover the mistake is where the drawing leaves it, so that is tried first, and then the range is
    // halved.
    Answer cover = std::move(blank.cover);
    std::size_t sound = marksKeptBy(cover);
    std::size_t untried = sound;
    std::size_t refuted = m_marks.size();
    for (std::size_t count = sound + 1; untried + 1 < refuted; count = (untried + refuted + 1) / 2) {
        const CoverSearch found = coverKeeping(count, 0.5);
        if (found.outcome == Outcome::Impossible) {
            refuted = count;
            isRefuted = true;
        } else if (found.outcome == Outcome::Solved) {
            cover = found.cover;
            untried = sound = marksKeptBy(cover);
        } else {
            untried = count;
        }
    }
    if (sound == m_marks.size()) {
        return moveOn({Outcome::Solved, std::move(cover)});
    }
    using enum Blame::Certainty;
    const Blame::Certainty ifRefuted = sound + 1 == refuted ? Earliest : Wrong;
    const Blame::Certainty certainty = isRefuted ? ifRefuted : Suspected;
    const std::size_t blamed = isRefuted ? refuted - 1 : sound;
    const DatedMark& mark = m_marks[blamed];
    const std::vector<int>& chapters = m_line.chapters();
    const auto stroke =
        static_cast<int>(std::ranges::upper_bound(chapters, mark.move) - chapters.begin()) - 1;
    Deducer before(m_puzzle, undated(std::span(m_marks).first(blamed)), m_limit.stop);
    return {.kind = Kind::Mistake,
            .place = mark.edge.from,
            .strokes = strokesUndoing(std::span(m_marks).subspan(blamed)),
            .blame = Blame{mark.move, stroke, mark.edge, mark.isCross, certainty,
                           before.refute(mark.edge, !mark.isCross)},
            .cover = std::move(cover)};
}

/// The link of the cover at the tip that has the least choice.
ReasonedHint HintSearch::moveFromCover(const PartialCover& known, const Answer& cover) const {
    const auto rank = [&](int cell) {
        const Cell gap = m_puzzle.size.cellAt(cell) - m_focus;
        return std::tuple(known.at(cell).need != 1, known.at(cell).pair == nobody, known.at(cell).slack(),
                          gap.row * gap.row + gap.column * gap.column);
    };
    int tip = 0;
    for (int cell = 1; cell < m_puzzle.size.area(); ++cell) {
        tip = rank(cell) < rank(tip) ? cell : tip;
    }
    const Link link = known.linkOf({tip, static_cast<Side>(cover[tip] & known.at(tip).open)});
    // The search is brief, since it changes only the wording.
    SearchLimit briefly = m_limit;
    briefly.work = std::min(m_limit.work, 20 * solver::millisecondOfWork);
    Marks without = undated(m_marks);
    without.crosses.push_back(link);
    const bool hasOtherWay = findCoverKeeping(m_puzzle, without, briefly).outcome == Outcome::Solved;
    return {
        hasOtherWay ? Kind::SeveralWays : Kind::NoShortReason, link.from, {strokeOn(link, Tool::Fragment)}};
}

ReasonedHint HintSearch::moveTowardsBest(Kind kind) const {
    const std::vector<Path> goal = m_best ? scoreAnswer(m_puzzle, m_best->answer).paths : std::vector<Path>();
    const std::optional<Hint> hint = hintTowards(m_drawing, goal);
    if (!hint) {
        return {.kind = m_best ? Kind::Finished : kind};
    }
    const Move& move = hint->move;
    return {kind,
            move.from,
            {{move.pair, move.extends() ? Path{move.from, move.to} : Path{move.from}, move.tool}}};
}

} // namespace

ReasonedHint reasonedHint(const Timeline& line, int step, const std::optional<Solution>& best,
                          const CompletionOptions& options, Patience patience) {
    return HintSearch(line, step, best, options, patience).run();
}

} // namespace triptych::links
