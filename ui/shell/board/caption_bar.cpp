#include "ui/shell/board/caption_bar.h"

#include "ui/document/lesson_giving.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>
#include <QPainter>

namespace triptych::ui {

CaptionBar::CaptionBar(WindowModel& model)
    : m_model(model),
      m_caption(new TextLabel("caption")),
      m_place(new TextLabel("scenePlace", TextLabel::Weight::Muted, TextLabel::Size::Caption)) {
    m_place->setWordWrap(false);
    m_place->setMinimumWidth(0);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 16, 6);
    row->setSpacing(16);
    row->addWidget(m_caption, 1);
    row->addWidget(m_place);

    connect(&model, &WindowModel::contentChanged, this, &CaptionBar::follow);
    connect(&model.document(), &Document::lessonChanged, this, &CaptionBar::follow);
}

void CaptionBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_model.theme();
    QPainter(this).fillRect(rect(), mixed(theme.surface, theme.accent, 0.1));
}

void CaptionBar::follow() {
    // A caption of pages must not push the board out of the window.
    constexpr int longestShown = 400;
    constexpr int longestInLargeType = 80;
    const Document& document = m_model.document();
    const QString lessonCaption = captionOnShow(document).simplified();
    const bool marking = document.session().mode() == Mode::Review && lessonCaption.isEmpty();
    const QString caption = marking ? document.session().state().answer.name : lessonCaption;
    m_caption->setTextSize(caption.size() > longestInLargeType ? TextLabel::Size::Body
                                                               : TextLabel::Size::Large);
    m_caption->setText(caption.size() > longestShown ? caption.first(longestShown) + u'…' : caption);
    m_place->setText(QStringLiteral("%1 / %2").arg(document.lessonPlace() + 1).arg(document.lesson().size()));
    m_place->setVisible(!marking);
    setVisible(!caption.isEmpty());
}

} // namespace triptych::ui
