#pragma once

#include <QLabel>

namespace triptych::ui {

/// Plain, wrapping text whose size is a multiple of the application's. It never reads its text as markup.
class TextLabel : public QLabel {
public:
    enum class Weight { Muted, Normal, Bold };

    explicit TextLabel(const QString& name, Weight weight = Weight::Normal, double scale = 1);

    void setScale(double scale);
    /// An invalid colour restores the usual one.
    void setInk(const QColor& ink);
    /// Takes no room while it has nothing to say.
    void showText(const QString& text);

    /// Qt tells a widget that has a font of its own nothing when the application's changes.
    void followApplicationFont();

private:
    Weight m_weight;
    double m_scale;
    QColor m_ink;
};

} // namespace triptych::ui
