#include "ui/shell/look/text_label.h"

#include "ui/paint/lettering.h"
#include "ui/paint/type_scale.h"
#include "ui/shell/look/naming.h"

#include <QApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace triptych::ui {

namespace {

/// A count of 31 digits is wider than the panel, so it may break after its fifth group.
QString withBreakableNumbers(QString text) {
    static const QRegularExpression longNumber(QStringLiteral(R"(((?:\d+[,.]){5})(?=\d{3}[,.]\d{3}[,.]\d))"));
    return text.replace(longNumber, QStringLiteral("\\1\u200B"));
}

} // namespace

TextLabel::TextLabel(const QString& name, Weight weight, Size size) : m_weight(weight), m_size(size) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long number or file name must not widen the window.
    setMinimumWidth(1);
    setForegroundRole(weight == Weight::Muted ? QPalette::PlaceholderText : QPalette::WindowText);
    followApplicationFont();
}

void TextLabel::setTextSize(Size size) {
    m_size = size;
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
    setText(withBreakableNumbers(text));
    setVisible(!text.isEmpty());
}

void TextLabel::followApplicationFont() {
    if (const QFont own = fontAt(m_size); own.key() != font().key()) {
        setFont(own);
    }
}

QFont TextLabel::fontAt(Size size) const {
    const TypeScale type{static_cast<double>(QApplication::font().pixelSize())};
    const std::array sizes{type.caption(), type.body, type.large(), type.title()};
    return fontOf({.size = sizes.at(static_cast<int>(size)), .bold = m_weight == Weight::Bold});
}

FittedLabel::FittedLabel(const QString& name, Weight weight) : TextLabel(name, weight) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FittedLabel::reserve(Size largest, int lines, int captionLines) {
    const auto heightOfLines = [this](Size size, int count) {
        const QString sample = QStringList(count, QStringLiteral("X")).join('\n');
        return QFontMetrics(fontAt(size)).boundingRect(QRect(), Qt::TextDontClip, sample).height();
    };
    m_largest = largest;
    setFixedHeight(std::max(heightOfLines(largest, lines), heightOfLines(Size::Caption, captionLines)));
    chooseSize();
}

void FittedLabel::fitText(const QString& text) {
    if (text != this->text()) {
        setText(text);
        chooseSize();
    }
}

void FittedLabel::resizeEvent(QResizeEvent* /*event*/) {
    chooseSize();
}

void FittedLabel::chooseSize() {
    const auto fits = [this](Size size) {
        const QRect needed = QFontMetrics(fontAt(size)).boundingRect(rect(), Qt::TextWordWrap, text());
        return needed.height() <= height() && needed.width() <= width();
    };
    Size size = m_largest;
    while (size != Size::Caption && !fits(size)) {
        size = static_cast<Size>(static_cast<int>(size) - 1);
    }
    const bool clipped = size == Size::Caption && !fits(size);
    setTextSize(size);
    setToolTip(clipped ? plainToolTip(text()) : QString());
}

} // namespace triptych::ui
