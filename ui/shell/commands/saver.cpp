#include "ui/shell/commands/saver.h"

#include "core/common/limits.h"
#include "ui/common/files/saving.h"
#include "ui/document/document.h"
#include "ui/document/lesson_editing.h"
#include "ui/shell/banner.h"
#include "ui/shell/commands/recent_files.h"
#include "ui/shell/dialogs/dialogs.h"

#include <QMessageBox>
#include <QPushButton>

namespace triptych::ui {

Saver::Saver(Document& document, Banner& banner, QWidget* window)
    : QObject(window), m_document(document), m_banner(banner), m_window(window) {}

bool Saver::save() {
    const QString path = m_document.filePath();
    if (path.isEmpty()) {
        return saveAs();
    }
    if (!m_document.fileHasChanged()) {
        return saveTo(path);
    }
    QMessageBox box(
        QMessageBox::Warning, "Triptych",
        tr("“%1” has changed on disk since it was opened. Replace it with the work in this window?")
            .arg(QFileInfo(path).fileName()),
        QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* replace = box.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
    QPushButton* elsewhere = box.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == replace ? saveTo(path) : box.clickedButton() == elsewhere && saveAs();
}

bool Saver::saveAs() {
    const QString path = choosePath(tr("Save"), tr("Triptych files"), "triptych");
    return !path.isEmpty() && saveTo(path);
}

bool Saver::mayLeaveLesson() {
    return settleScene() && (!m_document.hasUnsavedLesson() || saveOrDiscard());
}

bool Saver::settleScene() {
    if (m_window->isFullScreen() || m_document.sceneOnShow() == nullptr ||
        changeToScene(m_document) != SceneChange::Changed) {
        return true;
    }
    const auto choice = QMessageBox::question(
        m_window, "Triptych", tr("Keep your change to scene %1?").arg(m_document.lessonPlace() + 1),
        QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    if (choice == QMessageBox::Yes) {
        updateScene(m_document);
    }
    return choice != QMessageBox::Cancel;
}

bool Saver::mayClose() {
    if (std::ranges::any_of(m_writers, &LatestJob::isBusy) &&
        QMessageBox::question(m_window, "Triptych", tr("An output is still being saved. Close without it?"),
                              QMessageBox::Discard | QMessageBox::Cancel) != QMessageBox::Discard) {
        return false;
    }
    return settleScene() && (!m_document.hasUnsavedWork() || saveOrDiscard());
}

void Saver::saveInput() {
    if (const QString path = choosePath(tr("Save the input"), tr("Inputs"), "inp"); !path.isEmpty()) {
        report(saveFile(path, m_document.session().state().input().toUtf8()), path);
    }
}

void Saver::saveOutput() {
    const auto output = m_document.session().state().output();
    if (!output) {
        m_banner.report(output.error(), Tone::Warning);
        return;
    }
    const QString path = choosePath(tr("Save the output"), tr("Outputs"), "out");
    if (path.isEmpty()) {
        return;
    }
    m_writers.remove_if(std::not_fn(&LatestJob::isBusy));
    m_banner.offer(m_writers.empty()
                       ? tr("Saving %1…").arg(path)
                       : tr("Saving %n output(s)…", nullptr, static_cast<int>(m_writers.size()) + 1),
                   {{"cancelSave", tr("Cancel"), [this] { m_writers.clear(); }}});
    m_writers.emplace_back().start(
        [this, path, write = *output](const std::stop_token& stop, const Post& post) {
            const FileResult<SaveEnd> end = saveStreamed(path, [&](QIODevice& file) {
                write([&](std::string_view piece) {
                    return !stop.stop_requested() && file.write(QByteArrayView(piece).toByteArray()) >= 0;
                });
                return !stop.stop_requested();
            });
            post([this, path, end] { report(end.map([](SaveEnd) {}), path); });
        });
}

void Saver::copyInput() {
    m_document.session().apply({.clipboardText = m_document.session().state().input()});
}

void Saver::copyOutput() {
    const auto output = m_document.session().state().output();
    if (!output) {
        m_banner.report(output.error(), Tone::Warning);
        return;
    }
    std::string text;
    (*output)([&text](std::string_view piece) { return text.append(piece).size() <= maxFileBytes; });
    if (text.size() > maxFileBytes) {
        m_banner.report(tr("The output is too long for the clipboard. Save it from the File menu."),
                        Tone::Warning);
    } else {
        m_document.session().apply({.clipboardText = QString::fromStdString(text)});
    }
}

QString Saver::choosePath(const QString& title, const QString& kindOfFile, const QString& suffix) {
    const QString name = QFileInfo(m_document.filePath()).completeBaseName();
    return askSavePath(m_window, title, recentFolder(),
                       kindOfFile + " (*." + suffix + ");;" + tr("All files") + " (*)",
                       (name.isEmpty() ? m_document.session().kind().id() : name) + '.' + suffix);
}

bool Saver::saveOrDiscard() {
    const QString question = m_document.hasUnsavedLesson()
                                 ? tr("The lesson has changed. Save it first?")
                                 : tr("Your board or your attempt is in no file yet. Save it first?");
    const auto choice = QMessageBox::question(m_window, "Triptych", question,
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

bool Saver::saveTo(const QString& path) {
    const bool saved = report(m_document.save(path), path);
    if (saved) {
        addRecentFile(path);
    }
    return saved;
}

bool Saver::report(const FileResult<void>& result, const QString& path) {
    if (result) {
        m_document.session().announce(tr("Saved as %1.").arg(QDir::toNativeSeparators(path)), Tone::Good);
        m_banner.hide();
    } else {
        m_banner.report(result.error(), Tone::Bad);
    }
    return result.has_value();
}

} // namespace triptych::ui
