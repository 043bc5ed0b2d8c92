#include "ui/shell/marking/marking_window.h"

#include "ui/common/marking/xlsx.h"
#include "ui/document/opening.h"
#include "ui/puzzles/descriptions.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/marking/folder_field.h"
#include "ui/shell/marking/mark_table.h"
#include "ui/shell/programs/run_preferences.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace triptych::ui {
namespace {

/// For sentences that quote names, which must neither become markup nor widen the window.
QLabel* newSentenceLabel(const QString& name) {
    QLabel* label = named(name, newPlainLabel());
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace

MarkingWindow::MarkingWindow(QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_marks(new MarkTable(this)),
      m_form(new QGridLayout),
      m_tests(new FolderField("testsFolder", *m_form, 0, this)),
      m_answers(new FolderField("answersFolder", *m_form, 1, this)),
      m_runs(named("runPrograms", new QCheckBox)),
      m_options(named("runOptions", new QPushButton)),
      m_status(newSentenceLabel("status")),
      m_progress(named("progress", new QProgressBar)),
      m_mark(named("mark", new QPushButton)),
      m_table(named("marks", new QTableView)),
      m_example(named("example", new QLabel)),
      m_reason(newSentenceLabel("reason")),
      m_replay(named("replay", new QPushButton)),
      m_shrink(named("shrink", new QPushButton)),
      m_save(named("save", new QPushButton)) {
    arrange();
    keepTranslated(this, [this] { retranslate(); });
    resize(900, 620);

    for (const FolderField* field : {m_tests, m_answers}) {
        connect(field, &FolderField::changed, this, &MarkingWindow::updateControls);
        connect(field, &FolderField::chosen, this, &MarkingWindow::markUnlessItRuns);
    }
    connect(m_mark, &QPushButton::clicked, this,
            [this] { m_marking.isBusy() ? cancelMarking() : startMarking(); });
    connect(&m_marking, &LatestJob::finished, this, &MarkingWindow::updateControls);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &MarkingWindow::updateControls);
    connect(m_table, &QTableView::activated, this, &MarkingWindow::replayCurrent);
    connect(m_replay, &QPushButton::clicked, this, &MarkingWindow::replayCurrent);
    connect(m_shrink, &QPushButton::clicked, this, &MarkingWindow::shrinkCurrent);
    connect(m_save, &QPushButton::clicked, this, &MarkingWindow::chooseTableFile);
    connect(m_runs, &QCheckBox::toggled, this, &MarkingWindow::updateControls);
    connect(m_options, &QPushButton::clicked, this, [this] { RunPreferences::edit(this); });
}

void MarkingWindow::arrange() {
    m_form->addWidget(m_runs, 2, 1);
    m_form->addWidget(m_options, 2, 2);
    m_form->addWidget(m_status, 3, 0, 1, 2);
    m_form->addWidget(m_progress, 3, 0, 1, 2);
    m_form->addWidget(m_mark, 3, 2, Qt::AlignTop);
    m_form->setColumnStretch(1, 1);

    m_table->setModel(m_marks);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setCornerButtonEnabled(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setSectionsClickable(false);
        header->setTextElideMode(Qt::ElideMiddle);
    }
    m_example->setForegroundRole(QPalette::PlaceholderText);
    m_table->viewport()->setLayout(newRow({{m_example, 0, Qt::AlignCenter}}));

    setLayout(newColumn({m_form, {m_table, 1}, newRow({{m_reason, 1}, m_replay, m_shrink, m_save})},
                        {.margins = {16, 16, 16, 16}, .spacing = 10}));
}

void MarkingWindow::retranslate() {
    setWindowTitle(tr("Mark homework"));
    m_tests->setTexts(tr("&Tests"), tr("A folder of inputs, or Themis's folder of tasks"),
                      tr("Choose the folder of tests"));
    m_answers->setTexts(tr("&Answers"),
                        tr("A folder that holds one folder of outputs or programs for each student"),
                        tr("Choose the folder of answers"));
    nameControl(m_progress, tr("Progress of marking"), tr("Progress of marking"));
    nameControl(m_table, tr("Scores"),
                tr("Double-click a score, or press Enter on it, to replay that answer"));
    m_example->setText(tr(
        "For example:\n\ntests/test1.inp\ntests/test2.inp\n\nclass/An/test1.out\nclass/An/test2.out\nclass/Bình/knights.cpp"));
    labelButton(m_replay, tr("&Replay"), tr("Watch this answer in the main window, up to its first fault"));
    labelButton(m_runs, tr("Compile and run their &programs"),
                tr("Without this, only output files are marked, and nothing is run"));
    labelButton(m_options, tr("Options…"), tr("The limits, and where the compilers are"));
    labelButton(m_shrink, tr("S&hrink"),
                tr("Find a smaller input on which this program fails in the same way"));
    labelButton(m_save, tr("&Save the table…"), tr("Save the scores and reasons for a spreadsheet"));
    showStatus(tr("Answers are matched to tests by name, whatever the letter case."));
    // Reasons are worded as they are found, and finding them again is quick.
    if (m_marking.isBusy() || m_marks->rowCount() > 0) {
        markUnlessItRuns();
    }
}

void MarkingWindow::updateControls() {
    const bool running = m_marking.isBusy();
    if (running) {
        labelButton(m_mark, tr("&Cancel"), tr("Stop marking"));
    } else {
        labelButton(m_mark, m_runs->isChecked() ? tr("Run and &mark") : tr("&Mark"),
                    tr("Score every student's answers"));
    }
    m_mark->setEnabled(running || canMark());
    m_progress->setVisible(running);
    m_status->setVisible(!running);

    const QModelIndex current = m_table->currentIndex();
    const Mark* mark = m_marks->markAt(current);
    m_reason->setText(current.isValid() ? m_marks->sentenceAt(current) : QString());
    // Room for a long reason, so that the table keeps still as the selection moves.
    m_reason->setMinimumHeight(3 * fontMetrics().lineSpacing());
    const bool ran = m_marks->sheet().ranPrograms;
    const bool hasFile = mark != nullptr && !mark->path.isEmpty();
    m_replay->setEnabled(hasFile && (!ran || mark->hasAnswer()));
    m_shrink->setVisible(ran);
    m_shrink->setEnabled(hasFile && mark->time && mark->verdict != TestVerdict::Right);
    m_options->setEnabled(m_runs->isChecked());
    m_example->setVisible(m_marks->rowCount() == 0);
    m_save->setEnabled(m_marks->rowCount() > 0);
}

bool MarkingWindow::canMark() const {
    return !m_tests->folder().isEmpty() && !m_answers->folder().isEmpty();
}

void MarkingWindow::startMarking() {
    if (!canMark()) {
        return;
    }
    std::optional<RunSettings> running;
    if (m_runs->isChecked()) {
        running = RunPreferences::forRunning(RunPreferences::Whose::Class, this);
        if (!running) {
            return;
        }
    }
    m_progress->setValue(0);
    m_marking.start([this, running, tests = m_tests->folder(),
                     answers = m_answers->folder()](const std::stop_token& stop, const Post& post) {
        const auto report = [&](int done, int total) {
            post([this, percent = 100 * done / total] { m_progress->setValue(percent); });
        };
        const FileResult<MarkSheet> sheet =
            markFolders(tests, answers, puzzleDescriptions(), {stop, report, running});
        if (!stop.stop_requested()) {
            post([this, sheet, running] {
                m_ranUnder = sheet ? running.value_or(RunSettings()) : m_ranUnder;
                sheet ? showSheet(*sheet) : showStatus(sheet.error());
            });
        }
    });
    updateControls();
}

void MarkingWindow::cancelMarking() {
    if (m_marking.isBusy()) {
        m_marking.abandon();
        showStatus(tr("Marking was cancelled."));
        updateControls();
    }
}

void MarkingWindow::markUnlessItRuns() {
    // Programs run only when their button is pressed.
    if (!m_runs->isChecked()) {
        startMarking();
    }
}

void MarkingWindow::showSheet(MarkSheet sheet) {
    sheet.sortByGivenName();
    const QModelIndex before = m_table->currentIndex();
    m_marks->setSheet(sheet);
    const int longestName = 30 * fontMetrics().averageCharWidth();
    m_table->verticalHeader()->setMaximumWidth(longestName);
    m_table->horizontalHeader()->setMaximumSectionSize(longestName);
    m_table->horizontalHeader()->setMinimumSectionSize(longestName * 3 / 10);
    m_table->resizeColumnsToContents();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() *
                                                     (sheet.ranPrograms ? 3 : 2));
    const QModelIndex again = m_marks->index(before.row(), before.column());
    m_table->setCurrentIndex(again.isValid() ? again : m_marks->index(0, 1));
    m_table->setFocus();

    QString status = tr("Marked %1 on %2.")
                         .arg(tr("%n student(s)", nullptr, m_marks->rowCount()),
                              tr("%n test(s)", nullptr, static_cast<int>(sheet.tests.size())));
    constexpr qsizetype reasonsShown = 3;
    if (!sheet.leftOut.isEmpty()) {
        status += u' ' + tr("Left out (%1):").arg(sheet.leftOut.size()) + u'\n' +
                  sheet.leftOut.mid(0, reasonsShown).join(u'\n');
    }
    status += sheet.leftOut.size() > reasonsShown ? "\n…" : "";
    showStatus((QStringList{status} + sheet.doubts.mid(0, reasonsShown)).join(u'\n'));
}

void MarkingWindow::showStatus(const QString& status) {
    m_status->setText(status);
    updateControls();
}

void MarkingWindow::replayCurrent() {
    if (!m_replay->isEnabled()) {
        return;
    }
    const QModelIndex current = m_table->currentIndex();
    const Mark& mark = *m_marks->markAt(current);
    const MarkSheet::Test& test = *m_marks->testAt(current);
    const MarkSheet& sheet = m_marks->sheet();
    const FileResult<StudentAnswer> answer =
        sheet.ranPrograms
            ? StudentAnswer{mark.output, {}, sheet.students[current.row()].name + ", " + test.name}
            : answerFromFile(mark.path);
    if (answer) {
        emit replayRequested(test.puzzle, *answer);
    } else {
        showStatus(answer.error());
    }
}

void MarkingWindow::shrinkCurrent() {
    const QModelIndex current = m_table->currentIndex();
    const MarkSheet::Test& test = *m_marks->testAt(current);
    RunSettings settings = m_ranUnder;
    settings.fileNames += test.fileNames();
    emit shrinkRequested(m_marks->markAt(current)->path, test.puzzle, settings);
}

void MarkingWindow::chooseTableFile() {
    const QString filters = tr("Excel workbooks (*.xlsx)") + ";;" + tr("CSV tables (*.csv)");
    QFileDialog* dialog =
        newSaveDialog(this, tr("Save the scores"), m_answers->folder(), filters, tr("scores"));
    dialog->setDefaultSuffix("xlsx");
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains("*.csv") ? "csv" : "xlsx");
    });
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        const auto saved = saveMarkSheet(m_marks->sheet(), path);
        showStatus(saved ? tr("Saved “%1”.").arg(QDir::toNativeSeparators(path)) : saved.error());
    });
    dialog->open();
}

void MarkingWindow::closeEvent(QCloseEvent* event) {
    cancelMarking();
    QWidget::closeEvent(event);
}

void MarkingWindow::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Cancel)) {
        QWidget::keyPressEvent(event);
    } else if (m_marking.isBusy()) {
        cancelMarking();
    } else {
        close();
    }
}

} // namespace triptych::ui
