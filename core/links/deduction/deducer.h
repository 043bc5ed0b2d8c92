#pragma once

#include "core/links/deduction/flaw_finder.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>
#include <vector>

namespace triptych::links {

inline constexpr int anyNumberOfLinks = std::numeric_limits<int>::max();

/// Reasons about a board as a person would. Its effort is counted, never timed, so it always says the same.
class Deducer {
public:
    explicit Deducer(const Puzzle& puzzle, const Marks& marks = {}, std::stop_token stop = {});

    [[nodiscard]] const PartialCover& cover() const { return m_cover; }
    [[nodiscard]] bool isSolved() const { return m_cover.unfinishedCells() == 0; }
    /// What shows at a glance that the marks cannot be kept.
    [[nodiscard]] std::optional<Flaw> flaw() { return m_flaws.find(m_cover); }

    /// The easiest deduction, and among equals the one nearest to `focus`. Nothing if there is no short
    /// reason. There must be no flaw.
    [[nodiscard]] std::optional<Deduction> next(Cell focus = {});
    void apply(const Deduction& deduction);

    /// Why an edge cannot be drawn, or cannot stay unused, if there is a short reason.
    [[nodiscard]] std::optional<Refutation> refute(const Link& edge, bool isDrawn);

    /// Draws every corner and only exit. False if that leads to a flaw.
    [[nodiscard]] bool drawForcedLinks();
    /// Draws all that follows from trials of at most so many links, without explaining it. The board must
    /// have a cover that keeps the marks.
    void drawAllThatFollows(int trialLinks = anyNumberOfLinks);

private:
    using Edge = PartialCover::Edge;

    struct Trial {
        Edge edge;
        bool isDrawn = true;
        /// The least slack of the two cells. With 1, refuting a link forces another.
        int slack = 0;
        int distance = 0;
        std::vector<Edge> consequences{};
    };

    enum class Sight { NearTheChanges, WholeBoard };

    [[nodiscard]] std::optional<Deduction> forcedDeduction(Cell focus) const;
    [[nodiscard]] std::optional<Trial> findFailingTrial(Cell focus);
    [[nodiscard]] Deduction deductionFrom(const Trial& failed);
    [[nodiscard]] Refutation refutationFrom(const Trial& failed);
    /// The promising ones first.
    [[nodiscard]] std::vector<Trial> possibleTrials(Cell focus) const;

    /// Whether the trial fails within so many forced links, which it records.
    [[nodiscard]] bool fails(Trial& trial, int mostLinks, Sight sight);
    /// Leaves out the consequences that the failure does not need.
    void shorten(Trial& failed);
    /// Makes the supposition and draws its recorded consequences. False if one of them is not forced.
    [[nodiscard]] bool replay(const Trial& trial);
    void suppose(Edge edge, bool isDrawn);
    /// Draws links forced by the changes from `change` on. False as soon as a cell is dead.
    [[nodiscard]] bool propagate(std::size_t change, int mostLinks, std::vector<Edge>& drawn);
    [[nodiscard]] bool hasFlawAnywhere();

    PartialCover m_cover;
    FlawFinder m_flaws;
    std::stop_token m_stop;
    /// How many cells the searches of the whole board have visited.
    std::int64_t m_cellsVisited = 0;
};

} // namespace triptych::links
