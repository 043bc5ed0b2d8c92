#pragma once

#include "ui/common/running/student_program.h"
#include "ui/document/latest_job.h"
#include "ui/view/student_answer.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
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
    void replayRequested(const triptych::ui::AnyPuzzle& puzzle, const triptych::ui::StudentAnswer& answer);
    void shrinkRequested(const QString& programPath, const triptych::ui::AnyPuzzle& failing,
                         const triptych::ui::RunSettings& settings);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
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

    JoinedJob m_marking;
    MarkTable* m_marks;
    /// Those under which the table's programs were run.
    RunSettings m_ranUnder;
    QGridLayout* m_form;
    FolderField* m_tests;
    FolderField* m_answers;
    QCheckBox* m_runs;
    QPushButton* m_options;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_mark;
    QTableView* m_table;
    QLabel* m_example;
    QLabel* m_reason;
    QPushButton* m_replay;
    QPushButton* m_shrink;
    QPushButton* m_save;
};

} // namespace triptych::ui
