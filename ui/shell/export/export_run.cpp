#include "ui/shell/export/export_run.h"

#include "ui/shell/look/naming.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace triptych::ui {

ExportRun::ExportRun(const Material& material, const QString& path, QWidget* parent)
    : QDialog(parent), m_bar(new QProgressBar) {
    setWindowTitle(tr("Exporting"));
    auto* label = new QLabel(tr("Making “%1”…").arg(QFileInfo(path).fileName()));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // Until the puzzle is solved there is no telling how far along it is.
    m_bar->setRange(0, 0);
    m_bar->setMinimumWidth(fontMetrics().height() * 20);
    m_bar->setAccessibleName(windowTitle());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* cancel = buttons->button(QDialogButtonBox::Cancel);
    nameControl(cancel, cancel->text(), tr("Stop, and save nothing"));
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportRun::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label);
    layout->addWidget(m_bar);
    layout->addWidget(buttons);

    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &QDialog::open);
    m_patience.start(300);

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

ExportRun::~ExportRun() {
    // Only a closing window ends a run early. Its thread must not outlive the fonts, nor leave a temporary
    // file.
    blockSignals(true);
    m_job.stop();
    m_job.wait();
}

void ExportRun::reject() {
    m_job.stop();
}

void ExportRun::end(const FileResult<SaveEnd>& result, const QString& path) {
    m_patience.stop();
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
