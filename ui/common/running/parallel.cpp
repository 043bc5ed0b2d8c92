#include "ui/common/running/parallel.h"

#include <QThread>

#include <atomic>
#include <future>
#include <system_error>
#include <vector>

namespace triptych::ui {

int workerCount() {
    return QThread::idealThreadCount();
}

void forEachInParallel(int count, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    const auto takeWork = [&] {
        try {
            for (int index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    try {
        for (int thread = 1; thread < count && thread < workerCount(); ++thread) {
            others.push_back(std::async(std::launch::async, takeWork));
        }
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads do the same work.
    }
    takeWork();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace triptych::ui
