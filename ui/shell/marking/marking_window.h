#pragma once

#include "ui/document/latest_job.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTableView;

namespace triptych::ui {

class FolderField;
class MarkTable;
struct MarkSheet;

/// A window of its own, for marking a class's homework from two folders.
class MarkingWindow : public QWidget {
    Q_OBJECT

public:
    explicit MarkingWindow(QWidget* parent = nullptr);

signals:
    void replayRequested(const QString& puzzlePath, const QString& answerPath);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void connectControls();
    void retranslate();
    void updateControls();

    [[nodiscard]] bool canMark() const;
    void startMarking();
    void cancelMarking();
    void showSheet(const MarkSheet& sheet);
    void showStatus(const QString& status);
    void replayCurrent();
    void chooseCsvFile();

    LatestJob m_marking;
    MarkTable* m_marks;
    FolderField* m_tests = nullptr;
    FolderField* m_answers = nullptr;
    QLabel* m_status = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_mark = nullptr;
    QTableView* m_table = nullptr;
    QLabel* m_example = nullptr;
    QLabel* m_reason = nullptr;
    QPushButton* m_replay = nullptr;
    QPushButton* m_save = nullptr;
};

} // namespace triptych::ui
