#include "tests/bench/scoreboard.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace triptych::bench {
namespace {

/// Three significant digits, and never an exponent for a large number.
std::string quantity(double value, const std::string& unit) {
    std::ostringstream text;
    if (value >= 100) {
        text << std::fixed << std::setprecision(0);
    } else {
        text << std::setprecision(3);
    }
    text << value << (unit.empty() ? "" : " ") << unit;
    return text.str();
}

std::string targetText(const Bounds& bounds) {
    std::string text = bounds.atLeast ? ">= " + quantity(*bounds.atLeast, bounds.unit) : "";
    if (bounds.atMost) {
        text += (text.empty() ? "<= " : ", <= ") + quantity(*bounds.atMost, bounds.unit);
    }
    return text;
}

/// Google Benchmark renamed this in version 1.8.
bool hasFailed(const auto& run) {
    if constexpr (requires { run.skipped; }) {
        return static_cast<bool>(run.skipped);
    } else {
        return run.error_occurred;
    }
}

} // namespace

std::optional<double> Scoreboard::figure(const std::string& name, const std::string& counter) const {
    const auto found = m_figures.find({name, counter});
    if (found == m_figures.end()) {
        return std::nullopt;
    }
    std::vector<double> values = found->second;
    std::ranges::sort(values);
    return values[values.size() / 2];
}

bool Scoreboard::printTable(std::ostream& out) const {
    constexpr int figureWidth = 14;
    std::size_t labelWidth = 0;
    for (const Row& row : m_rows) {
        labelWidth = std::max(labelWidth, row.label.size());
    }
    const auto printLine = [&](const std::string& label, const std::string& measured,
                               const std::string& target) {
        out << std::left << std::setw(static_cast<int>(labelWidth)) << label << std::right
            << std::setw(figureWidth) << measured << std::setw(figureWidth) << target;
    };
    out << '\n';
    printLine("In this run", "Measured", "Target");
    out << '\n' << std::string(labelWidth + 2 * figureWidth + 8, '-') << '\n';

    bool allMet = m_failures.empty();
    for (const Row& row : m_rows) {
        if (const auto value = row.value(*this)) {
            const bool met =
                *value >= row.bounds.atLeast.value_or(*value) && *value <= row.bounds.atMost.value_or(*value);
            const std::string target = targetText(row.bounds);
            printLine(row.label, quantity(*value, row.bounds.unit), target);
            if (!target.empty()) {
                out << (met ? "  met" : "  MISSED");
            }
            out << '\n';
            allMet = allMet && met;
        }
    }
    for (const std::string& name : m_failures) {
        out << name << " FAILED\n";
    }
    return allMet;
}

void Scoreboard::ReportRuns(const std::vector<Run>& runs) {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
        const std::string& name = run.run_name.function_name;
        if (hasFailed(run)) {
            m_failures.push_back(name);
        } else if (run.run_type == Run::RT_Iteration) {
            m_figures[{name, seconds}].push_back(run.real_accumulated_time /
                                                 static_cast<double>(run.iterations));
            for (const auto& [counter, value] : run.counters) {
                m_figures[{name, counter}].push_back(value);
            }
        }
    }
}

} // namespace triptych::bench
