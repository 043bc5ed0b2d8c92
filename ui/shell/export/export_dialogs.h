#pragma once

#include "ui/shell/export/material_dialog.h"

#include <QCoreApplication>

namespace triptych::ui {

class Session;

/// Makes each export's dialog, for the view as it is at this moment. A dialog deletes itself when it closes.
class ExportDialogs {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::ExportDialogs)

public:
    /// `caption` is the lesson's, if there is one on show.
    ExportDialogs(const Session& session, const Theme& onScreen, QString caption, QWidget* parent);

    [[nodiscard]] MaterialDialog* picture() const;
    [[nodiscard]] MaterialDialog* animation() const;
    [[nodiscard]] MaterialDialog* storyboard() const;
    [[nodiscard]] MaterialDialog* worksheet() const;

private:
    /// The whole timeline if it has at most `mostSteps`, or else a stretch around the step on show.
    [[nodiscard]] StepRange usualRange(StepNumber mostSteps) const;

    const Session& m_session;
    Theme m_onScreen;
    QString m_caption;
    QWidget* m_parent;
};

} // namespace triptych::ui
