#include "ui/shell/lesson/card_view.h"

#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace triptych::ui {

CardView::CardView(WindowModel& model) : m_model(model) {
    setObjectName("card");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    keepTranslated(this, [this] { nameControl(this, tr("Scene"), tr("The scene's words or code")); });
    connect(&model, &WindowModel::viewChanged, this, &CardView::layOut);
    connect(&model.document(), &Document::lessonChanged, this, &CardView::layOut);
}

void CardView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), m_model.theme().surface);
    if (m_layout) {
        painter.translate(origin());
        m_layout->paint(painter, m_model.theme());
    }
}

void CardView::resizeEvent(QResizeEvent* /*event*/) {
    m_place = -1;
    layOut();
}

void CardView::mousePressEvent(QMouseEvent* event) {
    const LessonScene* card = m_model.document().cardOnShow();
    const int line = m_layout ? m_layout->lineAt(event->position().y() - origin().y()) : 0;
    if (!card || !card->code || line == 0 || m_model.appearance().isPresenting()) {
        return;
    }
    SceneCode code = card->code->asOwnText(preferredCodeLanguage());
    if (!code.litLines.removeOne(line)) {
        code.litLines += line;
    }
    LessonScene changed = *card;
    changed.code = code;
    m_model.document().typeScene(changed);
}

void CardView::layOut() {
    const LessonScene* card = m_model.document().cardOnShow();
    m_layout.reset();
    if (!card) {
        m_place = -1;
        return;
    }
    const CardLayout& layout =
        m_layout.emplace(*card, preferredCodeLanguage(), room().size(), m_model.appearance().type());
    QScrollBar& bar = *verticalScrollBar();
    bar.setRange(0, std::max(0, qCeil(layout.height() - room().height())));
    bar.setSingleStep(fontMetrics().height());
    bar.setPageStep(viewport()->height());
    if (std::exchange(m_place, m_model.document().lessonPlace()) != m_model.document().lessonPlace()) {
        const QRectF lit = layout.litBounds();
        bar.setValue(lit.isNull() ? 0 : qRound(std::min(lit.top(), lit.bottom() - room().height() * 0.9)));
    }
    setAccessibleDescription(card->title.text() + u'\n' + card->text.text());
    viewport()->update();
}

QRectF CardView::room() const {
    // From the whole width, so that a scroll bar which comes or goes does not change the wrapping.
    const double em = m_model.appearance().textSize();
    const double margin = std::max(1.5 * em, (width() - 52 * em) / 2);
    return QRectF(rect()).adjusted(margin, em / 2, -margin, -em / 2);
}

QPointF CardView::origin() const {
    const double spare = m_layout ? std::max(0.0, room().height() - m_layout->height()) : 0;
    return (room().topLeft() + QPointF(0, spare * 0.4 - verticalScrollBar()->value())).toPoint();
}

} // namespace triptych::ui
