#pragma once

#include <QFutureWatcher>

#include <functional>
#include <stop_token>

namespace triptych::ui {

/// Hands a closure to the thread that started the job. Any thread may call it.
using Post = std::function<void(std::function<void()>)>;

/// Runs one job at a time on another thread. A job that is replaced or abandoned is told to stop and is never
/// waited for; what it still posts is dropped.
class LatestJob : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const std::stop_token& stop, const Post& post)>;

    LatestJob();
    ~LatestJob() override;

    void start(Work job);
    /// Asks the job to finish early, and still takes what it posts.
    void stop() { m_stop.request_stop(); }
    void abandon();
    [[nodiscard]] bool isBusy() const { return m_stop.stop_possible(); }

    /// Blocks until the job has ended, running what it posts. For exports and tests, which need no event
    /// loop.
    void wait(const std::stop_token& stop = {});

signals:
    /// The job has ended, and was neither replaced nor abandoned.
    void finished();

protected:
    void abandonAndWait();

private:
    void collect();

    /// The results of its future are what the job has posted.
    QFutureWatcher<std::function<void()>> m_watcher;
    int m_collected = 0;
    /// Each job has its own. It is empty between jobs.
    std::stop_source m_stop{std::nostopstate};
};

/// For a job that must not outlive the application, because it paints text, runs a program or writes a file.
/// The destructor waits for the job to end, and drops what it posts.
class JoinedJob final : public LatestJob {
public:
    ~JoinedJob() override { abandonAndWait(); }
};

} // namespace triptych::ui
