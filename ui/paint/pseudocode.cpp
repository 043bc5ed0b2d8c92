#include "ui/paint/pseudocode.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr double lineSpacing = 1.5;
constexpr double paddingInLetters = 0.6;

int indentOf(const QString& line) {
    return static_cast<int>(std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin());
}

double indentWidth(const QString& line, double size) {
    return indentOf(line) * size * 0.5;
}

double fittingSize(const Pseudocode& code, double width) {
    double widest = 1;
    for (const QString& line : code.lines) {
        widest =
            std::max(widest, indentWidth(line, code.textSize) + widthOf(line.trimmed(), {code.textSize}));
    }
    return std::floor(code.textSize *
                      std::min(1.0, width / (widest + 2.5 * paddingInLetters * code.textSize)));
}

} // namespace

double Pseudocode::heightFor(double width) const {
    return fittingSize(*this, width) * (static_cast<double>(lines.size()) * lineSpacing + paddingInLetters);
}

void Pseudocode::paint(QPainter& painter, const QRectF& box, int litLine, const Theme& theme) const {
    const double size =
        fittingSize(*this, box.width()) * std::min(1.0, box.height() / heightFor(box.width()));
    const double padding = size * paddingInLetters;
    drawBox(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), 6, theme.inset,
            theme.highContrast ? theme.line : QColor());
    for (int index = 0; index < lines.size(); ++index) {
        const QRectF row(box.left() + padding / 2, box.top() + padding / 2 + index * size * lineSpacing,
                         box.width() - padding, size * lineSpacing);
        if (index == litLine) {
            drawBox(painter, row, 4, theme.accent);
        }
        drawLabel(painter, row.adjusted(padding * 0.7 + indentWidth(lines[index], size), 0, 0, 0),
                  lines[index].trimmed(),
                  {size, index == litLine ? theme.onAccent : theme.text, Qt::AlignLeft | Qt::AlignVCenter});
    }
}

} // namespace triptych::ui
