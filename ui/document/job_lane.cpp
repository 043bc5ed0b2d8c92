#include "ui/document/job_lane.h"

#include <QThreadPool>

#include <condition_variable>
#include <mutex>
#include <utility>
#include <vector>

namespace triptych::ui {

/// What a job's thread and its lane share. Either may go first.
struct JobLane::Mailbox {
    std::stop_source stop;
    std::mutex mutex;
    std::condition_variable arrived;
    JobLane* lane = nullptr;
    Job job;
    std::vector<std::function<void()>> deliveries;
    bool ended = false;

    template <typename Change>
    void post(Change change) {
        const std::scoped_lock lock(mutex);
        change();
        arrived.notify_all();
        if (lane) {
            QMetaObject::invokeMethod(lane, &JobLane::collect, Qt::QueuedConnection);
        }
    }

    void run() {
        Job own;
        {
            const std::scoped_lock lock(mutex);
            own = std::exchange(job, {});
        }
        if (own) {
            own(stop.get_token(), [this](std::function<void()> delivery) {
                post([&] { deliveries.push_back(std::move(delivery)); });
            });
        }
        post([this] { ended = true; });
    }
};

JobLane::~JobLane() {
    disown();
}

void JobLane::start(Job job) {
    disown();
    m_mailbox = std::make_shared<Mailbox>();
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        m_mailbox->lane = this;
        m_mailbox->job = std::move(job);
    }
    // With a thread a core, a long solve in one puzzle would hold up a quick one in another.
    constexpr int fewestThreads = 16;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), fewestThreads));
    pool->start([mailbox = m_mailbox] { mailbox->run(); });
    emit busyChanged();
}

void JobLane::stop() {
    if (m_mailbox) {
        m_mailbox->stop.request_stop();
    }
}

void JobLane::abandon() {
    if (m_mailbox) {
        disown();
        emit busyChanged();
    }
}

void JobLane::wait(const std::stop_token& stop) {
    while (const std::shared_ptr<Mailbox> mailbox = m_mailbox) {
        {
            const std::stop_callback forward(stop, [&] { mailbox->stop.request_stop(); });
            std::unique_lock lock(mailbox->mutex);
            mailbox->arrived.wait(lock, [&] { return mailbox->ended; });
        }
        collect();
    }
}

void JobLane::collect() {
    const std::shared_ptr<Mailbox> mailbox = m_mailbox;
    if (!mailbox) {
        return;
    }
    std::unique_lock lock(mailbox->mutex);
    const auto deliveries = std::exchange(mailbox->deliveries, {});
    const bool ended = mailbox->ended;
    lock.unlock();

    // A delivery may itself start or abandon a job, which makes the rest stale.
    for (const auto& delivery : deliveries) {
        if (m_mailbox == mailbox) {
            delivery();
        }
    }
    const bool finished = ended && m_mailbox == mailbox;
    if (finished) {
        disown();
    }
    if (!deliveries.empty()) {
        emit delivered();
    }
    if (finished) {
        emit busyChanged();
    }
}

void JobLane::disown() {
    if (const std::shared_ptr<Mailbox> mailbox = std::exchange(m_mailbox, nullptr)) {
        mailbox->stop.request_stop();
        const std::scoped_lock lock(mailbox->mutex);
        mailbox->lane = nullptr;
        mailbox->job = {};
    }
}

} // namespace triptych::ui
