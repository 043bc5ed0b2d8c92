#include "core/links/solver/proofs/window_search.h"

#include "core/links/solver/exact/formula.h"

#include <algorithm>
#include <array>
#include <vector>

namespace triptych::links::solver {
namespace {

/// Windows of one size overlap by half. Beyond the largest, SAT is too slow to be asked so often.
constexpr std::array windowSides{6, 10, 14};
constexpr Work workPerWindowCell = millisecondOfWork / 10;
constexpr Work setUpWorkPerSite = 3;

class WindowSearch final : public Search {
public:
    explicit WindowSearch(Lane& lane) : m_lane(lane), m_board(lane.board()) {
        for (const int side : windowSides) {
            addWindows(side);
        }
    }

    [[nodiscard]] bool takeTurn() override {
        if (m_tried == m_windows.size() || m_lane.survey().proof) {
            return false;
        }
        const Window window = m_windows[m_tried++];
        if (!isRefuted(window)) {
            return true;
        }
        const Window smallest = shrink(window);
        const bool isWholeBoard = smallest.size() == m_board.size();
        m_lane.proveNoFullCover(isWholeBoard ? Proof{ProofKind::Exhaustive}
                                             : Proof{.kind = ProofKind::Window, .window = smallest});
        return false;
    }

private:
    void addWindows(int side) {
        const GridSize board = m_board.size();
        const GridSize size{std::min(side, board.rows), std::min(side, board.columns)};
        const int stride = side / 2;
        for (int row = 0; row + size.rows < board.rows + stride; row += stride) {
            for (int column = 0; column + size.columns < board.columns + stride; column += stride) {
                const Cell first{std::min(row, board.rows - size.rows),
                                 std::min(column, board.columns - size.columns)};
                const Window window{first, first + Cell{size.rows - 1, size.columns - 1}};
                if ((m_windows.empty() || window != m_windows.back()) && isCramped(window)) {
                    m_windows.push_back(window);
                }
            }
        }
    }

    /// Open ground with one end or none can always be covered, so it is not worth asking.
    [[nodiscard]] bool isCramped(Window window) const {
        int features = 0;
        for (int index = 0; index < window.size().area(); ++index) {
            const Site site = m_board.siteOf(window.first + window.size().cellAt(index));
            features += m_board.isFree(site) ? 0 : 1;
        }
        return features > 1 || std::ranges::any_of(m_board.walls(), [&](const Wall& wall) {
                   return window.contains(wall.cell);
               });
    }

    [[nodiscard]] bool isRefuted(Window window) {
        const Work limit = m_lane.spent() + workPerWindowCell * (window.size().area() + 1);
        const auto meter = [&](Work work) { return m_lane.spend(work) && m_lane.spent() < limit; };
        if (!meter(m_board.siteCount() * setUpWorkPerSite)) {
            return false;
        }
        Formula formula(m_board, window);
        Formula::Verdict verdict = Formula::Verdict::Looped;
        while (verdict == Formula::Verdict::Looped) {
            verdict = formula.solve(-1, meter);
        }
        return verdict == Formula::Verdict::Refuted;
    }

    /// Moves each side in, for as long as the window stays refuted.
    [[nodiscard]] Window shrink(Window window) {
        for (const Window step : {Window{{1, 0}, {0, 0}}, Window{{0, 1}, {0, 0}}, Window{{0, 0}, {-1, 0}},
                                  Window{{0, 0}, {0, -1}}}) {
            for (Window less{window.first + step.first, window.last + step.last};
                 less.size().area() > 0 && isRefuted(less);
                 less = {less.first + step.first, less.last + step.last}) {
                window = less;
            }
        }
        return window;
    }

    Lane& m_lane;
    const Board& m_board;
    std::vector<Window> m_windows;
    std::size_t m_tried = 0;
};

} // namespace

std::unique_ptr<Search> makeWindowSearch(Lane& lane) {
    return std::make_unique<WindowSearch>(lane);
}

} // namespace triptych::links::solver
