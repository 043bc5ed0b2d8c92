#pragma once

#include "ui/common/puzzle/puzzle_description.h"
#include "ui/document/latest_job.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace triptych::ui {

class FolderField;

/// Writes a test set in Themis's folders, and lists what each test is for. It deletes itself when it closes.
class TestSetDialog : public QDialog {
    Q_OBJECT

public:
    TestSetDialog(const PuzzleDescription& puzzle, QWidget* parent);

private:
    void write();

    const PuzzleDescription& m_puzzle;
    FolderField* m_folder = nullptr;
    QLineEdit* m_name;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QPushButton* m_write;
    QPlainTextEdit* m_report;
    JoinedJob m_writing;
};

} // namespace triptych::ui
