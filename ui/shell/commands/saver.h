#pragma once

#include "ui/document/job_lane.h"
#include "ui/common/files/file_result.h"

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
    void saveInput();
    void saveOutput();
    void copyInput();
    void copyOutput();

private:
    [[nodiscard]] QString choosePath(const QString& title, const QString& kindOfFile, const QString& suffix);
    bool saveTo(const QString& path);
    bool report(const FileResult<void>& result, const QString& path);

    Document& m_document;
    Banner& m_banner;
    QWidget* m_window;
    JobLane m_writing;
};

} // namespace triptych::ui
