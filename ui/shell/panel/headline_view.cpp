#include "ui/shell/panel/headline_view.h"

#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace triptych::ui {

HeadlineView::HeadlineView(WindowModel& model)
    : m_model(model),
      m_title(new TextLabel("headline", TextLabel::Weight::Bold, 1.3)),
      m_detail(new TextLabel("detail", TextLabel::Weight::Muted)),
      m_progress(new QWidget) {
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    auto* stop = new QPushButton;
    stop->setObjectName("stopButton");
    stop->setFocusPolicy(Qt::TabFocus);
    auto* progressRow = new QHBoxLayout(m_progress);
    progressRow->setContentsMargins({});
    progressRow->addWidget(bar, 1);
    progressRow->addWidget(stop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_title);
    column->addWidget(m_detail);
    column->addWidget(m_progress);
    m_progress->hide();

    keepTranslated(this, [bar, stop] {
        stop->setText(tr("Stop"));
        nameControl(stop, tr("Stop"), tr("Stop, and keep the best found so far (Esc)"));
        nameControl(bar, tr("Working"), tr("Working"));
    });
    m_patience.setInterval(200);
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, m_progress, &QWidget::show);
    connect(stop, &QPushButton::clicked, this, [this] { m_model.session().stopWork(); });
    connect(&model, &WindowModel::stepChanged, this, &HeadlineView::showHeadline);
    connect(&model.document(), &Document::busyChanged, this, &HeadlineView::followWork);
}

void HeadlineView::showHeadline() {
    const Headline headline = m_model.session().headline();
    m_title->setText(headline.title);
    m_title->setInk(colourOf(headline.tone, m_model.theme()));
    m_detail->showText(headline.detail);
}

void HeadlineView::followWork() {
    if (!m_model.session().isBusy()) {
        m_patience.stop();
        m_progress->hide();
    } else if (m_progress->isHidden() && !m_patience.isActive()) {
        m_patience.start();
    }
}

} // namespace triptych::ui
