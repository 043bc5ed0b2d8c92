#include "ui/shell/look/appearance.h"

#include "ui/paint/lettering.h"
#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/text_label.h"

#include <QApplication>
#include <QFontInfo>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr int fewestNotches = -1;
constexpr int mostNotches = 6;

/// The desktop's own look, noted before the program first replaces it.
struct SystemLook {
    bool dark = QApplication::palette().window().color().lightness() < 128;
    double textSize = std::max(14, QFontInfo(QApplication::font()).pixelSize());
};

const SystemLook& systemLook() {
    static const SystemLook look;
    return look;
}

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    return systemLook().dark;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.background);
    const auto set = [&palette](std::initializer_list<QPalette::ColorRole> roles, const QColor& colour) {
        for (const QPalette::ColorRole role : roles) {
            palette.setColor(role, colour);
        }
    };
    set({QPalette::Base, QPalette::Button, QPalette::ToolTipBase}, theme.surface);
    set({QPalette::AlternateBase}, theme.inset);
    set({QPalette::Mid}, theme.line);
    set({QPalette::PlaceholderText}, theme.mutedText);
    set({QPalette::Highlight, QPalette::Link}, theme.accent);
    set({QPalette::HighlightedText}, theme.onAccent);
    for (const auto role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.text, theme.surface, 0.6));
    }
    palette.setColor(QPalette::Disabled, QPalette::Highlight, theme.line);
    return palette;
}

} // namespace

Appearance::Appearance() {
    systemLook();
    if (!qobject_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Appearance::apply);
#endif
    const QSettings settings;
    m_scheme = static_cast<Scheme>(std::clamp(settings.value("scheme").toInt(), 0, 2));
    m_textNotches = std::clamp(settings.value("textNotches").toInt(), fewestNotches, mostNotches);
    m_reducedMotion = settings.value("reducedMotion").toBool();
    apply();
}

void Appearance::setScheme(Scheme scheme) {
    m_scheme = scheme;
    QSettings().setValue("scheme", static_cast<int>(scheme));
    apply();
}

double Appearance::textSize() const {
    constexpr double notch = 1.125;
    if (!isPresenting()) {
        return std::round(systemLook().textSize * std::pow(notch, m_textNotches));
    }
    // 21 px on a projector of 1024×768, which makes the smallest text 18 px.
    const double scale = std::min(m_presentingSize.width() / 1024.0, m_presentingSize.height() / 768.0);
    return std::round(std::max(systemLook().textSize, 21 * scale) *
                      std::pow(notch, std::max(m_textNotches, 0)));
}

void Appearance::enlargeText(int notches) {
    m_textNotches = std::clamp(m_textNotches + notches, fewestNotches, mostNotches);
    QSettings().setValue("textNotches", m_textNotches);
    apply();
}

void Appearance::setReducedMotion(bool reduced) {
    m_reducedMotion = reduced;
    QSettings().setValue("reducedMotion", reduced);
    emit changed();
}

void Appearance::presentOn(QSize screenSize) {
    if (std::exchange(m_presentingSize, screenSize) != screenSize) {
        apply();
    }
}

void Appearance::apply() {
    const bool dark = m_scheme == Scheme::System ? systemIsDark() : m_scheme == Scheme::Dark;
    m_theme = dark ? darkTheme() : lightTheme();
    if (isPresenting()) {
        m_theme = withHighContrast(m_theme);
    }
    const QPalette palette = paletteOf(m_theme);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);

    QApplication::setFont(fontOf({.size = textSize()}));
    QToolTip::setFont(QApplication::font());
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* label = dynamic_cast<TextLabel*>(widget)) {
            label->followApplicationFont();
        }
    }
    emit changed();
}

} // namespace triptych::ui
