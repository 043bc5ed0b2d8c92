#include "ui/shell/banner.h"

#include "ui/shell/look/naming.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace triptych::ui {

Banner::Banner(WindowModel& model, const QString& name)
    : m_model(model), m_text(new TextLabel(name + "Text")), m_offers(new QHBoxLayout) {
    setObjectName(name);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    auto* close = new SymbolButton(Symbol::Close, name + "Close");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 4, 8, 4);
    row->addWidget(m_text, 1);
    row->addLayout(m_offers);
    row->addWidget(close);
    hide();

    keepTranslated(this, [close] { nameControl(close, tr("Close"), tr("Close this message")); });
    m_leaving.setInterval(4000);
    m_leaving.setSingleShot(true);
    connect(&m_leaving, &QTimer::timeout, this, &QWidget::hide);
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
        m_leaving.start();
    } else {
        m_leaving.stop();
    }
    show();
    update();
}

void Banner::offer(const QString& text, const std::vector<Offer>& offers, Tone tone) {
    report(text, tone);
    for (const Offer& offer : offers) {
        auto* button = new QPushButton(offer.label);
        button->setObjectName(offer.name);
        button->setFocusPolicy(Qt::TabFocus);
        nameControl(button, QString(offer.label).remove('&'), plainToolTip(text));
        connect(button, &QPushButton::clicked, this, [this, take = offer.take] {
            hide();
            take();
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
