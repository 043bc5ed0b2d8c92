#pragma once

#include "ui/paint/theme.h"

#include <QStringList>

#include <functional>
#include <variant>
#include <vector>

namespace triptych::ui {

struct Button {
    std::function<void()> press;
    /// The one thing most people want next; it gets the accent colour.
    bool primary = false;
};

struct Toggle {
    bool on = false;
    std::function<void(bool)> set;
};

struct Number {
    int value = 0;
    int minimum = 0;
    int maximum = 0;
    std::function<void(int)> set;
};

struct Choice {
    QStringList options;
    /// -1 shows none.
    int chosen = -1;
    std::function<void(int)> choose;
};

/// A line of text, handed over when the person presses Enter.
struct Entry {
    QString text;
    std::function<void(const QString&)> submit;
};

/// What a puzzle asks the shell to show; the shell makes the widget. Neighbouring buttons share a row.
struct Control {
    /// The widget's object name. It keeps its focus for as long as the same ids are declared.
    QString id;
    QString label;
    QString toolTip;
    std::variant<Button, Toggle, Number, Choice, Entry> kind;
    bool enabled = true;
    /// For a button or a toggle: a plain letter, as a `Qt::Key`.
    int shortcut = 0;
};

using Controls = std::vector<Control>;

/// A live figure under the headline, such as "Moves made" and "7". Three or four fit in a row.
struct Readout {
    QString label;
    QString value;
    Tone tone = Tone::Plain;
};

/// The answer in a few words, such as "10 moves, meet at B5", and perhaps a sentence under it.
struct Headline {
    QString title;
    QString detail{};
    Tone tone = Tone::Plain;
};

} // namespace triptych::ui
