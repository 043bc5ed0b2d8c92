#include "ui/document/latest_job.h"

#include <QPromise>
#include <QThreadPool>

#include <memory>
#include <utility>

namespace triptych::ui {

LatestJob::LatestJob() {
    connect(&m_watcher, &QFutureWatcherBase::resultsReadyAt, this, &LatestJob::collect);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &LatestJob::collect);
}

LatestJob::~LatestJob() {
    abandon();
}

void LatestJob::start(Work job) {
    abandon();
    const auto promise = std::make_shared<QPromise<std::function<void()>>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    m_collected = 0;
    m_stop = std::stop_source();
    // With one thread per core, a long solve in one puzzle would hold up a quick one in another.
    constexpr int fewestThreads = 16;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), fewestThreads));
    pool->start([promise, job = std::move(job), stop = m_stop.get_token()] {
        if (!promise->isCanceled()) {
            job(stop, [&](std::function<void()> delivery) { promise->addResult(std::move(delivery)); });
        }
        promise->finish();
    });
}

void LatestJob::abandon() {
    if (isBusy()) {
        std::exchange(m_stop, std::stop_source(std::nostopstate)).request_stop();
        m_watcher.cancel();
        m_watcher.setFuture({});
    }
}

void LatestJob::abandonAndWait() {
    auto future = m_watcher.future();
    abandon();
    future.waitForFinished();
}

void LatestJob::wait(const std::stop_token& stop) {
    while (isBusy()) {
        const std::stop_callback forward(stop, [job = m_stop]() mutable { job.request_stop(); });
        m_watcher.waitForFinished();
        collect();
    }
}

void LatestJob::collect() {
    const std::stop_source job = m_stop;
    const auto future = m_watcher.future();
    const bool hasEnded = isBusy() && future.isFinished();
    const int posted = future.resultCount();
    // A delivery may itself start or abandon a job, which makes the rest stale.
    while (m_stop == job && m_collected < posted) {
        future.resultAt(m_collected++)();
    }
    if (hasEnded && m_stop == job) {
        abandon();
        emit finished();
    }
}

} // namespace triptych::ui
