#pragma once

#include "tests/bench/harness.h"

#include <map>
#include <ostream>
#include <vector>

namespace triptych::bench {

/// Prints Google Benchmark's usual lines, and keeps the figures for a table of targets.
class Scoreboard : public benchmark::ConsoleReporter {
public:
    /// The counter that holds the seconds of one iteration.
    static constexpr const char* seconds = "seconds";

    struct Row {
        std::string label;
        /// Nothing when a benchmark that it needs did not run.
        std::function<std::optional<double>(const Scoreboard&)> value;
        Bounds bounds;
    };

    Scoreboard() : ConsoleReporter(OO_None) {}

    void addRow(Row row) { m_rows.push_back(std::move(row)); }
    /// The median over repetitions.
    [[nodiscard]] std::optional<double> figure(const std::string& name, const std::string& counter) const;
    /// False when a target was missed or a benchmark failed.
    [[nodiscard]] bool printTable(std::ostream& out) const;

    void ReportRuns(const std::vector<Run>& runs) override;

private:
    std::vector<Row> m_rows;
    std::map<std::pair<std::string, std::string>, std::vector<double>> m_figures;
    std::vector<std::string> m_failures;
};

} // namespace triptych::bench
