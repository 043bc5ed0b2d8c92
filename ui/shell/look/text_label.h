#pragma once

#include <QLabel>

namespace triptych::ui {

/// Plain, wrapping text in one of the type scale's sizes. It never reads its text as markup.
class TextLabel : public QLabel {
public:
    enum class Weight { Muted, Normal, Bold };
    enum class Size { Caption, Body, Large, Title };

    explicit TextLabel(const QString& name, Weight weight = Weight::Normal, Size size = Size::Body);

    void setTextSize(Size size);
    /// An invalid colour restores the usual one.
    void setInk(const QColor& ink);
    /// Hides the label while the text is empty.
    void showText(const QString& text);

    /// Qt does not tell a widget with its own font that the application's font has changed.
    void followApplicationFont();

protected:
    [[nodiscard]] QFont fontAt(Size size) const;

private:
    Weight m_weight;
    Size m_size;
    QColor m_ink;
};

/// A label of fixed height, so that nothing moves as its text changes. A long text steps down the type scale.
class FittedLabel : public TextLabel {
public:
    FittedLabel(const QString& name, Weight weight);

    /// Makes room for `lines` in the `largest` size, or `captionLines` in the smallest if that is more.
    void reserve(Size largest, int lines, int captionLines = 1);
    void fitText(const QString& text);

    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void chooseSize();

    Size m_largest = Size::Body;
};

} // namespace triptych::ui
