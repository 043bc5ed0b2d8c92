#include "ui/shell/caption_bar.h"

#include "ui/document/lesson_giving.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/panel/headline_view.h"
#include "ui/shell/panel/readout_row.h"
#include "ui/shell/panel/side_panel.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>

namespace triptych::ui {

CaptionBar::CaptionBar(WindowModel& model)
    : m_model(model),
      m_captionRow(new QWidget),
      m_caption(new TextLabel("caption")),
      m_place(new TextLabel("scenePlace", TextLabel::Weight::Muted)),
      m_summary(new QWidget) {
    m_place->setWordWrap(false);
    m_place->setMinimumWidth(0);
    m_place->setAlignment(Qt::AlignTop);
    auto* captionRow = new QHBoxLayout(m_captionRow);
    captionRow->setContentsMargins({});
    captionRow->setSpacing(16);
    captionRow->addWidget(m_caption, 1);
    captionRow->addWidget(m_place);

    auto* summaryRow = new QHBoxLayout(m_summary);
    summaryRow->setContentsMargins({});
    summaryRow->addWidget(new HeadlineView(model), 1, Qt::AlignVCenter);
    summaryRow->addWidget(new ReadoutRow(model));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 8, 16, 6);
    column->addWidget(m_captionRow);
    column->addWidget(m_summary);

    connect(&model, &WindowModel::contentChanged, this, &CaptionBar::follow);
    connect(&model.document(), &Document::lessonChanged, this, &CaptionBar::follow);
}

void CaptionBar::follow() {
    // A caption of pages must not push the board out of the window.
    constexpr int longestShown = 400;
    const Document& document = m_model.document();
    const QString lessonCaption = captionOnShow(document).simplified();
    const bool marking = document.session().mode() == Mode::Review && lessonCaption.isEmpty();
    const QString caption = marking ? document.session().state().answer.name : lessonCaption;
    const bool presenting = m_model.appearance().isPresenting();
    m_caption->setScale(presenting ? 1.4 : 1.15);
    m_caption->setText(caption.size() > longestShown ? caption.first(longestShown) + u'…' : caption);
    m_place->setText(QStringLiteral("%1 / %2").arg(document.lessonPlace() + 1).arg(document.lesson().size()));
    m_place->setVisible(!marking);
    m_captionRow->setVisible(!caption.isEmpty());
    const bool hasHeadline = !SidePanel::isNeeded(m_model);
    // Room for a line of detail, so that the board keeps its size as that comes and goes.
    m_summary->setMinimumHeight(qRound(m_model.appearance().textSize() * 3.7));
    m_summary->setVisible(hasHeadline);
    setVisible(hasHeadline || !caption.isEmpty());
}

} // namespace triptych::ui
