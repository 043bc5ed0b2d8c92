#pragma once

#include "ui/document/latest_job.h"
#include "ui/export/material.h"

#include <QDialog>
#include <QTimer>

class QProgressBar;

namespace triptych::ui {

/// Saves one material on another thread. If that takes more than a moment it shows itself, with a progress
/// bar and Cancel. It deletes itself at the end.
class ExportRun : public QDialog {
    Q_OBJECT

public:
    ExportRun(const Material& material, const QString& path, QWidget* parent);

    /// Cancel, Escape and the close button all come here. It stays until the export has cleared up.
    void reject() override;

signals:
    void ended(const QString& text, triptych::ui::Tone tone);

private:
    void end(const FileResult<SaveEnd>& result, const QString& path);

    QProgressBar* m_bar;
    QTimer m_showDelay;
    JoinedJob m_job;
};

} // namespace triptych::ui
