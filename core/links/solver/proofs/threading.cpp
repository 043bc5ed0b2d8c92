#include "core/links/solver/proofs/threading.h"

#include <algorithm>
#include <numeric>
#include <utility>

// A path is drawn one arc at a time, from its tip to a port of the same face. An arc between two rims merges
// them. An arc between ports of one rim divides the face, and each island then goes to either part.

namespace triptych::links::solver {
namespace {

constexpr Work workPerPortVisited = 8;
/// These keep the recursion shallow and the islands countable. A map beyond them would never be finished.
constexpr int maxPorts = 1000;
constexpr int maxIslands = 20;

/// Each step gives true if the pairs can be joined from there, or if the search is cut short.
class Threader {
public:
    Threader(GapMap map, Lane& lane, Work limit)
        : m_lane(lane),
          m_limit(limit),
          m_ports(std::move(map.ports)),
          m_room(std::move(map.room)),
          m_waiting(std::move(map.pairs)),
          m_faceCount(map.faceCount) {
        for (int port = 0; port < portCount(); ++port) {
            if (const int vertex = m_ports[port].vertex; vertex != GapMap::none) {
                m_portsOfEnd.resize(std::max<std::size_t>(m_portsOfEnd.size(), vertex + 1));
                m_portsOfEnd[vertex].push_back(port);
            }
        }
    }

    [[nodiscard]] Threading run() {
        if (!beginPair()) {
            return Threading::Impossible;
        }
        return m_wasCutShort ? Threading::Undecided : Threading::Possible;
    }

private:
    using Port = GapMap::Port;

    [[nodiscard]] int portCount() const { return static_cast<int>(m_ports.size()); }
    [[nodiscard]] bool isPassable(const Port& port) const {
        return port.gap != GapMap::none && m_room[port.gap] > 0;
    }
    [[nodiscard]] bool isWaiting(const Port& port) const {
        return port.vertex != GapMap::none &&
               (port.vertex == m_goal || std::ranges::find(m_waiting, port.vertex / 2) != m_waiting.end());
    }

    [[nodiscard]] bool mustStop() {
        m_wasCutShort = m_wasCutShort || !m_lane.spend(portCount() * workPerPortVisited) ||
                        m_lane.spent() > m_limit || portCount() > maxPorts;
        return m_wasCutShort;
    }

    [[nodiscard]] int groupOf(int face) {
        while (m_groups[face] != face) {
            face = m_groups[face] = m_groups[m_groups[face]];
        }
        return face;
    }

    /// Groups the faces between which a path can still pass, and checks that each waiting pair shares a
    /// group.
    [[nodiscard]] bool areWaitingConnected() {
        m_groups.resize(m_faceCount);
        std::iota(m_groups.begin(), m_groups.end(), 0);
        for (const Port& port : m_ports) {
            if (isPassable(port)) {
                const int group = groupOf(port.face);
                m_groups[group] = groupOf(m_ports[port.twin].face);
            }
        }
        return std::ranges::all_of(m_waiting, [this](int pair) {
            return std::ranges::any_of(m_portsOfEnd[2 * pair],
                                       [&](int port) { return reaches(port, 2 * pair + 1); });
        });
    }

    [[nodiscard]] bool reaches(int from, int vertex) {
        return std::ranges::any_of(m_portsOfEnd[vertex], [&](int port) {
            return groupOf(m_ports[port].face) == groupOf(m_ports[from].face);
        });
    }

    [[nodiscard]] bool areOnOneRim(int first, int second) const {
        int port = m_ports[first].next;
        while (port != first && port != second) {
            port = m_ports[port].next;
        }
        return port == second;
    }

    /// A pair is likelier to fail if it must use a gap, and to make others fail if it must divide a face.
    [[nodiscard]] int easeOf(int pair) const {
        int ease = 0;
        for (const int first : m_portsOfEnd[2 * pair]) {
            for (const int second : m_portsOfEnd[2 * pair + 1]) {
                if (m_ports[first].face == m_ports[second].face) {
                    ease = std::max(ease, areOnOneRim(first, second) ? 1 : 2);
                }
            }
        }
        return ease;
    }

    [[nodiscard]] bool beginPair() {
        if (!areWaitingConnected()) {
            return false;
        }
        if (m_waiting.size() <= 1) {
            return true;
        }
        const auto place =
            std::ranges::min_element(m_waiting, {}, [this](int pair) { return easeOf(pair); }) -
            m_waiting.begin();
        const int pair = m_waiting[place];
        m_waiting.erase(m_waiting.begin() + place);
        const int formerGoal = std::exchange(m_goal, 2 * pair + 1);
        if (std::ranges::any_of(m_portsOfEnd[2 * pair], [this](int tip) { return extend(tip); })) {
            return true;
        }
        m_goal = formerGoal;
        m_waiting.insert(m_waiting.begin() + place, pair);
        return false;
    }

