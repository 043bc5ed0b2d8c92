#include "core/links/solver/bands/embedding.h"

#include "core/links/solver/bands/region_ball.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <tuple>

// Paths on cells divide the cells' corners into regions, and they are disjoint just when the four corners
// of any cell are at most one band apart. So this gives each corner a region: those on the frame, on
// obstacles and round the ends have theirs already, and the constraints spread from them, as balls in the
// tree of regions.

namespace triptych::links::solver {
namespace {

constexpr Work workPerMeeting = 30;
constexpr int noBand = -1;

/// A band passes from one cell into the next, at `offset` along the grid line between them.
struct Passage {
    Cell into;
    Cell from;
    double offset;
};

/// Grid lines are shifted by a trifle, so that no band meets a corner exactly.
constexpr double rowShift = 0.5 + 1.1e-6;
constexpr double columnShift = 0.5 + 2.718281828e-6;

Cell cellOf(Point point) {
    return {static_cast<int>(std::floor(point.row + rowShift)),
            static_cast<int>(std::floor(point.column + columnShift))};
}

std::vector<Passage> passagesOf(const Polyline& line) {
    std::vector<Passage> passages;
    for (std::size_t piece = 1; piece < line.size(); ++piece) {
        const Point start = line[piece - 1];
        const Point span{line[piece].row - start.row, line[piece].column - start.column};
        const Cell last = cellOf(line[piece]);
        for (Cell cell = cellOf(start); cell != last; cell = passages.back().into) {
            const Cell ahead = cell + Cell{span.row > 0 ? 1 : 0, span.column > 0 ? 1 : 0};
            const double toRow = cell.row == last.row ? 2 : (ahead.row - rowShift - start.row) / span.row;
            const double toColumn =
                cell.column == last.column ? 2 : (ahead.column - columnShift - start.column) / span.column;
            if (toRow < toColumn) {
                passages.push_back(
                    {cell + Cell{span.row > 0 ? 1 : -1, 0}, cell, start.column + toRow * span.column});
            } else {
                passages.push_back(
                    {cell + Cell{0, span.column > 0 ? 1 : -1}, cell, start.row + toColumn * span.row});
            }
        }
    }
    return passages;
}

void appendReduced(Word& word, char16_t band) {
    if (!word.empty() && word.back() == band) {
        word.pop_back();
    } else {
        word.push_back(band);
    }
}

double turnOf(Point a, Point b, Point c) {
    return (b.column - a.column) * (c.row - a.row) - (b.row - a.row) * (c.column - a.column);
}

Word bandsBetween(const std::vector<Polyline>& lines, Point from, Point to) {
    std::vector<std::pair<double, char16_t>> crossings;
    for (int pair = 0; pair < std::ssize(lines); ++pair) {
        for (std::size_t piece = 1; piece < lines[pair].size(); ++piece) {
            const Point start = lines[pair][piece - 1];
            const Point end = lines[pair][piece];
            const double before = turnOf(start, end, from);
            const double after = turnOf(start, end, to);
            if ((before > 0) != (after > 0) && (turnOf(from, to, start) > 0) != (turnOf(from, to, end) > 0)) {
                crossings.emplace_back(before / (before - after), pair);
            }
        }
    }
    std::ranges::sort(crossings);
    Word word;
    for (const auto& [part, band] : crossings) {
        appendReduced(word, band);
    }
    return word;
}

/// A corner has the site of the cell below it and to its right.
class Embedder {
public:
    Embedder(const Board& board, const Sketch& sketch)
        : m_board(board),
          m_sketch(sketch),
          m_lines(board.pairCount()),
          m_words(2 * board.siteCount()),
          m_balls(board.siteCount()) {}

    [[nodiscard]] Embedding run() {
        readBands();
        pinFrame();
        bool fits = pinObstacles() && pinEnds();
        for (int pass = 0; fits && (pass < 2 || m_shrank); ++pass) {
            fits = sweep(pass % 2 == 1, false);
        }
        fits = fits && sweep(false, true);
        return {fits ? std::optional(traceRoutes()) : std::nullopt, m_board.cellOf(m_crowdedAt), m_work};
    }

private:
    /// The bands between a corner and the next one to the right, or below.
    [[nodiscard]] Word& wordFrom(Site corner, int direction) {
        return m_words[2 * corner + direction - rightward];
    }

