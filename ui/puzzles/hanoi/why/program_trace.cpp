#include "ui/puzzles/hanoi/why/program_trace.h"

#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {
namespace {

// The rows of places. A cell of the table has its number of disks as its row.
constexpr int rowOfPegs = -1;
constexpr int rowOfDisks = -2;

Variable::Value unknown() {
    return {QStringLiteral("–")};
}

Variable::Value pegValue(Peg peg) {
    return {Words::peg(peg), Cell{rowOfPegs, peg}};
}

} // namespace

bool callsTower(const Plan& plan) {
    const Task whole = plan.wholeTask();
    return whole.from != scattered && whole.to != scattered && whole.from != whole.to;
}

QString startLine(const Plan& plan) {
    return callsTower(plan) ? "tower-start" : "arrange-start";
}

RanLines weighingOf(const Plan& plan, Task task) {
    RanLines lines{{"fill", task, Known::Arguments}};
    const auto add = [&](const char* name, Known known) {
        lines.push_back({QStringLiteral("weigh-") + name, task, known});
    };
    add("test", Known::Arguments);
    if (task.disks == 0) {
        add("base", Known::Result);
        return lines;
    }
    add("from", Known::From);
    add("to", Known::To);
    add("same", Known::To);
    if (plan.route(task) == Route::Stay) {
        add("stay", Known::Result);
        return lines;
    }
    add("third", Known::Third);
    add("never", Known::Unweighed);
    add("may-direct", Known::Unweighed);
    if (plan.costBy(Route::Direct, task)) {
        add("direct", Known::Direct);
    }
    add("may-detour", Known::Direct);
    if (plan.costBy(Route::ByThirdPeg, task)) {
        add("detour", Known::Detour);
    }
    add("best", Known::Result);
    return lines;
}

std::vector<Variable> LineVariables::ofTower() const {
    const Task task = m_line.task;
    const bool called = m_line.known >= Known::Arguments;
    Variable::Value allowed = unknown();
    if (m_line.known == Known::Result && task.disks > 0) {
        allowed.text = m_plan.costBy(Route::Direct, task) ? "true" : "false";
    }
    return {{"n", {disk()}},
            {"a", {called ? pegValue(task.from) : unknown()}},
            {"b", {called ? pegValue(task.to) : unknown()}},
            {"c", {pegs().back()}},
            {"allowed(n, a, b)", {allowed}},
            {"moves", {{formatCountBriefly(m_line.moves)}}}};
}

std::vector<Variable> LineVariables::ofArrange() const {
    return {{"n", {disk()}},
            {"p, q", ends()},
            {"a, b, c", pegs()},
            {"direct[n, p, q]", {costBy(Route::Direct, Known::Arguments)}},
            {"detour[n, p, q]", {costBy(Route::ByThirdPeg, Known::Arguments)}},
            {"moves", {{formatCountBriefly(m_line.moves)}}}};
}

std::vector<Variable> LineVariables::ofWeigh() const {
    const Variable::Value result{formatCountBriefly(m_plan.cost(m_line.task)), placeOfCell(m_line.task)};
    return {{"n", {disk()}},
            {"p, q", ends()},
            {"a, b, c", pegs()},
            {"direct[n, p, q]", {costBy(Route::Direct, Known::Direct)}},
            {"detour[n, p, q]", {costBy(Route::ByThirdPeg, Known::Detour)}},
            {"f[n, p, q]", {m_line.known == Known::Result ? result : unknown()}}};
}

Variable::Value LineVariables::disk() const {
    const int disks = m_line.task.disks;
    return m_line.known == Known::Nothing
               ? unknown()
               : Variable::Value{QString::number(disks), Cell{rowOfDisks, disks - 1}};
}

std::vector<Variable::Value> LineVariables::ends() const {
    if (m_line.known == Known::Nothing) {
        return {unknown(), unknown()};
    }
    const Task task = m_line.task;
    return {{Words::source(task.from), Cell{rowOfPegs, task.from}},
            {Words::target(task.to), Cell{rowOfPegs, task.to}}};
}

std::vector<Variable::Value> LineVariables::pegs() const {
    if (m_line.task.disks == 0 || m_line.known < Known::From) {
        return {unknown(), unknown(), unknown()};
    }
    const auto [from, to] = m_plan.journey(m_line.task);
    return {pegValue(from), m_line.known >= Known::To ? pegValue(to) : unknown(),
            m_line.known >= Known::Third && from != to ? pegValue(thirdPeg(from, to)) : unknown()};
}

Variable::Value LineVariables::costBy(Route route, Known needed) const {
    if (m_line.task.disks == 0 || m_plan.route(m_line.task) == Route::Stay ||
        m_line.known < std::min(needed, Known::Unweighed)) {
        return unknown();
    }
    const auto cost = m_plan.costBy(route, m_line.task);
    return {cost && m_line.known >= needed ? formatCountBriefly(*cost) : "∞"};
}

Cell placeOfCell(Task task) {
    return {task.disks, task.from * (pegCount + 1) + task.to};
}

std::optional<QRectF> rectOnBoard(Cell place, const PegLayout& layout, const Position& position) {
    if (place.row == rowOfPegs && place.column < pegCount) {
        return layout.column(static_cast<Peg>(place.column));
    }
    if (place.row == rowOfDisks && place.column >= 0 && place.column < std::ssize(position)) {
        return layout.diskIn(position, place.column);
    }
    return std::nullopt;
}

void markRoute(const DiskPainter& disks, const Plan& plan, Route route, Task task, const QColor& colour) {
    for (const Task& part : plan.splitBy(route, task)) {
        if (!part.isSingleMove()) {
            continue;
        }
        const Move move{part.from, part.to};
        if (mayMove(plan.puzzle().colours[part.disks - 1], move)) {
            disks.markMove(move, colour);
        } else {
            disks.markForbidden(move);
        }
    }
}

} // namespace triptych::ui::hanoi
