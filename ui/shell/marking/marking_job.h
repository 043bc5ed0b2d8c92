#pragma once

#include "ui/files/marking.h"

#include <QFutureWatcher>

#include <memory>

namespace triptych::ui {

/// Runs `markFolders` off the GUI thread. It never waits: a job that is cancelled is left to wind down
/// unheard.
class MarkingJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~MarkingJob() override;

    void start(const QString& testsFolder, const QString& answersFolder);
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_running; }

signals:
    void progressed(int percent);
    void marked(const triptych::ui::MarkSheet& sheet);
    void failed(const QString& reason);

private:
    void report();

    std::unique_ptr<QFutureWatcher<FileResult<MarkSheet>>> m_watcher;
    std::stop_source m_stop;
    bool m_running = false;
};

} // namespace triptych::ui