    void readBands() {
        std::vector<std::tuple<int, double, char16_t>> crossings;
        for (int pair = 0; pair < m_board.pairCount(); ++pair) {
            if (m_sketch.isLaid(pair)) {
                m_lines[pair] = m_sketch.polylineOf(pair);
            }
            for (const auto& [into, from, offset] : passagesOf(m_lines[pair])) {
                crossings.emplace_back(
                    2 * m_board.siteOf(std::max(into, from)) + (into.row == from.row ? 1 : 0), offset, pair);
            }
        }
        std::ranges::sort(crossings);
        for (const auto& [line, offset, band] : crossings) {
            appendReduced(m_words[line], band);
        }
        m_work += (4 * std::ssize(crossings) + m_board.area()) * workPerMeeting;
    }

    template <typename Visit>
    void forBandsCrossed(Site corner, int direction, Visit visit) {
        if (direction == rightward || direction == downward) {
            std::ranges::for_each(wordFrom(corner, direction), visit);
        } else {
            const Word& word = wordFrom(m_board.next(corner, direction), reversed(direction));
            std::for_each(word.rbegin(), word.rend(), visit);
        }
    }

    /// A band may stray into the frame, so the outside is the region at the far side of the frame's cells.
    void pinFrame() {
        const GridSize size = m_board.size();
        const auto pin = [this](Cell cell, int outward) {
            Word word;
            forBandsCrossed(m_board.siteOf(cell), outward, [&](char16_t band) { word.push_back(band); });
            m_balls[m_board.siteOf(cell)] = RegionBall::at(std::move(word));
        };
        for (int column = 0; column <= size.columns; ++column) {
            pin({0, column}, reversed(downward));
            pin({size.rows, column}, downward);
        }
        for (int row = 0; row <= size.rows; ++row) {
            pin({row, 0}, reversed(rightward));
            pin({row, size.columns}, rightward);
        }
    }

    [[nodiscard]] bool confine(Site corner, const RegionBall& ball) {
        m_crowdedAt = corner;
        m_balls[corner].intersect(ball);
        return !m_balls[corner].isEmpty();
    }

    /// These corners are vertices of the mesh, so they stay in the region where the sketch has them.
    [[nodiscard]] bool pinObstacles() {
        return std::ranges::all_of(obstacleCorners(m_board), [this](Cell corner) {
            return confine(m_board.siteOf(corner), RegionBall::at({}));
        });
    }

    /// No band may cross this cell, so its corners are all in the region where the sketch has its centre.
    [[nodiscard]] bool pinUnjoinedEnd(Cell end) {
        return std::ranges::all_of(
            std::array{end, end + Cell{0, 1}, end + Cell{1, 0}, end + Cell{1, 1}}, [&](Cell corner) {
                m_work += m_board.pairCount() * workPerMeeting;
                const Point centre{static_cast<double>(end.row), static_cast<double>(end.column)};
                const Word word =
                    bandsBetween(m_lines, {corner.row - rowShift, corner.column - columnShift}, centre);
                return confine(m_board.siteOf(corner), RegionBall::at(word));
            });
    }

    /// The way round an end crosses some bands, then the end's own, and then the same bands backwards.
    [[nodiscard]] bool pinEnds() {
        for (int end = 0; end < 2 * m_board.pairCount(); ++end) {
            Site corner = m_board.ends(end / 2)[end % 2];
            if (!m_sketch.isLaid(end / 2)) {
                if (!pinUnjoinedEnd(m_board.cellOf(corner))) {
                    return false;
                }
                continue;
            }
            for (int first = rightward; first < rightward + directions; ++first) {
                Word round;
                for (int turn = 0; turn < directions; ++turn) {
                    forBandsCrossed(corner, turned(first, turn),
                                    [&](char16_t band) { appendReduced(round, band); });
                    corner = m_board.next(corner, turned(first, turn));
                }
                round.resize(round.size() / 2 + 1);
                if (!confine(corner, RegionBall::astride(std::move(round)))) {
                    return false;
                }
                corner = m_board.next(corner, first % directions);
            }
        }
        return true;
    }

