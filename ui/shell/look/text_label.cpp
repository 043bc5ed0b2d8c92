#include "ui/shell/look/text_label.h"

#include <QApplication>
#include <QRegularExpression>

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
    // A count of 31 digits is wider than the panel, so it may break after its fifth group.
    static const QRegularExpression longNumber(QStringLiteral(R"(((?:\d+[,.]){5})(?=\d{3}[,.]\d{3}[,.]\d))"));
    setText(QString(text).replace(longNumber, QStringLiteral("\\1\u200B")));
    setVisible(!text.isEmpty());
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