    [[nodiscard]] bool extend(int tip) {
        if (mustStop()) {
            return true;
        }
        if (!areWaitingConnected() || !reaches(tip, m_goal)) {
            return false;
        }
        const int face = m_ports[tip].face;
        const int goal = std::exchange(m_goal, GapMap::none);
        for (const int port : m_portsOfEnd[goal]) {
            if (m_ports[port].face == face && drawArc(tip, port, GapMap::none)) {
                return true;
            }
        }
        m_goal = goal;
        for (int port = 0; port < portCount(); ++port) {
            if (m_ports[port].face == face && isPassable(m_ports[port]) && passGap(tip, port)) {
                return true;
            }
        }
        return false;
    }

    /// The path splits both sides of the gap in two, and goes on from the far side.
    [[nodiscard]] bool passGap(int tip, int port) {
        const Port here = m_ports[port];
        const Port there = m_ports[here.twin];
        const int entry = portCount();
        const int exit = entry + 2;
        m_ports.push_back({.next = entry + 1, .face = here.face});
        m_ports.push_back(here);
        m_ports.push_back({.next = exit + 1, .face = there.face});
        m_ports.push_back(there);
        m_ports[port].next = entry;
        m_ports[port].twin = exit + 1;
        m_ports[here.twin].next = exit;
        m_ports[here.twin].twin = entry + 1;
        --m_room[here.gap];
        if (drawArc(tip, entry, exit)) {
            return true;
        }
        ++m_room[here.gap];
        m_ports[port] = here;
        m_ports[here.twin] = there;
        m_ports.resize(entry);
        return false;
    }

    /// Goes on from `newTip`, or with the next pair if there is none.
    [[nodiscard]] bool drawArc(int tip, int port, int newTip) {
        const bool divides = areOnOneRim(tip, port);
        std::swap(m_ports[tip].next, m_ports[port].next);
        if (divides ? divideFace(tip, port, newTip) : goOn(newTip)) {
            return true;
        }
        std::swap(m_ports[tip].next, m_ports[port].next);
        return false;
    }

    [[nodiscard]] bool goOn(int newTip) {
        return newTip == GapMap::none ? mustStop() || beginPair() : extend(newTip);
    }

    [[nodiscard]] bool divideFace(int first, int second, int newTip) {
        const int face = m_ports[first].face;
        const int newFace = m_faceCount++;
        const std::vector<int> islands = islandsBeside(first, second, newTip);
        if (std::ssize(islands) > maxIslands) {
            m_wasCutShort = true;
            return true;
        }
        // An arc that cuts off nothing but a stretch of the gap that it enters could be pulled tight.
        const auto isSlack = [&](int rim) {
            return newTip != GapMap::none && m_ports[m_ports[rim].next].next == rim;
        };
        const unsigned fewest = isSlack(second) ? 1 : 0;
        const unsigned most = (1U << islands.size()) - (isSlack(first) ? 1 : 0);
        paint(second, newFace);
        for (unsigned moved = fewest; moved < most; ++moved) {
            for (std::size_t island = 0; island < islands.size(); ++island) {
                paint(islands[island], (moved >> island) % 2 == 1 ? newFace : face);
            }
            if (goOn(newTip)) {
                return true;
            }
        }
        for (const int island : islands) {
            paint(island, face);
        }
        paint(second, face);
        --m_faceCount;
        return false;
    }

    /// A port on each other rim of the face that a path still has business with.
    [[nodiscard]] std::vector<int> islandsBeside(int first, int second, int newTip) {
        const int face = m_ports[first].face;
        std::vector<int> rims{first, second};
        paint(first, GapMap::none);
        paint(second, GapMap::none);
        for (int port = 0; port < portCount(); ++port) {
            if (m_ports[port].face == face &&
                (port == newTip || isPassable(m_ports[port]) || isWaiting(m_ports[port]))) {
                paint(rims.emplace_back(port), GapMap::none);
            }
        }
        for (const int rim : rims) {
            paint(rim, face);
        }
        rims.erase(rims.begin(), rims.begin() + 2);
        return rims;
    }

    void paint(int rim, int face) {
        int port = rim;
        do {
            m_ports[port].face = face;
            port = m_ports[port].next;
        } while (port != rim);
    }

    Lane& m_lane;
    Work m_limit;
    std::vector<Port> m_ports;
    std::vector<int> m_room;
    /// The pairs that are not begun.
    std::vector<int> m_waiting;
    int m_faceCount;
    /// By vertex.
    std::vector<std::vector<int>> m_portsOfEnd;
    std::vector<int> m_groups;
    /// The vertex that the path being drawn must reach.
    int m_goal = GapMap::none;
    bool m_wasCutShort = false;
};

} // namespace

Threading threadPairs(GapMap map, Lane& lane, Work limit) {
    return Threader(std::move(map), lane, limit).run();
}

} // namespace triptych::links::solver
