#include "core/hanoi/trace/milestones.h"

namespace triptych::hanoi {

std::vector<Milestone> milestones(const Timeline& timeline) {
    std::vector<Milestone> found{{0, timeline.puzzle().start}};
    for (const Call& chapter : timeline.chapters()) {
        found.push_back({chapter.end(), timeline.stateAt(chapter.end())});
    }
    return found;
}

bool routesTie(const Timeline& timeline) {
    const Task task = timeline.mainCall().task;
    return timeline.length() > 0 &&
           timeline.plan().costBy(Route::Direct, task) == timeline.plan().costBy(Route::ByThirdPeg, task);
}

} // namespace triptych::hanoi
