#pragma once

#include "ui/view/job.h"

#include <QObject>

#include <memory>

namespace triptych::ui {

/// Runs one job at a time on another thread. A job that is replaced or abandoned is told to stop and is never
/// waited for; what it still delivers is dropped.
class JobLane : public QObject {
    Q_OBJECT

public:
    JobLane() = default;
    ~JobLane() override;

    void start(Job job);
    /// Asks the job to finish early, and still takes what it delivers.
    void stop();
    void abandon();
    [[nodiscard]] bool isBusy() const { return m_mailbox != nullptr; }

    /// Blocks until the job has ended, taking its deliveries. For exports and tests, which need no event
    /// loop.
    void wait(const std::stop_token& stop = {});

signals:
    void delivered();
    void busyChanged();

private:
    struct Mailbox;

    void collect();
    void disown();

    std::shared_ptr<Mailbox> m_mailbox;
};

} // namespace triptych::ui
