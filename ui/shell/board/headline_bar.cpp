#include "ui/shell/board/headline_bar.h"

#include "ui/shell/board/readout_row.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

HeadlineBar::HeadlineBar(WindowModel& model)
    : m_model(model),
      m_title(new FittedLabel("headline", TextLabel::Weight::Bold)),
      m_detail(new FittedLabel("detail", TextLabel::Weight::Muted)),
      m_progress(new QWidget) {
    setObjectName("headlineBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_detail->setAlignment(Qt::AlignTop);
    QProgressBar* bar = newThinProgressBar();
    bar->setRange(0, 0);
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton* stop = newButton("stopButton");
    m_progress->setLayout(newColumn({stop, bar}, {.spacing = 4}));
    QLayout* words = newColumn({m_title, m_detail}, {.spacing = 1});
    setLayout(newRow({{words, 1}, {new ReadoutRow(model), 0, Qt::AlignTop}, {m_progress, 0, Qt::AlignTop}},
                     {.margins = {16, 8, 8, 4}, .spacing = 16}));
    m_progress->hide();

    keepTranslated(this, [bar, stop] {
        labelButton(stop, tr("Stop"), tr("Stop, and keep the best found so far (Esc)"));
        nameControl(bar, tr("Working"), tr("Working"));
    });
    m_progressDelay.setInterval(200);
    m_progressDelay.setSingleShot(true);
    connect(&m_progressDelay, &QTimer::timeout, m_progress, &QWidget::show);
    connect(stop, &QPushButton::clicked, this, [this] { m_model.session().stopWork(); });
    connect(&model, &WindowModel::viewChanged, this, &HeadlineBar::followLook);
    connect(&model, &WindowModel::stepChanged, this, &HeadlineBar::showHeadline);
    connect(&model.document(), &Document::lessonChanged, this, &HeadlineBar::showHeadline);
    connect(&model.document(), &Document::busyChanged, this, &HeadlineBar::followWork);
}

void HeadlineBar::followLook() {
    const bool presenting = m_model.appearance().isPresenting();
    m_title->reserve(presenting ? TextLabel::Size::Large : TextLabel::Size::Title, 1);
    m_detail->reserve(TextLabel::Size::Body, presenting ? 1 : 2, 2);
    setShown(this, !presenting || m_model.showsOneBoard());
}

void HeadlineBar::showHeadline() {
    Headline headline = m_model.session().headline();
    if (const LessonScene* card = m_model.document().cardOnShow()) {
        headline = card->code ? Headline{tr("A scene of code"), tr("Click a line to light it.")}
                              : Headline{tr("A scene of text"), tr("Write it on the Lesson page.")};
    } else if (m_model.document().beside()) {
        headline = {tr("Side by side"),
                    tr("The two play together. Whatever you change happens on the left.")};
    }
    m_title->fitText(headline.title);
    m_title->setInk(colourOf(headline.tone, m_model.theme()));
    m_detail->fitText(headline.detail);
}

void HeadlineBar::followWork() {
    if (!m_model.session().isBusy()) {
        m_progressDelay.stop();
        setShown(m_progress, false);
    } else if (m_progress->isHidden() && !m_progressDelay.isActive()) {
        m_progressDelay.start();
    }
}

} // namespace triptych::ui
