#include "core/links/deduction/grade.h"

#include "core/links/deduction/deducer.h"

namespace triptych::links {

Rule Grading::hardestRule() const {
    std::size_t rule = uses.size() - 1;
    while (rule > 0 && uses[rule] == 0) {
        --rule;
    }
    return static_cast<Rule>(rule);
}

Grade Grading::grade() const {
    if (unfinishedCells > 0) {
        return Grade::Fiendish;
    }
    if (hardestRule() == Rule::LongTrial) {
        return Grade::Hard;
    }
    return hardestRule() == Rule::ShortTrial ? Grade::Medium : Grade::Easy;
}

Grading gradeOf(const Puzzle& puzzle, const std::stop_token& stop,
                std::chrono::steady_clock::time_point deadline) {
    Deducer deducer(puzzle, {}, stop);
    Grading grading;
    Cell focus;
    while (!stop.stop_requested() && std::chrono::steady_clock::now() < deadline && !deducer.flaw()) {
        const std::optional<Deduction> deduction = deducer.next(focus);
        if (!deduction) {
            break;
        }
        ++grading.uses[static_cast<std::size_t>(deduction->rule)];
        deducer.apply(*deduction);
        focus = deduction->links.empty() ? deduction->cross->to : deduction->links.back().to;
    }
    grading.unfinishedCells = deducer.cover().unfinishedCells();
    return grading;
}

} // namespace triptych::links
