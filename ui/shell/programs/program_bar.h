#pragma once

#include "ui/document/latest_job.h"
#include "ui/shell/programs/test_outcome.h"
#include "ui/view/puzzle_kind.h"

#include <QWidget>

class QComboBox;
class QProgressBar;
class QPushButton;

namespace triptych::ui {

class SymbolButton;
class TextLabel;
class WindowModel;

/// Test my program: a strip over the board. A failure opens on the board, beside a right answer.
class ProgramBar : public QWidget {
    Q_OBJECT

public:
    explicit ProgramBar(WindowModel& model);

    void chooseProgram();
    /// Shows the bar for this program, without running it.
    void openProgram(const QString& path);
    /// The inputs that failed before come first. With no program open, it asks for one.
    void run();
    /// Looks for a smaller input on which a student's program fails.
    void shrink(const QString& path, const AnyPuzzle& failing, const RunSettings& settings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void translate();
    [[nodiscard]] const PuzzleKind& kind() const;
    void start(const RunSettings& settings, HuntOptions options);
    void stop();
    void showOutcome(TestOutcome outcome);
    void showFailure(const FoundFailure& failure, const QString& view);
    void showDetails();
    void follow();

    WindowModel& m_model;
    QString m_path;
    /// Whether it is one of a class's, and not the person's own.
    bool m_isStudents = false;
    TestOutcome m_outcome;
    /// The latest first.
    std::vector<AnyPuzzle> m_earlierFailures;
    JoinedJob m_testing;
    TextLabel* m_name;
    QComboBox* m_puzzle;
    QPushButton* m_options;
    QPushButton* m_run;
    SymbolButton* m_close;
    TextLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_why;
    QPushButton* m_details;
};

} // namespace triptych::ui
