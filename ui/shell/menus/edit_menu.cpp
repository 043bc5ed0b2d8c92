#include "ui/document/document.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/menus/menu_bar.h"

#include <QApplication>
#include <QClipboard>

namespace triptych::ui {

void MenuBar::addEditMenu(Opener& opener, Saver& saver, QAction* copyImage) {
    QMenu* menu = newMenu(QT_TR_NOOP("&Edit"));
    QUndoStack& history = m_document.undoStack();
    const auto undoText = [this, &history] {
        const QString change = m_document.changeDescription(history.index() - 1);
        return change.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(change);
    };
    const auto redoText = [this, &history] {
        const QString change = m_document.changeDescription(history.index());
        return change.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(change);
    };
    QAction* undo = add(menu, "undo", undoText, QKeySequence::Undo, [&] { history.undo(); });
    QAction* redo = add(menu, "redo", redoText, {}, [&] { history.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto follow = [=, &history] {
        undo->setText(undoText());
        redo->setText(redoText());
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
    };
    follow();
    connect(&history, &QUndoStack::indexChanged, this, follow);

    menu->addSeparator();
    add(menu, "paste", QT_TR_NOOP("&Paste a puzzle"), QKeySequence::Paste,
        [&] { opener.openData(QApplication::clipboard()->mimeData()); });
    add(menu, "copyInput", QT_TR_NOOP("Copy the &input"), QKeySequence::Copy, [&] { saver.copyInput(); });
    add(menu, "copyOutput", QT_TR_NOOP("Copy the &output"), {}, [&] { saver.copyOutput(); });
    menu->addAction(copyImage);

    connect(&m_document, &Document::copyRequested, this, [this](const QString& text) {
        QApplication::clipboard()->setText(text);
        m_document.session().announce(tr("Copied to the clipboard."), Tone::Good);
    });
}

} // namespace triptych::ui
