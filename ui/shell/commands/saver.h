#pragma once

#include "ui/common/files/file_result.h"
#include "ui/document/latest_job.h"

#include <list>

class QWidget;

namespace triptych::ui {

class Banner;
class Document;

/// Every way of taking text out of the window: saved work, the task's input and its output.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document& document, Banner& banner, QWidget* window);

    /// These two return whether the work was saved.
    bool save();
    bool saveAs();
    /// Offers to save a lesson that has unsaved changes. False means that the person cancelled.
    [[nodiscard]] bool mayLeaveLesson();
    /// Likewise for all unsaved work, and for an output that is still being written.
    [[nodiscard]] bool mayClose();
    void saveInput();
    void saveOutput();
    void copyInput();
    void copyOutput();

private:
    [[nodiscard]] QString choosePath(const QString& title, const QString& kindOfFile, const QString& suffix);
    /// Asks about a change to the scene on show. False means that the person cancelled.
    [[nodiscard]] bool settleScene();
    [[nodiscard]] bool saveOrDiscard();
    bool saveTo(const QString& path);
    bool report(const FileResult<void>& result, const QString& path);

    Document& m_document;
    Banner& m_banner;
    QWidget* m_window;
    /// One for each output that is being written.
    std::list<LatestJob> m_writers;
};

} // namespace triptych::ui
