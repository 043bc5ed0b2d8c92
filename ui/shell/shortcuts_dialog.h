#pragma once

#include <QDialog>

namespace triptych::ui {

class PuzzleKind;

/// Lists the keys of the puzzle on show, and every shortcut that the window's menus have.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const PuzzleKind& kind, QWidget* window);
};

} // namespace triptych::ui
