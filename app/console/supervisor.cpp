#include "app/console/supervisor.h"

#include <condition_variable>
#include <system_error>

namespace triptych::app {

void Supervisor::start() {
    const std::scoped_lock lock(m_mutex);
    if (!m_thread.joinable()) {
        m_interrupt.emplace();
        try {
            m_thread = std::jthread([this](const std::stop_token& finished) { supervise(finished); });
        } catch (const std::system_error&) {
            // Short of memory the work goes on unsupervised, and Ctrl-C ends the program at once.
            m_interrupt.reset();
        }
    }
}

void Supervisor::exitIfInterrupted() const {
    if (wasInterrupted()) {
        throw Exit{ExitCode::Interrupted};
    }
}

void Supervisor::showProgress(std::function<QString()> wording) {
    const std::scoped_lock lock(m_mutex);
    m_wording = std::move(wording);
}

void Supervisor::clearProgress() {
    const std::scoped_lock lock(m_mutex);
    m_wording = nullptr;
    m_line.reset();
}

void Supervisor::supervise(const std::stop_token& finished) {
    using namespace std::chrono;
    const auto began = steady_clock::now();
    std::condition_variable_any pause;
    std::unique_lock lock(m_mutex);
    while (!pause.wait_for(lock, finished, 50ms, [&finished] { return finished.stop_requested(); })) {
        if (m_interrupt->requested()) {
            // The request runs the work's own callbacks, which may be waiting to report progress.
            lock.unlock();
            m_stop.request_stop();
            lock.lock();
        }
        if (m_wording) {
            if (!m_line) {
                m_line.emplace();
            }
            const auto elapsed = duration_cast<seconds>(steady_clock::now() - began);
            m_line->show(tr("%1 s: %2. Ctrl-C stops.").arg(elapsed.count()).arg(m_wording()));
        }
    }
}

} // namespace triptych::app