    /// Narrows each corner by the four neighbours before it. When `decides`, each then takes one region,
    /// and because balls in a tree that meet in twos all meet together, the later ones still have a choice.
    [[nodiscard]] bool sweep(bool backwards, bool decides) {
        const GridSize corners{m_board.size().rows + 1, m_board.size().columns + 1};
        const int along = backwards ? reversed(rightward) : rightward;
        const int across = turned(along);
        m_shrank = false;
        for (int index = corners.columns; index < corners.area(); ++index) {
            const Site corner =
                m_board.siteOf(corners.cellAt(backwards ? corners.area() - 1 - index : index));
            const Site above = m_board.next(corner, reversed(across));
            meet(corner, above, {across});
            if (index % corners.columns > 0) {
                meet(corner, m_board.next(corner, reversed(along)), {along});
                meet(corner, m_board.next(above, reversed(along)), {along, across});
            }
            if (index % corners.columns < corners.columns - 1) {
                meet(corner, m_board.next(above, along), {reversed(along), across});
            }
            if (m_balls[corner].isEmpty()) {
                m_crowdedAt = corner;
                return false;
            }
            if (decides) {
                m_balls[corner].shrinkToRegion();
            }
        }
        return true;
    }

    void carry(Site from, std::initializer_list<int> way) {
        m_carried = m_balls[from];
        for (const int direction : way) {
            forBandsCrossed(from, direction, [this](char16_t band) { m_carried.moveAcross(band); });
            from = m_board.next(from, direction);
        }
        m_work += workPerMeeting;
    }

    void meet(Site corner, Site from, std::initializer_list<int> way) {
        carry(from, way);
        m_carried.grow();
        m_shrank = m_balls[corner].intersect(m_carried) || m_shrank;
    }

    /// The band between a corner's region and the next corner's, if they differ.
    [[nodiscard]] int bandBetween(Site corner, int direction) {
        carry(corner, {direction});
        const Word& here = m_carried.word();
        const Word& there = m_balls[m_board.next(corner, direction)].word();
        return here.size() == there.size() ? noBand : (here.size() > there.size() ? here : there).back();
    }

    /// A band's cells may include stray loops, so each route is the shortest way through them.
    [[nodiscard]] Routes traceRoutes() {
        std::vector<int> owners(m_board.siteCount(), noBand);
        for (const Site site : m_board.openSites()) {
            for (const int direction : {rightward, downward}) {
                if (const int pair = bandBetween(site, direction); pair != noBand) {
                    owners[site] = owners[m_board.next(
                        site, direction == rightward ? reversed(downward) : reversed(rightward))] = pair;
                }
            }
        }
        Routes routes(m_board.pairCount());
        std::vector<Site> parents(m_board.siteCount());
        for (int pair = 0; pair < m_board.pairCount(); ++pair) {
            if (!m_sketch.isLaid(pair)) {
                continue;
            }
            const auto [first, second] = m_board.ends(pair);
            std::vector<Site> reached{second};
            for (std::size_t index = 0; index < reached.size(); ++index) {
                for (int direction = 0; direction < directions; ++direction) {
                    const Site next = m_board.next(reached[index], direction);
                    if (owners[next] == pair && m_board.canLink(reached[index], direction)) {
                        owners[next] = noBand;
                        parents[next] = reached[index];
                        reached.push_back(next);
                    }
                }
            }
            for (routes[pair] = {first}; routes[pair].back() != second;) {
                routes[pair].push_back(parents[routes[pair].back()]);
                assert(routes[pair].back() != 0);
            }
        }
        return routes;
    }

    const Board& m_board;
    const Sketch& m_sketch;
    std::vector<Polyline> m_lines;
    std::vector<Word> m_words;
    std::vector<RegionBall> m_balls;
    RegionBall m_carried;
    bool m_shrank = false;
    Site m_crowdedAt = 0;
    Work m_work = 0;
};

} // namespace

Embedding embed(const Board& board, const Sketch& sketch) {
    return Embedder(board, sketch).run();
}

Routes roughRoutes(const Board& board, const Sketch& sketch) {
    Routes routes(board.pairCount());
    for (int pair = 0; pair < board.pairCount(); ++pair) {
        if (!sketch.isLaid(pair)) {
            continue;
        }
        const Polyline line = sketch.polylineOf(pair);
        Route& route = routes[pair] = {board.siteOf(cellOf(line.front()))};
        for (const Passage& passage : passagesOf(line)) {
            const Site site = board.siteOf({std::clamp(passage.into.row, 0, board.size().rows - 1),
                                            std::clamp(passage.into.column, 0, board.size().columns - 1)});
            route.erase(std::ranges::find(route, site), route.end());
            route.push_back(site);
        }
    }
    return routes;
}

} // namespace triptych::links::solver
