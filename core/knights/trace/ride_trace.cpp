#include "core/knights/trace/ride_trace.h"

#include "core/knights/distances.h"
#include "core/knights/position.h"

namespace triptych::knights {

RideTrace::RideTrace(GridSize size, Cell knight, Cell king)
    : m_alone(jumpsFrom(size, knight)), m_records(size.area()) {
    m_lines.add({Action::Clear});
    m_lines.endStep();
    mountEverywhere(king);
    for (int cost = 0; cost < std::ssize(m_buckets); ++cost) {
        if (!m_buckets[cost].empty()) {
            m_bucketStarts.push_back({length(), cost});
            emptyBucket(cost);
        }
    }
    m_lines.add({Action::Return});
    m_lines.endStep();
}

std::optional<int> RideTrace::rideAt(Cell square, int moment) const {
    const Record& record = recordOf(square);
    if (moment < record.mountedAt) {
        return std::nullopt;
    }
    return moment < record.loweredAt ? record.mounted : record.least;
}

void RideTrace::mountEverywhere(Cell king) {
    const GridSize size = m_alone.size();
    for (int row = 0; row < size.rows; ++row) {
        for (Cell square{row, 0}; square.column < size.columns; ++square.column) {
            if (m_alone.reaches(square)) {
                const int cost = m_alone[square] + walkingDistance(king, square);
                m_lines.add({Action::Mount, square});
                m_records[size.indexOf(square)] = {cost, cost, m_lines.newest()};
                store({Action::Store, square}, square, cost);
            }
        }
        if (m_lines.newest() > m_lines.lastOf(length())) {
            m_lines.endStep();
        }
    }
}

void RideTrace::emptyBucket(int cost) {
    constexpr int mostSkippedInAStep = 100;
    int skipped = 0;
    const auto endSkipping = [&] {
        if (skipped > 0) {
            m_lines.endStep();
        }
        skipped = 0;
    };
    // A jump stores only into the next bucket, which exists already, so this one stays in place.
    for (Entry& entry : m_buckets[cost]) {
        Record& record = m_records[m_alone.size().indexOf(entry.square)];
        const bool outdated = record.least < cost;
        if (!outdated || skipped == mostSkippedInAStep) {
            endSkipping();
        }
        m_lines.add({Action::Take, entry.square, cost});
        entry.takenAt = m_lines.newest();
        if (outdated) {
            ++skipped;
        } else {
            record.doneAt = entry.takenAt;
            jumpFrom(entry.square, cost);
        }
    }
    endSkipping();
}

void RideTrace::jumpFrom(Cell square, int cost) {
    std::optional<int> lastMove;
    for (const Cell jump : jumps) {
        const Cell to = square + jump;
        if (!m_alone.size().contains(to)) {
            continue;
        }
        m_lines.add({Action::Compare, square, cost, to});
        if (Record& record = m_records[m_alone.size().indexOf(to)]; cost + 1 < record.least) {
            m_lines.add({Action::Lower, square, cost, to});
            record.least = cost + 1;
            record.loweredAt = m_lines.newest();
            store({Action::Move, square, cost, to}, to, cost + 1);
            lastMove = m_lines.newest();
        }
    }
    m_lines.endStepAt(lastMove.value_or(m_lines.newest()));
}

void RideTrace::store(const Line& line, Cell square, int cost) {
    if (cost >= std::ssize(m_buckets)) {
        m_buckets.resize(cost + 1);
    }
    m_lines.add(line);
    m_buckets[cost].push_back({square, m_lines.newest()});
}

} // namespace triptych::knights
