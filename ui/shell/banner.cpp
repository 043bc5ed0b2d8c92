#include "ui/shell/banner.h"

#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/window_model.h"

#include <QPainter>

namespace triptych::ui {

Banner::Banner(WindowModel& model, const QString& name)
    : m_model(model), m_text(new TextLabel(name + "Text")), m_offers(newRow({})) {
    setObjectName(name);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto* close = new SymbolButton(Symbol::Close, name + "Close");
    setLayout(newRow({{m_text, 1}, m_offers, close}, {.margins = {16, 4, 8, 4}}));
    hide();

    keepTranslated(this, [close] { nameControl(close, tr("Close"), tr("Close this message")); });
    m_hideTimer.setInterval(4000);
    m_hideTimer.setSingleShot(true);
    connect(&m_hideTimer, &QTimer::timeout, this, &QWidget::hide);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(close, &QToolButton::clicked, this, &Banner::dismissed);
    connect(close, &QToolButton::clicked, this, &Banner::closed);
}

void Banner::report(const QString& text, Tone tone) {
    while (const QLayoutItem* item = m_offers->takeAt(0)) {
        item->widget()->setObjectName({});
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    m_tone = tone;
    m_text->setText(text);
    if (tone == Tone::Good) {
        m_hideTimer.start();
    } else {
        m_hideTimer.stop();
    }
    show();
    update();
}

void Banner::offer(const QString& text, const std::vector<Offer>& offers, Tone tone) {
    report(text, tone);
    for (const Offer& offer : offers) {
        QPushButton* button = newButton(offer.name);
        labelButton(button, offer.label, plainToolTip(text));
        connect(button, &QPushButton::clicked, this, [this, run = offer.run] {
            hide();
            run();
            emit dismissed();
        });
        m_offers->addWidget(button);
    }
}

void Banner::paintTint(QWidget& widget, Tone tone, const Theme& theme) {
    const QColor hue = tone == Tone::Plain ? theme.accent : colourOf(tone, theme);
    QPainter painter(&widget);
    painter.fillRect(widget.rect(), mixed(theme.surface, hue, 0.16));
    painter.fillRect(0, 0, 4, widget.height(), hue);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    paintTint(*this, m_tone, m_model.theme());
}

} // namespace triptych::ui
