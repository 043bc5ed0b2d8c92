#pragma once

#include "ui/document/latest_job.h"
#include "ui/document/saved_work.h"

class QMimeData;
class QWidget;

namespace triptych::ui {

class Banner;
class Document;
class Saver;
class WindowModel;
struct CollectedPuzzle;

/// Every way of bringing a puzzle, a lesson or an answer into the window. A failure goes to the banner, and
/// leaves the open work as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(WindowModel& model, Saver& saver, Banner& banner, QWidget* window);

    void chooseFile();
    void openFile(const QString& path);
    /// What was pasted or dropped: a file, an address or text.
    void openData(const QMimeData* data);
    void openLesson(const QString& puzzle);
    void closeLesson();
    void newBlank();
    void newRandom();

    void chooseAnswer();
    void pasteAnswer();
    void replayAnswer(const AnyPuzzle& puzzle, const StudentAnswer& answer);

signals:
    /// The file to open turned out to be a program. Nothing has been run.
    void programOpened(const QString& path);

private:
    /// Reports a failure, and otherwise clears the last one away.
    template <typename Value>
    bool succeeded(const FileResult<Value>& result);
    /// Asks first if that would replace an unsaved lesson.
    void openWork(const SavedWork& work, const QString& filePath, const QString& description);
    void openText(const QString& text);
    /// Returns false, having asked nothing, if there are none.
    bool chooseAmong(const std::vector<CollectedPuzzle>& puzzles, const QString& description);
    void review(const Snapshot& snapshot, const StudentAnswer& answer);

    WindowModel& m_model;
    Document& m_document;
    Saver& m_saver;
    Banner& m_banner;
    QWidget* m_window;
    LatestJob m_generating;
};

} // namespace triptych::ui
