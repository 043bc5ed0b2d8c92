#include "ui/shell/export/export_run.h"

#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"

#include <QDir>

namespace triptych::ui {

ExportRun::ExportRun(const Material& material, const QString& path, QWidget* parent)
    : QDialog(parent), m_bar(new QProgressBar) {
    QLabel* label = newPlainLabel(tr("Making “%1”…").arg(QFileInfo(path).fileName()));
    label->setWordWrap(true);
    // Until the puzzle is solved there is no telling how far along it is.
    m_bar->setRange(0, 0);
    m_bar->setMinimumWidth(fontMetrics().height() * 20);
    const QDialogButtonBox* buttons =
        layOutDialog(*this, tr("Exporting"), {label, m_bar}, QDialogButtonBox::Cancel);
    QPushButton* cancel = buttons->button(QDialogButtonBox::Cancel);
    nameControl(cancel, cancel->text(), tr("Stop, and save nothing"));
    m_bar->setAccessibleName(windowTitle());

    m_showDelay.setSingleShot(true);
    connect(&m_showDelay, &QTimer::timeout, this, &QDialog::open);
    m_showDelay.start(300);

    m_job.start([this, material, path](const std::stop_token& stop, const Post& post) {
        const auto report = [&](int percent) {
            post([this, percent] {
                m_bar->setMaximum(100);
                m_bar->setValue(percent);
            });
        };
        post([this, path, result = saveMaterial(material, path, {stop, report})] { end(result, path); });
    });
}

void ExportRun::reject() {
    m_job.stop();
}

void ExportRun::end(const FileResult<SaveEnd>& result, const QString& path) {
    m_showDelay.stop();
    accept();
    deleteLater();
    if (!result) {
        emit ended(result.error(), Tone::Bad);
    } else if (*result == SaveEnd::Cancelled) {
        emit ended(tr("The export was cancelled, and nothing was saved."), Tone::Plain);
    } else {
        emit ended(tr("Saved “%1”.").arg(QDir::toNativeSeparators(path)), Tone::Good);
    }
}

} // namespace triptych::ui
