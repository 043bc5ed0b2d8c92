#pragma once

#include "ui/paint/theme.h"

#include <QObject>

#include <functional>

class QAction;
class QWidget;

namespace triptych::ui {

class Document;

/// The File menu's ways of making materials from the view on show.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// `window` owns this, and is the parent of its dialogs.
    ExportActions(Document& document, std::function<Theme()> currentTheme, QWidget* window);

    /// Picture, animation, storyboard and worksheet.
    [[nodiscard]] QList<QAction*> actions() const;
    [[nodiscard]] QAction* copyImageAction() const { return m_copyImage; }
    void retranslate();

signals:
    /// How an export ended, in plain text.
    void reported(const QString& text, triptych::ui::Tone tone);

private:
    Document& m_document;
    std::function<Theme()> m_currentTheme;
    QWidget* m_window;
    QAction* m_copyImage = nullptr;
};

} // namespace triptych::ui
