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

    [[nodiscard]] QList<QAction*> actions() const {
        return {m_picture, m_animation, m_storyboard, m_webPage, m_handout, m_worksheet};
    }
    [[nodiscard]] QAction* copyImageAction() const { return m_copyImage; }
    void retranslate();

signals:
    /// How an export ended, in plain text.
    void reported(const QString& text, triptych::ui::Tone tone);

private:
    using DialogMaker = MaterialDialog* (ExportDialogs::*)() const;

    [[nodiscard]] QAction* makeAction(const QString& name, DialogMaker makeDialog);
    void chooseFile(const Material& material);
    void copyImage();

    Document& m_document;
    std::function<Theme()> m_currentTheme;
    QWidget* m_window;
    QAction* m_picture;
    QAction* m_animation;
    QAction* m_storyboard;
    QAction* m_webPage;
    QAction* m_handout;
    QAction* m_worksheet;
    QAction* m_copyImage;
};

} // namespace triptych::ui
