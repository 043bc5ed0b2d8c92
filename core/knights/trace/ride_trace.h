#pragma once

#include "core/knights/distance_table.h"
#include "core/knights/trace/line_steps.h"

#include <limits>
#include <optional>
#include <vector>

namespace triptych::knights {

/// The model program's search over (square, carrying the king), for one knight. The first layer is the
/// knight's own distances. The king may mount on any square, which leads to the second layer at the price of
/// his walk. There the squares are taken cheapest first, from one bucket for each cost.
///
/// A moment of the search is the index of the last line that has run.
class RideTrace {
public:
    enum class Action { Clear, Mount, Store, Take, Compare, Lower, Move, Return };

    struct Line {
        Action action = Action::Clear;
        std::optional<Cell> square{};
        /// The bucket that `square` was taken from.
        std::optional<int> cost{};
        /// A jump away from `square`.
        std::optional<Cell> target{};
    };

    /// A square's stay in a bucket.
    struct Entry {
        Cell square;
        int storedAt = 0;
        int takenAt = 0;
    };

    struct BucketStart {
        int step = 0;
        int cost = 0;
    };

    RideTrace(GridSize size, Cell knight, Cell king);

    /// A step mounts along one row, jumps on from one square, or skips outdated entries of one bucket.
    [[nodiscard]] const LineSteps<Line>& lines() const { return m_lines; }
    [[nodiscard]] int length() const { return m_lines.length(); }
    [[nodiscard]] const DistanceTable& alone() const { return m_alone; }
    [[nodiscard]] const std::vector<std::vector<Entry>>& buckets() const { return m_buckets; }
    /// For each bucket that is used, the number of steps before its first square is taken.
    [[nodiscard]] const std::vector<BucketStart>& bucketStarts() const { return m_bucketStarts; }

    /// The fewest moves known that bring the knight to the square with the king on it.
    [[nodiscard]] std::optional<int> rideAt(Cell square, int moment) const;
    /// Whether the square has been taken at its final cost.
    [[nodiscard]] bool isDone(Cell square, int moment) const { return recordOf(square).doneAt <= moment; }

private:
    static constexpr int never = std::numeric_limits<int>::max();

    /// Costs are taken in rising order, so a square is lowered once at most.
    struct Record {
        int mounted = 0;
        int least = 0;
        int mountedAt = never;
        int loweredAt = never;
        int doneAt = never;
    };

    [[nodiscard]] const Record& recordOf(Cell square) const {
        return m_records[m_alone.size().indexOf(square)];
    }
    void mountEverywhere(Cell king);
    void emptyBucket(int cost);
    void jumpFrom(Cell square, int cost);
    void store(const Line& line, Cell square, int cost);

    DistanceTable m_alone;
    std::vector<Record> m_records;
    std::vector<std::vector<Entry>> m_buckets;
    std::vector<BucketStart> m_bucketStarts;
    LineSteps<Line> m_lines;
};

} // namespace triptych::knights
