#pragma once

#include "app/console/console.h"

#include <QCoreApplication>

#include <chrono>
#include <mutex>
#include <optional>
#include <thread>

namespace triptych::app {

/// Looks after long work from a thread of its own: it turns Ctrl-C into a stop request, and keeps a line of
/// progress on the terminal. Any thread may call it.
class Supervisor {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Supervisor)

public:
    /// Until the first call, Ctrl-C ends the program at once.
    void start();
    [[nodiscard]] std::stop_token stopToken() const { return m_stop.get_token(); }
    [[nodiscard]] bool wasInterrupted() const { return m_stop.stop_requested(); }
    /// For work that has nothing to show once it is stopped.
    void exitIfInterrupted() const;

    /// `wording` is called only when the line is drawn.
    void showProgress(std::function<QString()> wording);
    /// Wipes the line, to make way for other output.
    void clearProgress();

private:
    void supervise(const std::stop_token& finished);

    std::mutex m_mutex;
    std::stop_source m_stop;
    std::function<QString()> m_wording;
    std::optional<ProgressLine> m_line;
    std::optional<DeferredInterrupt> m_interrupt;
    std::jthread m_thread;
};

} // namespace triptych::app
