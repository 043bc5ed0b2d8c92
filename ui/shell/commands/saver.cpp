#include "ui/shell/commands/saver.h"

#include "core/common/limits.h"
#include "ui/document/document.h"
#include "ui/common/files/saving.h"
#include "ui/shell/banner.h"
#include "ui/shell/commands/recent_files.h"

#include <QFileDialog>
#include <QMessageBox>

namespace triptych::ui {

Saver::Saver(Document& document, Banner& banner, QWidget* window)
    : QObject(window), m_document(document), m_banner(banner), m_window(window) {}

bool Saver::save() {
    return m_document.filePath().isEmpty() ? saveAs() : saveTo(m_document.filePath());
}

bool Saver::saveAs() {
    const QString path = choosePath(tr("Save"), tr("Triptych files"), "triptych");
    return !path.isEmpty() && saveTo(path);
}

bool Saver::mayLeaveLesson() {
    if (!m_document.hasUnsavedLesson()) {
        return true;
    }
    const auto choice =
        QMessageBox::question(m_window, "Triptych", tr("The lesson has changed. Save it first?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

void Saver::saveInput() {
    if (const QString path = choosePath(tr("Save the input"), tr("Inputs"), "inp"); !path.isEmpty()) {
        report(saveFile(path, m_document.session().workbench().input().toUtf8()), path);
    }
}

void Saver::saveOutput() {
    const auto output = m_document.session().workbench().output();
    if (!output) {
        m_banner.report(output.error(), Tone::Warning);
        return;
    }
    const QString path = choosePath(tr("Save the output"), tr("Outputs"), "out");
    if (path.isEmpty()) {
        return;
    }
    m_banner.offer(tr("Saving %1…").arg(path),
                   {{"cancelSave", tr("Cancel"), [this] { m_writing.abandon(); }}});
    m_writing.start([this, path, write = *output](const std::stop_token& stop, const Deliver& deliver) {
        const FileResult<SaveEnd> end = saveStreamed(path, [&](QIODevice& file) {
            write([&](std::string_view piece) {
                return !stop.stop_requested() && file.write(QByteArrayView(piece).toByteArray()) >= 0;
            });
            return !stop.stop_requested();
        });
        deliver([this, path, end] { report(end.map([](SaveEnd) {}), path); });
    });
}

void Saver::copyInput() {
    m_document.session().copyToClipboard(m_document.session().workbench().input());
}

void Saver::copyOutput() {
    const auto output = m_document.session().workbench().output();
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
        m_document.session().copyToClipboard(QString::fromStdString(text));
    }
}

QString Saver::choosePath(const QString& title, const QString& kindOfFile, const QString& suffix) {
    QFileDialog dialog(m_window, title, recentFolder(),
                       kindOfFile + " (*." + suffix + ");;" + tr("All files") + " (*)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    const QString name = QFileInfo(m_document.filePath()).completeBaseName();
    dialog.selectFile((name.isEmpty() ? m_document.session().kind().id() : name) + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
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
