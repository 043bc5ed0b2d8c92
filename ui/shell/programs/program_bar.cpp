#include "ui/shell/programs/program_bar.h"

#include "ui/paint/lettering.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/banner.h"
#include "ui/shell/commands/recent_files.h"
#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/programs/run_preferences.h"
#include "ui/shell/window_model.h"

#include <QFileDialog>

namespace triptych::ui {

ProgramBar::ProgramBar(WindowModel& model)
    : m_model(model),
      m_name(new TextLabel("programName", TextLabel::Weight::Bold)),
      m_puzzle(named("programPuzzle", new QComboBox)),
      m_options(newButton("programOptions")),
      m_run(newButton("runProgramButton")),
      m_close(new SymbolButton(Symbol::Close, "programClose")),
      m_status(new TextLabel("programStatus")),
      m_progress(newThinProgressBar()),
      m_why(newButton("seeWhy")),
      m_details(newButton("programDetails")) {
    setObjectName("programBar");
    m_name->setWordWrap(false);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setFocusPolicy(Qt::NoFocus);
    m_puzzle->setFocusPolicy(Qt::TabFocus);
    m_puzzle->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const PuzzleKind* each : puzzleKinds()) {
        m_puzzle->addItem(each->title(), each->id());
    }
    m_run->setProperty(FlatStyle::primary, true);
    setLayout(newColumn({newRow({{m_name, 1}, m_puzzle, m_options, m_run, m_close}),
                         newRow({{m_status, 1}, m_progress, m_why, m_details})},
                        {.margins = {16, 4, 8, 6}, .spacing = 4}));
    hide();
    keepTranslated(this, [this] { translate(); });

    connect(m_run, &QPushButton::clicked, this, [this] { m_testing.isBusy() ? stop() : run(); });
    connect(m_options, &QPushButton::clicked, this, [this] { RunPreferences::edit(window()); });
    connect(m_close, &QToolButton::clicked, this, [this] {
        stop();
        setShown(this, false);
    });
    connect(m_details, &QPushButton::clicked, this, &ProgramBar::showDetails);
    connect(m_why, &QPushButton::clicked, this, [this] {
        if (const auto& failure = m_outcome.failure; failure && failure->cause) {
            showFailure(*failure, failure->cause->viewId);
        }
    });
    connect(&m_testing, &LatestJob::finished, this, &ProgramBar::follow);
}

void ProgramBar::chooseProgram() {
    QStringList patterns{"*.exe"};
    for (const Compiler& compiler : compilers()) {
        for (const QString& suffix : compiler.suffixes) {
            patterns += "*." + suffix;
        }
    }
    const QString filter = tr("Programs") + " (" + patterns.join(u' ') + ");;" + tr("All files") + " (*)";
    if (const QString path = QFileDialog::getOpenFileName(window(), tr("Test my program"),
                                                          m_path.isEmpty() ? recentFolder() : m_path, filter);
        !path.isEmpty()) {
        openProgram(path);
    }
}

void ProgramBar::openProgram(const QString& path) {
    m_testing.abandon();
    if (std::exchange(m_path, path) != path) {
        m_earlierFailures.clear();
    }
    m_isStudents = false;
    const QString name = QFileInfo(path).fileName();
    const auto kinds = puzzleKinds();
    auto meant = std::ranges::find_if(
        kinds, [&](const PuzzleKind* each) { return name.contains(each->id(), Qt::CaseInsensitive); });
    meant = meant == kinds.end() ? std::ranges::find(kinds, &m_model.session().kind()) : meant;
    m_puzzle->setCurrentIndex(static_cast<int>(meant - kinds.begin()));
    m_name->setText(name);
    m_name->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    showOutcome(
        {.summary = tr("Check the puzzle, and press Run to look for an input on which this program fails.")});
    setVisible(true);
}

void ProgramBar::run() {
    if (isHidden()) {
        chooseProgram();
        return;
    }
    const auto whose = m_isStudents ? RunPreferences::Whose::Class : RunPreferences::Whose::Own;
    if (const auto settings = RunPreferences::forRunning(whose, window())) {
        HuntOptions options;
        for (const AnyPuzzle& earlier : m_earlierFailures) {
            if (earlier.description == &kind().description()) {
                options.firstBoards.push_back(earlier.board);
            }
        }
        start(*settings, options);
    }
}

