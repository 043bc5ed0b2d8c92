#pragma once

class QMenuBar;

namespace triptych::ui {

class PuzzleKind;

/// Lists, in a modal dialog, the keys of a puzzle and every shortcut in the menus.
void showShortcuts(const PuzzleKind& kind, const QMenuBar& menus);

} // namespace triptych::ui
