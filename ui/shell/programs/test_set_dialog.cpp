#include "ui/shell/programs/test_set_dialog.h"

#include "ui/common/testing/test_set.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/marking/folder_field.h"

#include <QDir>
#include <QGridLayout>
#include <QRandomGenerator>

namespace triptych::ui {

TestSetDialog::TestSetDialog(const PuzzleDescription& puzzle, QWidget* parent)
    : QDialog(parent),
      m_puzzle(puzzle),
      m_name(new QLineEdit(puzzle.id().toUpper())),
      m_count(newSpinBox("testCount", 1, maxTestSetSize, usualTestSetSize(puzzle))),
      m_seed(newSpinBox("testSeed", 0, 999'999, 0)),
      m_write(named("writeTests", new QPushButton(tr("&Write the tests")))),
      m_report(named("testList", new QPlainTextEdit)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Make a test set: %1").arg(puzzle.title()));
    restrictInput(m_name, R"([\w-]*)");
    m_seed->setValue(QRandomGenerator::global()->bounded(m_seed->maximum()));
    m_write->setEnabled(false);
    m_report->setReadOnly(true);
    m_report->setPlaceholderText(
        tr("Each test is built to catch a different mistake. Nothing is overwritten."));

    auto* grid = new QGridLayout(this);
    m_folder = new FolderField("tasksFolder", *grid, 0, this);
    m_folder->setTexts(tr("&Folder"), tr("The task's own folder is made inside this one"),
                       tr("Choose the folder of tasks"));
    const auto addRow = [grid](const QString& label, QWidget* field, const QString& toolTip) {
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(label), row, 0);
        grid->addWidget(field, row, 1);
        nameControl(field, label, toolTip);
    };
    addRow(tr("Task's name"), m_name, tr("The NAME of NAME.INP and NAME.OUT"));
    addRow(tr("Tests"), m_count, tr("How many tests"));
    addRow(tr("Seed"), m_seed, tr("The same seed gives the same tests"));
    grid->addWidget(m_write, grid->rowCount() - 1, 2);
    grid->addWidget(m_report, grid->rowCount(), 0, 1, 3);
    m_write->setDefault(true);
    resize(QSize(38, 28) * fontMetrics().height());

    const auto follow = [this] {
        m_write->setEnabled(!m_writing.isBusy() && !m_folder->folder().isEmpty() &&
                            !m_name->text().isEmpty());
    };
    connect(m_folder, &FolderField::changed, this, follow);
    connect(m_name, &QLineEdit::textChanged, this, follow);
    connect(&m_writing, &LatestJob::finished, this, follow);
    connect(m_write, &QPushButton::clicked, this, &TestSetDialog::write);
}

void TestSetDialog::write() {
    m_write->setEnabled(false);
    m_report->setPlainText(tr("Making the tests…"));
    m_writing.start([this, &puzzle = m_puzzle, folder = QDir(m_folder->folder()).filePath(m_name->text()),
                     seed = m_seed->value(),
                     count = m_count->value()](const std::stop_token& stop, const Post& post) {
        post([this, folder, list = writeTestSet(puzzle, folder, {static_cast<quint64>(seed), count, stop})] {
            m_report->setPlainText(list ? tr("Written to %1").arg(QDir::toNativeSeparators(folder)) + "\n\n" +
                                              list->join(u'\n')
                                        : list.error());
        });
    });
}

} // namespace triptych::ui
