#include "ui/shell/look/symbols.h"

#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/naming.h"

#include <QAction>
#include <QStyleOptionToolButton>
#include <QStylePainter>

namespace triptych::ui {

namespace {

/// In a box from -1 to 1 either way. Closed outlines are filled.
std::vector<QPolygonF> strokesOf(Symbol symbol) {
    switch (symbol) {
    case Symbol::First:
    case Symbol::Last:
        return {{{-0.75, -0.75}, {0.3, 0}, {-0.75, 0.75}, {-0.75, -0.75}}, {{0.75, -0.8}, {0.75, 0.8}}};
    case Symbol::PreviousChapter:
    case Symbol::NextChapter:
        return {{{-0.8, -0.7}, {-0.1, 0}, {-0.8, 0.7}}, {{0.1, -0.7}, {0.8, 0}, {0.1, 0.7}}};
    case Symbol::StepBack:
    case Symbol::StepForward:
        return {{{-0.35, -0.8}, {0.45, 0}, {-0.35, 0.8}}};
    case Symbol::Play:
        return {{{-0.55, -0.85}, {0.9, 0}, {-0.55, 0.85}, {-0.55, -0.85}}};
    case Symbol::Pause:
        return {{{-0.6, -0.8}, {-0.35, -0.8}, {-0.35, 0.8}, {-0.6, 0.8}, {-0.6, -0.8}},
                {{0.6, -0.8}, {0.35, -0.8}, {0.35, 0.8}, {0.6, 0.8}, {0.6, -0.8}}};
    case Symbol::Loop:
        return {{{-1, 0.05}, {-1, -0.55}, {0.9, -0.55}},
                {{0.55, -0.95}, {0.95, -0.55}, {0.55, -0.15}},
                {{1, 0.1}, {1, 0.6}, {-0.9, 0.6}},
                {{-0.55, 0.2}, {-0.95, 0.6}, {-0.55, 1}}};
    case Symbol::Close:
        return {{{-0.6, -0.6}, {0.6, 0.6}}, {{-0.6, 0.6}, {0.6, -0.6}}};
    case Symbol::Up:
        return {{{-0.7, 0.35}, {0, -0.35}, {0.7, 0.35}}};
    case Symbol::Down:
        return {{{-0.7, -0.35}, {0, 0.35}, {0.7, -0.35}}};
    }
    return {};
}

bool pointsLeft(Symbol symbol) {
    return symbol == Symbol::First || symbol == Symbol::PreviousChapter || symbol == Symbol::StepBack;
}

} // namespace

SymbolButton::SymbolButton(Symbol symbol, const QString& name) : m_symbol(symbol) {
    setObjectName(name);
}

SymbolButton::SymbolButton(Symbol symbol, QAction* action)
    : SymbolButton(symbol, action->objectName() + "Button") {
    setDefaultAction(action);
    const auto follow = [this, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        nameControl(this, action->iconText(), action->iconText() + " (" + keys + ')');
    };
    follow();
    // Queued, because the button first copies the action's own tooltip.
    connect(action, &QAction::changed, this, follow, Qt::QueuedConnection);
}

void SymbolButton::setSymbol(Symbol symbol) {
    m_symbol = symbol;
    update();
}

QSize SymbolButton::sizeHint() const {
    const int side = font().pixelSize() * 9 / 4;
    return {property(FlatStyle::primary).toBool() ? side * 3 / 2 : side, side};
}

void SymbolButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);

    const bool accented = isEnabled() && property(FlatStyle::primary).toBool();
    const QColor ink = palette().color(accented ? QPalette::HighlightedText : QPalette::ButtonText);
    const double scale = fontMetrics().height() * 0.42;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(pointsLeft(m_symbol) ? -scale : scale, scale);
    painter.setPen(QPen(ink, 0.27, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    for (const QPolygonF& stroke : strokesOf(m_symbol)) {
        if (stroke.isClosed()) {
            painter.drawPolygon(stroke);
        } else {
            painter.drawPolyline(stroke);
        }
    }
}

} // namespace triptych::ui
