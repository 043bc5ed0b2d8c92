#include "ui/document/latest_job.h"

#include <QThreadPool>

#include <condition_variable>
#include <mutex>
#include <utility>
#include <vector>

namespace triptych::ui {

/// What a job's thread and its owner share. Either may be destroyed first.
struct LatestJob::Mailbox {
    std::stop_source stop;
    std::mutex mutex;
    std::condition_variable arrived;
    LatestJob* owner = nullptr;
    Work job;
    std::vector<std::function<void()>> deliveries;
    bool ended = false;

    template <typename Change>
    void post(Change change) {
        const std::scoped_lock lock(mutex);
        change();
        arrived.notify_all();
        if (owner) {
            QMetaObject::invokeMethod(owner, &LatestJob::collect, Qt::QueuedConnection);
        }
    }

    void run() {
        Work own;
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

LatestJob::~LatestJob() {
    abandon();
}

void LatestJob::start(Work job) {
    abandon();
    m_mailbox = std::make_shared<Mailbox>();
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        m_mailbox->owner = this;
        m_mailbox->job = std::move(job);
    }
    // With one thread per core, a long solve in one puzzle would hold up a quick one in another.
    constexpr int fewestThreads = 16;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), fewestThreads));
    pool->start([mailbox = m_mailbox] { mailbox->run(); });
}

void LatestJob::stop() {
    if (m_mailbox) {
        m_mailbox->stop.request_stop();
    }
}

void LatestJob::wait(const std::stop_token& stop) {
    while (const std::shared_ptr<Mailbox> mailbox = m_mailbox) {
        {
            const std::stop_callback forward(stop, [&] { mailbox->stop.request_stop(); });
            std::unique_lock lock(mailbox->mutex);
            mailbox->arrived.wait(lock, [&] { return mailbox->ended; });
        }
        collect();
    }
}

void LatestJob::collect() {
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
    if (ended && m_mailbox == mailbox) {
        abandon();
        emit finished();
    }
}

void LatestJob::abandon() {
    if (const std::shared_ptr<Mailbox> mailbox = std::exchange(m_mailbox, nullptr)) {
        mailbox->stop.request_stop();
        const std::scoped_lock lock(mailbox->mutex);
        mailbox->owner = nullptr;
        mailbox->job = {};
    }
}

void LatestJob::abandonAndWait() {
    if (const std::shared_ptr<Mailbox> mailbox = m_mailbox) {
        abandon();
        std::unique_lock lock(mailbox->mutex);
        mailbox->arrived.wait(lock, [&] { return mailbox->ended; });
    }
}

} // namespace triptych::ui
