#include "core/knights/distances.h"

#include "core/knights/position.h"

#include <array>
#include <cstdlib>

namespace triptych::knights {
namespace {

/// With five rows and five columns, the edges lengthen no way but one: see `addCornerDetours`.
bool isRoomy(GridSize size) {
    return size.rows >= 5 && size.columns >= 5;
}

/// A knight's fewest jumps over so many rows and columns of a board without edges.
int jumpsInTheOpen(int rows, int columns) {
    const int longer = std::max(rows, columns);
    const int both = rows + columns;
    if (both == 1) {
        return 3;
    }
    if (rows == 2 && columns == 2) {
        return 4;
    }
    // A jump gains at most 2 along a side and 3 along both, and always changes the square's colour.
    const int atLeast = std::max((longer + 1) / 2, (both + 2) / 3);
    return atLeast + (atLeast + both) % 2;
}

std::vector<int> countsBySquare(GridSize size, std::span<const Cell> knights) {
    std::vector<int> counts(size.area());
    for (const Cell knight : knights) {
        ++counts[size.indexOf(knight)];
    }
    return counts;
}

/// Between a corner and its diagonal neighbour, a knight needs four jumps instead of two.
void addCornerDetours(Totals& totals, GridSize size, const std::vector<int>& counts) {
    for (const int row : {0, size.rows - 1}) {
        for (const int column : {0, size.columns - 1}) {
            const int corner = size.indexOf({row, column});
            const int neighbour = size.indexOf({row == 0 ? 1 : row - 1, column == 0 ? 1 : column - 1});
            totals[corner] += 2 * counts[neighbour];
            totals[neighbour] += 2 * counts[corner];
        }
    }
}

/// Sums distances a row of knights at a time. In the open a distance depends only on the offset, so a run of
/// neighbouring knights adds the difference of two prefix sums, however long the run is.
class RowAdder {
public:
    explicit RowAdder(GridSize size)
        : m_size(size), m_width(2 * size.columns + blockWidth), m_prefixSums(size.rows * m_width) {
        for (int rowsAway = 0; rowsAway < size.rows; ++rowsAway) {
            // Anchored at offset 0, the sums stay within 16 bits in both directions.
            std::int16_t* sums = &m_prefixSums[rowsAway * m_width + size.columns];
            for (int offset = 1; offset < size.columns; ++offset) {
                sums[offset] = static_cast<std::int16_t>(sums[offset - 1] + jumpsInTheOpen(rowsAway, offset));
            }
            const int straight = jumpsInTheOpen(rowsAway, 0);
            for (int offset = 0; offset < size.columns; ++offset) {
                sums[-offset - 1] = static_cast<std::int16_t>(-straight - sums[offset]);
            }
        }
    }

    void add(Totals& totals, int row, std::span<const int> counts) const {
        const std::vector<Edge> edges = edgesOf(counts);
        const int farthest = edges.empty() ? -1 : std::max(row, m_size.rows - 1 - row);
        std::vector<int> line(m_size.columns + blockWidth);
        for (int rowsAway = 0; rowsAway <= farthest; ++rowsAway) {
            fillLine(line, edges, rowsAway);
            addLine(totals, row + rowsAway, line);
            if (rowsAway > 0) {
                addLine(totals, row - rowsAway, line);
            }
        }
    }

private:
    static constexpr int blockWidth = DistanceTable::blockWidth;

    /// Where the number of knights on a square changes along a row, and by how much.
    struct Edge {
        int column;
        std::int16_t change;
    };

    static std::vector<Edge> edgesOf(std::span<const int> counts) {
        std::vector<Edge> edges;
        int before = 0;
        for (int column = 0; column <= std::ssize(counts); ++column) {
            const int count = column < std::ssize(counts) ? counts[column] : 0;
            if (count != before) {
                edges.push_back({column, static_cast<std::int16_t>(count - before)});
            }
            before = count;
        }
        return edges;
    }

    void fillLine(std::vector<int>& line, const std::vector<Edge>& edges, int rowsAway) const {
        for (int first = 0; first < m_size.columns; first += blockWidth) {
            std::array<int, blockWidth> block{};
            for (const Edge& edge : edges) {
                const std::int16_t* sums =
                    &m_prefixSums[rowsAway * m_width + m_size.columns + first - edge.column];
                for (int lane = 0; lane < blockWidth; ++lane) {
                    block[lane] += edge.change * sums[lane];
                }
            }
            std::ranges::copy(block, &line[first]);
        }
    }

    void addLine(Totals& totals, int row, const std::vector<int>& line) const {
        if (row >= 0 && row < m_size.rows) {
            const auto first = totals.begin() + m_size.indexOf({row, 0});
            std::transform(first, first + m_size.columns, line.begin(), first, std::plus());
        }
    }

    GridSize m_size;
    int m_width;
    std::vector<std::int16_t> m_prefixSums;
};

void addTable(Totals& totals, const DistanceTable& table, int times) {
    for (int index = 0; index < std::ssize(totals); ++index) {
        const Cell square = table.size().cellAt(index);
        const bool reached = totals[index] != noTotal && table.reaches(square);
        totals[index] = reached ? totals[index] + times * table[square] : noTotal;
    }
}

} // namespace

DistanceTable jumpsFrom(GridSize size, Cell start) {
    DistanceTable table(size);
    table.set(start, 0);
    table.spreadByJumps();
    return table;
}

DistanceTable stepsFrom(GridSize size, Cell start, int reach) {
    DistanceTable table(size);
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            if (const int steps = walkingDistance(start, {row, column}); steps <= reach) {
                table.set({row, column}, steps);
            }
        }
    }
    return table;
}

std::optional<Totals> totalJumps(GridSize size, std::span<const Cell> knights, const std::stop_token& stop) {
    const std::vector<int> counts = countsBySquare(size, knights);
    Totals totals(size.area());
    if (isRoomy(size)) {
        const RowAdder adder(size);
        for (int row = 0; row < size.rows && !stop.stop_requested(); ++row) {
            adder.add(totals, row, std::span(counts).subspan(size.indexOf({row, 0}), size.columns));
        }
        addCornerDetours(totals, size, counts);
    } else {
        for (int index = 0; index < size.area() && !stop.stop_requested(); ++index) {
            if (counts[index] > 0) {
                addTable(totals, jumpsFrom(size, size.cellAt(index)), counts[index]);
            }
        }
    }
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(totals));
}

} // namespace triptych::knights
