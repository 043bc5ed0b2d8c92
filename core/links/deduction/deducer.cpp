#include "core/links/deduction/deducer.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace triptych::links {
namespace {

/// A trial draws links that turn out not to matter, so it is given room for more than it may keep.
constexpr int mostTrialLinks = 3 * longTrialLinks;
/// Bounds each pass over the trials on a large board. Up to about 25x25 it is never reached.
constexpr std::int64_t mostCellsPerPass = 1'000'000;
/// So many failing trials are shortened, in search of the shortest.
constexpr int trialsCompared = 12;

int distanceBetween(Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

Rule ruleOf(const Refutation& refutation) {
    if (!refutation.consequences.empty()) {
        return std::ssize(refutation.consequences) <= shortTrialLinks ? Rule::ShortTrial : Rule::LongTrial;
    }
    switch (refutation.flaw.kind) {
    case Flaw::Kind::CellCutOff:
        return Rule::CellCutOff;
    case Flaw::Kind::StrandedPair:
        return refutation.isDrawn ? Rule::StrandedPair : Rule::Bottleneck;
    case Flaw::Kind::Bottleneck:
        break;
    }
    return Rule::Bottleneck;
}

/// A deduction at a cell, with all its links if they are forced.
Deduction deductionAt(const PartialCover& cover, int cell, Rule rule) {
    const PartialCover::Node& node = cover.at(cell);
    Deduction deduction{rule, cover.size().cellAt(cell)};
    if (node.pair != nobody) {
        deduction.pair = node.pair;
    }
    for (const Side side : allSides) {
        if (node.isForced() && cover.isOpen({cell, side})) {
            deduction.links.push_back(cover.linkOf({cell, side}));
        }
    }
    return deduction;
}

} // namespace

Deducer::Deducer(const Puzzle& puzzle, const Marks& marks, std::stop_token stop)
    : m_cover(puzzle, marks), m_stop(std::move(stop)) {}

std::optional<Deduction> Deducer::next(Cell focus) {
    if (std::optional<Deduction> forced = forcedDeduction(focus)) {
        return forced;
    }
    const std::optional<Trial> failed = findFailingTrial(focus);
    return failed ? std::optional(deductionFrom(*failed)) : std::nullopt;
}

void Deducer::apply(const Deduction& deduction) {
    if (deduction.cross) {
        m_cover.close(m_cover.edgeOf(*deduction.cross));
    }
    for (const Link& link : deduction.links) {
        // On a board that has no cover, a corner's first link can close its second.
        if (m_cover.isOpen(m_cover.edgeOf(link))) {
            m_cover.link(m_cover.edgeOf(link));
        }
    }
}

std::optional<Refutation> Deducer::refute(const Link& edge, bool isDrawn) {
    Trial trial{m_cover.edgeOf(edge), isDrawn};
    if (!m_cover.isOpen(trial.edge) ||
        !(fails(trial, 0, Sight::WholeBoard) || fails(trial, mostTrialLinks, Sight::WholeBoard))) {
        return std::nullopt;
    }
    shorten(trial);
    return std::ssize(trial.consequences) <= longTrialLinks ? std::optional(refutationFrom(trial))
                                                            : std::nullopt;
}

bool Deducer::drawForcedLinks() {
    std::vector<Edge> drawn;
    for (int cell = 0; cell < m_cover.size().area(); ++cell) {
        if (m_cover.at(cell).isForced()) {
            const std::size_t start = m_cover.changeCount();
            m_cover.link(m_cover.firstOpenEdge(cell));
            if (!propagate(start, anyNumberOfLinks, drawn)) {
                return false;
            }
        }
    }
    return !hasFlawAnywhere();
}

void Deducer::drawAllThatFollows(int trialLinks) {
    std::ignore = drawForcedLinks();
    std::vector<Edge> drawn;
    for (Sight sight = Sight::NearTheChanges; !m_stop.stop_requested();) {
        const std::size_t before = m_cover.changeCount();
        for (Trial& trial : possibleTrials({})) {
            if (!m_stop.stop_requested() && m_cover.isOpen(trial.edge) && fails(trial, trialLinks, sight)) {
                const std::size_t start = m_cover.changeCount();
                suppose(trial.edge, !trial.isDrawn);
                std::ignore = propagate(start, anyNumberOfLinks, drawn);
            }
        }
        const bool hasChanged = m_cover.changeCount() > before;
        if (!hasChanged && sight == Sight::WholeBoard) {
            break;
        }
        sight = hasChanged ? Sight::NearTheChanges : Sight::WholeBoard;
    }
}

std::optional<Deduction> Deducer::forcedDeduction(Cell focus) const {
    const auto rank = [&](int cell) {
        return std::pair(m_cover.at(cell).pair == nobody,
                         distanceBetween(m_cover.size().cellAt(cell), focus));
    };
    std::optional<int> best;
    for (int cell = 0; cell < m_cover.size().area(); ++cell) {
        if (m_cover.at(cell).isForced() && (!best || rank(cell) < rank(*best))) {
            best = cell;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    return deductionAt(m_cover, *best, m_cover.at(*best).need == 1 ? Rule::OnlyExit : Rule::Corner);
}

std::optional<Deducer::Trial> Deducer::findFailingTrial(Cell focus) {
    std::vector<Trial> trials = possibleTrials(focus);
    // A cross that forces no link is a poor hint, so it counts as a little longer than it is.
    const auto lengthOf = [](const Trial& trial) {
        const auto links = static_cast<int>(trial.consequences.size());
        return std::tuple(links > 0, links > shortTrialLinks,
                          links + (trial.isDrawn && trial.slack > 1 ? 2 : 0));
    };
    std::optional<Trial> best;
    for (const auto& [mostLinks, sight] :
         {std::pair(0, Sight::NearTheChanges), std::pair(0, Sight::WholeBoard),
          std::pair(mostTrialLinks, Sight::NearTheChanges), std::pair(mostTrialLinks, Sight::WholeBoard)}) {
        const std::int64_t limit = m_cellsVisited + mostCellsPerPass;
        int compared = 0;
        for (Trial& trial : trials) {
            if (m_cellsVisited > limit || compared == (mostLinks == 0 ? 1 : trialsCompared) ||
                m_stop.stop_requested()) {
                break;
            }
            if (!fails(trial, mostLinks, sight)) {
                continue;
            }
            shorten(trial);
            if (std::ssize(trial.consequences) <= longTrialLinks) {
                ++compared;
                best = best && lengthOf(*best) <= lengthOf(trial) ? best : trial;
            }
        }
        if (best && std::ssize(best->consequences) <= shortTrialLinks) {
            break;
        }
    }
    return best;
}

Deduction Deducer::deductionFrom(const Trial& failed) {
    Refutation refutation = refutationFrom(failed);
    const std::size_t start = m_cover.changeCount();
    Deduction deduction = deductionAt(m_cover, failed.edge.cell, ruleOf(refutation));
    if (failed.isDrawn) {
        m_cover.close(failed.edge);
        deduction = deductionAt(m_cover, failed.edge.cell, deduction.rule);
        m_cover.undo(start);
    } else {
        deduction.links = {refutation.edge};
    }
    if (deduction.links.empty()) {
        deduction.cross = refutation.edge;
    }
    deduction.refutation = std::move(refutation);
    return deduction;
}

Refutation Deducer::refutationFrom(const Trial& failed) {
    Refutation refutation{m_cover.linkOf(failed.edge), failed.isDrawn};
    for (const Edge edge : failed.consequences) {
        refutation.consequences.push_back(m_cover.linkOf(edge));
    }
    const std::size_t start = m_cover.changeCount();
    std::ignore = replay(failed);
    refutation.flaw = m_flaws.find(m_cover).value();
    m_cover.undo(start);
    return refutation;
}

std::vector<Deducer::Trial> Deducer::possibleTrials(Cell focus) const {
    const auto rank = [this](int cell) {
        return std::tuple(m_cover.at(cell).slack(), m_cover.at(cell).need, m_cover.at(cell).pair == nobody);
    };
    std::vector<Trial> trials;
    for (int cell = 0; cell < m_cover.size().area(); ++cell) {
        for (const Side side : {Right, Down}) {
            if (!m_cover.isOpen({cell, side})) {
                continue;
            }
            // The edge is seen from the cell that has the least choice.
            const int other = m_cover.next(cell, side);
            const Edge edge = rank(other) < rank(cell) ? Edge{other, opposite(side)} : Edge{cell, side};
            const int distance = distanceBetween(m_cover.size().cellAt(edge.cell), focus);
            for (const bool isDrawn : {true, false}) {
                trials.push_back({edge, isDrawn, m_cover.at(edge.cell).slack(), distance});
            }
        }
    }
    std::ranges::sort(trials, {}, [this](const Trial& trial) {
        return std::tuple(trial.slack, m_cover.at(trial.edge.cell).need, !trial.isDrawn, trial.distance,
                          trial.edge.cell, trial.edge.side);
    });
    return trials;
}

bool Deducer::fails(Trial& trial, int mostLinks, Sight sight) {
    const std::size_t start = m_cover.changeCount();
    trial.consequences.clear();
    suppose(trial.edge, trial.isDrawn);
    const bool hasFailed =
        !propagate(start, mostLinks, trial.consequences) || (sight == Sight::WholeBoard && hasFlawAnywhere());
    m_cover.undo(start);
    return hasFailed;
}

void Deducer::shorten(Trial& failed) {
    const std::size_t start = m_cover.changeCount();
    for (auto index = std::ssize(failed.consequences) - 1; index >= 0; --index) {
        Trial shorter = failed;
        shorter.consequences.erase(shorter.consequences.begin() + index);
        if (replay(shorter) && (m_cover.hasDeadCellSince(start) || hasFlawAnywhere())) {
            failed = std::move(shorter);
        }
        m_cover.undo(start);
    }
}

bool Deducer::replay(const Trial& trial) {
    suppose(trial.edge, trial.isDrawn);
    return std::ranges::all_of(trial.consequences, [this](Edge edge) {
        const bool isForced = m_cover.at(edge.cell).isForced() && m_cover.isOpen(edge);
        if (isForced) {
            m_cover.link(edge);
        }
        return isForced;
    });
}

void Deducer::suppose(Edge edge, bool isDrawn) {
    if (isDrawn) {
        m_cover.link(edge);
    } else {
        m_cover.close(edge);
    }
}

bool Deducer::propagate(std::size_t change, int mostLinks, std::vector<Edge>& drawn) {
    if (m_cover.hasDeadCellSince(change)) {
        return false;
    }
    for (int links = 0; change < m_cover.changeCount() && links < mostLinks; ++change) {
        if (const int cell = m_cover.changedCell(change); m_cover.at(cell).isForced()) {
            const std::size_t start = m_cover.changeCount();
            drawn.push_back(m_cover.firstOpenEdge(cell));
            m_cover.link(drawn.back());
            ++links;
            if (m_cover.hasDeadCellSince(start)) {
                return false;
            }
        }
    }
    return true;
}

bool Deducer::hasFlawAnywhere() {
    m_cellsVisited += m_cover.size().area();
    return m_flaws.find(m_cover).has_value();
}

} // namespace triptych::links
