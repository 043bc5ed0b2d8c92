#include "ui/shell/menus/edit_menu.h"

#include "ui/document/document.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/commands/saver.h"

#include <QApplication>
#include <QClipboard>

namespace triptych::ui {

EditMenu::EditMenu(Document& document, Opener& opener, Saver& saver, QAction* copyImage, QWidget* window)
    : Menu(window) {
    entitle(QT_TR_NOOP("&Edit"));
    QUndoStack& history = document.undoStack();
    const Text undoText = [&] {
        const QString change = document.changeDescription(history.index() - 1);
        return change.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(change);
    };
    const Text redoText = [&] {
        const QString change = document.changeDescription(history.index());
        return change.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(change);
    };
    QAction* undo = add(this, "undo", undoText, QKeySequence::Undo, [&] { history.undo(); });
    QAction* redo = add(this, "redo", redoText, {}, [&] { history.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto follow = [=, &history] {
        undo->setText(undoText());
        redo->setText(redoText());
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
    };
    follow();
    connect(&history, &QUndoStack::indexChanged, this, follow);

    addSeparator();
    add("paste", QT_TR_NOOP("&Paste a puzzle"), QKeySequence::Paste,
        [&] { opener.openData(QApplication::clipboard()->mimeData()); });
    add("copyInput", QT_TR_NOOP("Copy the &input"), QKeySequence::Copy, [&] { saver.copyInput(); });
    add("copyOutput", QT_TR_NOOP("Copy the &output"), {}, [&] { saver.copyOutput(); });
    addAction(copyImage);

    connect(&document, &Document::copyRequested, this, [&document](const QString& text) {
        QApplication::clipboard()->setText(text);
        document.session().announce(tr("Copied to the clipboard."), Tone::Good);
    });
}

} // namespace triptych::ui
