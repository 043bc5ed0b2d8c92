#pragma once

#include "ui/common/running/student_program.h"
#include "ui/document/latest_job.h"
#include "ui/view/student_answer.h"

#include <QWidget>

class QCheckBox;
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
    ~MarkingWindow() override;

signals:
    void replayRequested(const triptych::ui::AnyPuzzle& puzzle, const triptych::ui::StudentAnswer& answer);
    void shrinkRequested(const QString& programPath, const triptych::ui::AnyPuzzle& failing,
                         const triptych::ui::RunSettings& settings);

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
    void markUnlessItRuns();
    void showSheet(MarkSheet sheet);
    void showStatus(const QString& status);
    void replayCurrent();
    void shrinkCurrent();
    void chooseTableFile();

    LatestJob m_marking;
    MarkTable* m_marks;
    /// Those under which the table's programs were run.
    RunSettings m_ranUnder;
    FolderField* m_tests = nullptr;
    FolderField* m_answers = nullptr;
    QCheckBox* m_runs = nullptr;
    QPushButton* m_options = nullptr;
    QLabel* m_status = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_mark = nullptr;
    QTableView* m_table = nullptr;
    QLabel* m_example = nullptr;
    QLabel* m_reason = nullptr;
    QPushButton* m_replay = nullptr;
    QPushButton* m_shrink = nullptr;
    QPushButton* m_save = nullptr;
};

} // namespace triptych::ui
