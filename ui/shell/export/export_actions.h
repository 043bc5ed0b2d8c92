#pragma once

#include "ui/export/material.h"

#include <QObject>

#include <functional>

class QAction;
class QWidget;

namespace triptych::ui {

class Document;
class ExportDialogs;
class MaterialDialog;

/// The File menu's ways of making materials from the view on show.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// `window` owns this, and is the parent of its dialogs.
    ExportActions(Document& document, std::function<Theme()> currentTheme, QWidget* window);

    [[nodiscard]] QList<QAction*> actions() const { return m_exports; }
    [[nodiscard]] QAction* copyImageAction() const { return m_copyImage; }

signals:
    /// How an export ended, in plain text.
    void reported(const QString& text, triptych::ui::Tone tone);

private:
    using DialogMaker = MaterialDialog* (ExportDialogs::*)() const;

    /// The texts are marked with `QT_TR_NOOP`.
    QAction* newAction(const QString& name, const char* text, const char* toolTip);
    QAction* addExport(const QString& name, const char* text, const char* toolTip, DialogMaker makeDialog);
    void chooseFile(const Material& material);
    void copyImage();

    Document& m_document;
    std::function<Theme()> m_currentTheme;
    QWidget* m_window;
    QList<QAction*> m_exports;
    QAction* m_copyImage;
};

} // namespace triptych::ui