void ProgramBar::shrink(const QString& path, const AnyPuzzle& failing, const RunSettings& settings) {
    openProgram(path);
    m_isStudents = true;
    m_name->setText(QFileInfo(path).dir().dirName() + u'/' + m_name->text());
    m_puzzle->setCurrentIndex(m_puzzle->findData(failing.description->id()));
    start(settings, {.firstBoards = {failing.board}, .triesOnlyThose = true});
}

void ProgramBar::paintEvent(QPaintEvent* /*event*/) {
    Banner::paintTint(*this, m_outcome.tone, m_model.theme());
}

void ProgramBar::translate() {
    for (int index = 0; index < m_puzzle->count(); ++index) {
        m_puzzle->setItemText(index, puzzleKinds()[index]->title());
    }
    nameControl(m_puzzle, tr("Puzzle"), tr("The task that the program solves"));
    nameControl(m_progress, tr("Progress"), tr("Progress"));
    nameControl(m_close, tr("Close"), tr("Stop testing this program"));
    labelButton(m_options, tr("Options…"), tr("The limits, and where the compilers are"));
    labelButton(m_why, tr("See why"), tr("Open this board in the view that explains the mistake"));
    labelButton(m_details, tr("Details…"), tr("The whole report, as text"));
    follow();
}

const PuzzleKind& ProgramBar::kind() const {
    return *puzzleKinds()[m_puzzle->currentIndex()];
}

void ProgramBar::start(const RunSettings& settings, HuntOptions options) {
    m_testing.start([this, path = m_path, &puzzle = kind().description(), settings,
                     wanted = std::move(options)](const std::stop_token& stopped, const Post& post) {
        HuntOptions own = wanted;
        own.stop = stopped;
        own.onProgress = [&](const HuntProgress& progress) {
            post([this, progress] {
                m_status->setText(progress.text());
                m_progress->setValue(qRound(progress.share * m_progress->maximum()));
            });
        };
        const TestOutcome outcome = testProgram(path, puzzle, settings, own);
        if (!stopped.stop_requested()) {
            post([this, outcome] { showOutcome(outcome); });
        }
    });
    m_progress->setValue(0);
    showOutcome({.summary = tr("Compiling…")});
}

void ProgramBar::stop() {
    m_testing.abandon();
    showOutcome({.summary = tr("Stopped.")});
}

void ProgramBar::showOutcome(TestOutcome outcome) {
    m_outcome = std::move(outcome);
    m_status->setText(m_outcome.summary);
    if (const auto& failure = m_outcome.failure) {
        m_earlierFailures.insert(m_earlierFailures.begin(), failure->puzzle);
        showFailure(*failure, {});
    }
    follow();
    if (m_outcome.needsDetails) {
        showDetails();
    }
}

void ProgramBar::showFailure(const FoundFailure& failure, const QString& view) {
    const Snapshot board = snapshotOf(*puzzleKind(failure.puzzle.description->id()),
                                      QString::fromStdString(failure.puzzle.input()), view);
    const QString description = tr("Show the failing input");
    if (!view.isEmpty() || !failure.result.hasAnswer()) {
        m_model.document().open(board, std::nullopt, description);
        return;
    }
    if (board.kind->reviewPlaysSolution()) {
        m_model.document().open(board.reviewing({failure.result.output}), std::nullopt, description);
        return;
    }
    const StudentAnswer answer{
        failure.result.output, {}, tr("On the left is the program's answer, and on the right a right one.")};
    m_model.document().open(board.reviewing(answer), board, description);
}

void ProgramBar::showDetails() {
    delete window()->findChild<QDialog*>("programReport");
    auto* dialog = named("programReport", new QDialog(window()));
    auto* text = new QPlainTextEdit(m_outcome.details);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(m_name->text());
    text->setReadOnly(true);
    text->setFont(fontOf({.size = m_model.appearance().textSize(), .monospaced = true}));
    dialog->setLayout(newColumn({text}, dialogSpaces));
    dialog->resize(QSize(44, 26) * fontMetrics().height());
    dialog->show();
}

void ProgramBar::follow() {
    const bool busy = m_testing.isBusy();
    labelButton(m_run, busy ? tr("Stop") : tr("Run"),
                busy ? tr("Stop testing this program")
                     : tr("Compile the file as it is saved now, and test it (Ctrl+F9)"));
    m_puzzle->setEnabled(!busy);
    setShown(m_progress, busy);
    const auto& failure = m_outcome.failure;
    setShown(m_why, failure && failure->cause && !failure->cause->viewId.isEmpty());
    setShown(m_details, !m_outcome.details.isEmpty());
    update();
}

} // namespace triptych::ui
