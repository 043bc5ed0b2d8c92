#pragma once

#include "core/common/error.h"

#include <QWidget>

#include <optional>

class QAction;

namespace triptych::ui {

class Display;
class TextBox;
class TextLabel;

/// The puzzle as the task writes it, open to typing, the task's output, and a student's.
class TextPanel : public QWidget {
    Q_OBJECT

public:
    TextPanel(Display& display, QAction* copyInput, QAction* copyOutput);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void takeTypedText();

    Display& m_display;
    TextBox* m_input;
    TextLabel* m_errorLabel;
    TextBox* m_answer;
    TextBox* m_output;
    /// The puzzle that the editor's text stands for, however that is spelt.
    QString m_inputShown;
    std::optional<Error> m_error;
    bool m_changingText = false;
};

} // namespace triptych::ui
