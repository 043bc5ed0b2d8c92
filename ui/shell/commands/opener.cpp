#include "ui/shell/commands/opener.h"

#include "ui/common/files/paths.h"
#include "ui/common/files/reading.h"
#include "ui/common/running/compilers.h"
#include "ui/document/document.h"
#include "ui/document/opening.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/banner.h"
#include "ui/shell/commands/puzzle_chooser.h"
#include "ui/shell/commands/recent_files.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/dialogs/form.h"
#include "ui/shell/dialogs/random_shape_fields.h"
#include "ui/shell/window_model.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

#include <algorithm>

namespace triptych::ui {

Opener::Opener(WindowModel& model, Saver& saver, Banner& banner, QWidget* window)
    : QObject(window),
      m_model(model),
      m_document(model.document()),
      m_saver(saver),
      m_banner(banner),
      m_window(window) {
    // A file opened later takes priority.
    connect(&m_document, &Document::puzzleReplaced, &m_generating, &LatestJob::abandon);
}

template <typename Value>
bool Opener::succeeded(const FileResult<Value>& result) {
    if (result) {
        m_banner.hide();
    } else {
        m_banner.report(result.error(), Tone::Bad);
    }
    return result.has_value();
}

void Opener::chooseFile() {
    const QString filter =
        tr("Puzzles and lessons") + " (*.triptych *.txt *.inp *.in *.csv);;" + tr("All files") + " (*)";
    if (const QString path = QFileDialog::getOpenFileName(m_window, tr("Open"), recentFolder(), filter);
        !path.isEmpty()) {
        openFile(path);
    }
}

void Opener::openFile(const QString& path) {
    if (isProgramFile(diskPath(path)) && QFileInfo(diskPath(path)).isFile()) {
        emit programOpened(diskPath(path));
        return;
    }
    const FileResult<SavedWork> work = workFromFile(path);
    const QString description = tr("Open %1").arg(QFileInfo(path).fileName().replace('&', "&&"));
    if (!work && QFileInfo(diskPath(path)).isFile() &&
        chooseAmong(collectionIn(readFile(path).value_or(""), path), description)) {
        addRecentFile(path);
        return;
    }
    if (!succeeded(work)) {
        return;
    }
    if (isSavedWorkPath(path) || !work->lesson.empty() || work->puzzles.size() > 1 || work->beside) {
        openWork(*work, isSavedWorkPath(path) ? path : QString(), description);
    } else {
        m_document.open(work->firstSnapshot(), description);
    }
    if (!work->warnings.isEmpty()) {
        m_banner.report(work->warnings.join(u' '), Tone::Warning);
    }
    addRecentFile(path);
}

void Opener::openData(const QMimeData* data) {
    const QList<QUrl> addresses = data ? data->urls() : QList<QUrl>();
    if (addresses.size() > 1) {
        m_banner.report(
            tr("Those are %n files. Open one at a time.", nullptr, static_cast<int>(addresses.size())),
            Tone::Warning);
    } else if (!addresses.isEmpty() && addresses.first().isLocalFile()) {
        openFile(addresses.first().toLocalFile());
    } else {
        openText(data ? data->text() : QString());
    }
}

void Opener::openText(const QString& text) {
    const FileResult<SavedWork> work = workFromText(text.toStdString(), {});
    if (!work && chooseAmong(collectionIn(text.toStdString(), {}), tr("Paste a puzzle"))) {
        return;
    }
    if (!work && !text.isEmpty()) {
        const auto mark = [this, text] { review(m_document.session().snapshot(), {text.toUtf8()}); };
        m_banner.offer(tr("That text is no puzzle. %1").arg(work.error()),
                       {{"markInstead", tr("Mark it as an answer"), mark}}, Tone::Bad);
    } else if (!succeeded(work)) {
        return;
    } else if (work->lesson.empty()) {
        m_document.open(work->firstSnapshot(), tr("Paste a puzzle"));
    } else {
        openWork(*work, {}, tr("Open a lesson"));
    }
}

void Opener::openLesson(const QString& puzzle) {
    if (const auto work = workFromFile(":/lessons/" + puzzle + ".triptych"); succeeded(work)) {
        openWork(*work, {}, tr("Open a lesson"));
    }
}

void Opener::closeLesson() {
    if (m_saver.mayLeaveLesson()) {
        m_document.closeLesson();
    }
}

void Opener::newBlank() {
    const PuzzleKind& kind = m_document.session().kind();
    m_document.open(snapshotOf(kind, kind.blankInput(), firstViewOf(kind, Mode::Edit)),
                    tr("New blank puzzle"));
}

void Opener::newRandom() {
    const PuzzleKind& kind = m_document.session().kind();
    auto* form = new Form;
    const RandomShapeFields fields(*form, kind);
    QDialog dialog(m_window);
    layOutDialog(dialog, tr("New random puzzle"), {form}, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    m_banner.offer(tr("Making a puzzle…"),
                   {{"cancelRandom", tr("Cancel"), [this] { m_generating.abandon(); }}});
    m_generating.start([this, &kind, shape = fields.shape(),
                        seed = fields.seed()](const std::stop_token& stop, const Post& post) {
        post([this, &kind, input = kind.description().randomInput(shape, seed, stop)] {
            if (succeeded(input)) {
                m_document.open(snapshotOf(kind, *input), tr("New random puzzle"));
            }
        });
    });
}

void Opener::chooseAnswer() {
    const QString filter = tr("Answers") + " (*.out *.txt);;" + tr("All files") + " (*)";
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Mark an answer"), recentFolder(), filter);
    if (path.isEmpty()) {
        return;
    }
    if (const auto answer = answerFromFile(path); succeeded(answer)) {
        review(m_document.session().snapshot(), *answer);
    }
}

void Opener::pasteAnswer() {
    const QString text = QApplication::clipboard()->text();
    if (text.isEmpty()) {
        m_banner.report(tr("The clipboard holds no text. Copy the student's output first."), Tone::Warning);
        return;
    }
    m_banner.hide();
    review(m_document.session().snapshot(), {text.toUtf8()});
}

void Opener::replayAnswer(const AnyPuzzle& puzzle, const StudentAnswer& answer) {
    review(snapshotOf(*puzzleKind(puzzle.description->id()), QString::fromStdString(puzzle.input())), answer);
    m_window->raise();
    m_window->activateWindow();
}

void Opener::openWork(const SavedWork& work, const QString& filePath, const QString& description) {
    if (!m_saver.mayLeaveLesson()) {
        return;
    }
    m_document.openWork(work, filePath, description);
    if (!work.lesson.empty()) {
        m_document.session().announce(
            tr("A lesson of %n scene(s). PageDown goes through it, and F11 presents it.", nullptr,
               static_cast<int>(work.lesson.size())),
            Tone::Plain);
    }
}

bool Opener::chooseAmong(const std::vector<CollectedPuzzle>& puzzles, const QString& description) {
    if (puzzles.empty()) {
        return false;
    }
    const CollectedPuzzle* chosen = askForPuzzle(puzzles, m_model.theme(), m_window);
    if (chosen != nullptr && succeeded(chosen->snapshot)) {
        m_document.open(*chosen->snapshot, description);
    }
    return true;
}

void Opener::review(const Snapshot& snapshot, const StudentAnswer& answer) {
    m_document.open(snapshot.reviewing(answer), std::nullopt, tr("Mark an answer"));
}

} // namespace triptych::ui
