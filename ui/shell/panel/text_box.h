#pragma once

#include "core/common/error.h"

#include <QWidget>

#include <functional>

class QAction;
class QPlainTextEdit;

namespace triptych::ui {

class Appearance;

/// A text in fixed-width type under its heading, in which one place can be marked.
class TextBox : public QWidget {
    Q_OBJECT

public:
    /// `copy`, unless it is null, gets a button beside the heading.
    TextBox(QPlainTextEdit* editor, const QString& name, const std::function<QString()>& title,
            QAction* copy);

    [[nodiscard]] QPlainTextEdit& editor() const { return *m_editor; }
    /// Line 0 marks nothing.
    void restyle(const Appearance& appearance, TextPlace marked = {});

private:
    QPlainTextEdit* m_editor;
};

} // namespace triptych::ui
