#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace triptych::ui {

/// For the main window: a click on it leaves the keyboard with the board.
[[nodiscard]] QPushButton* newButton(const QString& name);
/// Likewise, for a button that pops up a menu.
[[nodiscard]] QPushButton* newMenuButton(const QString& name, const QList<QAction*>& actions);
[[nodiscard]] QComboBox* newComboBox(const QString& name, const QStringList& options);
[[nodiscard]] QSpinBox* newSpinBox(const QString& name, int minimum, int maximum, int value);
[[nodiscard]] QProgressBar* newThinProgressBar();
/// Never reads its text as markup.
[[nodiscard]] QLabel* newPlainLabel(const QString& text = {});

/// Lets only text that matches the regular expression be typed.
void restrictInput(QLineEdit* field, const QString& pattern);
/// Gives an editor the side panel's look, and lets it shrink with the panel.
void fitToPanel(QPlainTextEdit* editor, int minimumHeight);

/// These leave the cursor and the scrolling alone when the text is the same.
void updateText(QLineEdit* editor, const QString& text);
void updateText(QPlainTextEdit* editor, const QString& text);

} // namespace triptych::ui
