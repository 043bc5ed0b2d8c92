#pragma once

#include "core/common/error.h"

#include <QWidget>

#include <optional>

class QAction;
class QPlainTextEdit;

namespace triptych::ui {

class Display;
class TextLabel;

/// The puzzle as the task writes it, open to typing, and the task's output.
class TextPanel : public QWidget {
    Q_OBJECT

public:
    TextPanel(Display& display, QAction* copyInput, QAction* copyOutput);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void takeTypedText();
    void markError();

    Display& m_display;
    QPlainTextEdit* m_input;
    TextLabel* m_errorLabel;
    QWidget* m_outputPart;
    QPlainTextEdit* m_output;
    /// The puzzle that the editor's text stands for, however that is spelt.
    QString m_inputShown;
    std::optional<Error> m_error;
    bool m_changingText = false;
};

} // namespace triptych::ui
