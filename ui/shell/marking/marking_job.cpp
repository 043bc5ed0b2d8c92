#include "ui/shell/marking/marking_job.h"

#include <QtConcurrentRun>

namespace triptych::ui {

MarkingJob::~MarkingJob() {
    cancel();
}

void MarkingJob::start(const QString& testsFolder, const QString& answersFolder) {
    cancel();
    m_stop = {};
    m_running = true;
    m_watcher = std::make_unique<QFutureWatcher<FileResult<MarkSheet>>>();
    connect(m_watcher.get(), &QFutureWatcherBase::progressValueChanged, this, &MarkingJob::progressed);
    connect(m_watcher.get(), &QFutureWatcherBase::finished, this, &MarkingJob::report);

    const auto work = [testsFolder, answersFolder,
                       stop = m_stop.get_token()](QPromise<FileResult<MarkSheet>>& promise) {
        promise.setProgressRange(0, 100);
        const auto onProgress = [&promise](int done, int total) {
            promise.setProgressValue(100 * done / total);
        };
        promise.addResult(markFolders(testsFolder, answersFolder, {stop, onProgress}));
    };
    m_watcher->setFuture(QtConcurrent::run(work));
}

void MarkingJob::cancel() {
    m_stop.request_stop();
    m_watcher.reset();
    m_running = false;
}

void MarkingJob::report() {
    m_running = false;
    if (const FileResult<MarkSheet> sheet = m_watcher->result()) {
        emit marked(*sheet);
    } else {
        emit failed(sheet.error());
    }
}

} // namespace triptych::ui
