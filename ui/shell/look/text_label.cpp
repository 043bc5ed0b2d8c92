#include "ui/shell/look/text_label.h"

#include <QApplication>

namespace triptych::ui {

TextLabel::TextLabel(const QString& name, Weight weight, double scale) : m_weight(weight), m_scale(scale) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long number or file name must not widen the window.
    setMinimumWidth(1);
    setForegroundRole(weight == Weight::Muted ? QPalette::PlaceholderText : QPalette::WindowText);
    followApplicationFont();
}

void TextLabel::setScale(double scale) {
    m_scale = scale;
    followApplicationFont();
}

void TextLabel::setInk(const QColor& ink) {
    if (std::exchange(m_ink, ink) != ink) {
        QPalette own;
        if (ink.isValid()) {
            own.setColor(foregroundRole(), ink);
        }
        setPalette(own);
    }
}

void TextLabel::showText(const QString& text) {
    setText(text);
    setVisible(!text.isEmpty());
}

bool TextLabel::event(QEvent* event) {
    const bool handled = QLabel::event(event);
    if (event->type() == QEvent::ApplicationFontChange || event->type() == QEvent::FontChange) {
        followApplicationFont();
    }
    return handled;
}

void TextLabel::followApplicationFont() {
    QFont own = QApplication::font();
    own.setPixelSize(qRound(QFontInfo(own).pixelSize() * m_scale));
    own.setBold(m_weight == Weight::Bold);
    if (own.pixelSize() != font().pixelSize() || own.bold() != font().bold()) {
        setFont(own);
    }
}

} // namespace triptych::ui
