#pragma once

#include "ui/view/edit.h"

#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

namespace triptych::ui {

struct Button {
    std::function<Edit()> press;
    /// The one thing most people want next; it gets the accent colour.
    bool primary = false;
};

struct Toggle {
    bool on = false;
    std::function<Edit(bool)> set;
};

struct Number {
    int value = 0;
    int minimum = 0;
    int maximum = 0;
    std::function<Edit(int)> set;
};

struct Choice {
    QStringList options;
    /// -1 shows none.
    int chosen = -1;
    std::function<Edit(int)> choose;
};

/// A line of text, handed over when the person presses Enter.
struct Entry {
    QString text;
    std::function<Edit(const QString&)> submit;
};

/// Describes a widget for the shell to make. Neighbouring buttons share a row.
struct Control {
    /// The widget's object name. Widgets, and so the focus, are kept while the ids stay the same.
    QString id;
    QString label;
    QString toolTip;
    std::variant<Button, Toggle, Number, Choice, Entry> kind;
    bool enabled = true;
    /// For a button or a toggle: a plain letter, as a `Qt::Key`.
    int shortcut = 0;
};

using Controls = std::vector<Control>;

} // namespace triptych::ui
