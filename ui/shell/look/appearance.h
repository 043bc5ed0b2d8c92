#pragma once

#include "ui/paint/theme.h"
#include "ui/paint/type_scale.h"

#include <QFont>
#include <QObject>
#include <QSize>

namespace triptych::ui {

/// How the program looks and moves. It styles the whole application, and remembers the person's choices.
class Appearance : public QObject {
    Q_OBJECT

public:
    enum class Scheme { System, Light, Dark };

    Appearance();

    [[nodiscard]] const Theme& theme() const { return m_theme; }
    [[nodiscard]] Scheme scheme() const { return m_scheme; }
    void setScheme(Scheme scheme);

    /// The height of ordinary text, in pixels.
    [[nodiscard]] double textSize() const;
    [[nodiscard]] TypeScale type() const { return TypeScale{textSize()}; }
    /// For code in a pane of this width: the body size if the usual line still fits, and else the smallest.
    [[nodiscard]] double codeSize(int width) const {
        return width > 35 * textSize() ? textSize() : type().caption();
    }
    /// Each notch is about an eighth.
    void enlargeText(int notches);

    [[nodiscard]] bool reducedMotion() const { return m_reducedMotion; }
    void setReducedMotion(bool reduced);

    [[nodiscard]] bool isPresenting() const { return !m_presentingSize.isEmpty(); }
    /// Type grows with the screen. An empty size ends the presentation.
    void presentOn(QSize screenSize);

signals:
    void changed();

private:
    void apply();

    Theme m_theme;
    Scheme m_scheme = Scheme::System;
    int m_textNotches = 0;
    QSize m_presentingSize;
    bool m_reducedMotion = false;
};

} // namespace triptych::ui
