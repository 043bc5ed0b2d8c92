#pragma once

#include <QToolButton>

namespace triptych::ui {

enum class Symbol {
    First,
    PreviousChapter,
    StepBack,
    Play,
    Pause,
    StepForward,
    NextChapter,
    Last,
    Loop,
    Close,
    Up,
    Down
};

/// A button whose symbol is drawn, since themes and fonts often lack these. It grows with the text.
class SymbolButton : public QToolButton {
public:
    SymbolButton(Symbol symbol, const QString& name);
    /// Stands for the action, and names its shortcut in the tooltip.
    SymbolButton(Symbol symbol, QAction* action);

    void setSymbol(Symbol symbol);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Symbol m_symbol;
};

} // namespace triptych::ui
