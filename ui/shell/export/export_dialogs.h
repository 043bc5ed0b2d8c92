#pragma once

#include "ui/shell/export/material_dialog.h"

#include <QCoreApplication>

namespace triptych::ui {

class Document;
class Session;

/// Makes each export's dialog, for the view as it is at this moment. A dialog deletes itself when it closes.
class ExportDialogs {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::ExportDialogs)

public:
    ExportDialogs(const Document& document, const Theme& onScreen, QWidget* parent);

    [[nodiscard]] MaterialDialog* picture() const;
    [[nodiscard]] MaterialDialog* animation() const;
    [[nodiscard]] MaterialDialog* storyboard() const;
    [[nodiscard]] MaterialDialog* webPage() const;
    [[nodiscard]] MaterialDialog* handout() const;
    [[nodiscard]] MaterialDialog* worksheet() const;

private:
    /// The whole timeline if it has at most `mostSteps`, or else a stretch around the step on show.
    [[nodiscard]] StepRange usualRange(StepNumber mostSteps) const;

    /// All the steps of what is on show.
    [[nodiscard]] LessonScene wholeView() const;

    const Document& m_document;
    const Session& m_session;
    Theme m_onScreen;
    QString m_caption;
    QWidget* m_parent;
};

} // namespace triptych::ui
