#pragma once

#include "core/common/error.h"

#include <QHash>
#include <QWidget>

class QAction;

namespace triptych::ui {

class WindowModel;
class TextBox;
class TextLabel;

/// The puzzle as the task writes it, open to typing, the task's output, and a student's.
class TextPanel : public QWidget {
    Q_OBJECT

public:
    TextPanel(WindowModel& model, QAction* copyInput, QAction* copyOutput);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Typed text that is not a puzzle yet.
    struct Draft {
        QString text;
        Error error;
    };

    void follow();
    void takeTypedText();

    WindowModel& m_model;
    TextBox* m_input;
    TextLabel* m_errorLabel;
    TextBox* m_answer;
    TextBox* m_output;
    /// The puzzle that the editor's text stands for, in its normal form.
    QString m_inputShown;
    /// Keyed by the last valid input, so that a draft survives a switch to another puzzle.
    QHash<QString, Draft> m_drafts;
    bool m_changingText = false;
};

} // namespace triptych::ui
