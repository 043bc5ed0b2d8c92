#pragma once

#include <span>
#include <vector>

namespace triptych::knights {

/// The lines that a run of the model program executes, grouped into the steps of a view.
template <typename Line>
class LineSteps {
public:
    void add(const Line& line) { m_lines.push_back(line); }
    /// Ends a step with the line at `index`. Later lines open the next step.
    void endStepAt(int index) { m_lastLines.push_back(index); }
    void endStep() { endStepAt(newest()); }
    [[nodiscard]] int newest() const { return static_cast<int>(m_lines.size()) - 1; }

    /// Step 0 has lines too, and is not counted.
    [[nodiscard]] int length() const { return static_cast<int>(m_lastLines.size()) - 1; }
    [[nodiscard]] int firstOf(int step) const { return step == 0 ? 0 : lastOf(step - 1) + 1; }
    [[nodiscard]] int lastOf(int step) const { return m_lastLines[step]; }
    [[nodiscard]] const Line& operator[](int index) const { return m_lines[index]; }
    [[nodiscard]] std::span<const Line> of(int step) const {
        return std::span(m_lines).subspan(firstOf(step), lastOf(step) + 1 - firstOf(step));
    }

private:
    std::vector<Line> m_lines;
    std::vector<int> m_lastLines;
};

} // namespace triptych::knights
