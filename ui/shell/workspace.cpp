#include "ui/shell/workspace.h"

#include "ui/shell/board/caption_bar.h"
#include "ui/shell/board/headline_bar.h"
#include "ui/shell/look/divider.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>

#include <algorithm>

namespace triptych::ui {

Workspace::Workspace(WindowModel& model, QWidget* strip, const QList<QWidget*>& boardColumn, QWidget* panel)
    : m_model(model),
      m_caption(new CaptionBar(model)),
      m_whole(new QVBoxLayout(this)),
      m_boardColumn(new QVBoxLayout) {
    setObjectName("workspace");
    for (QVBoxLayout* column : {m_whole, m_boardColumn}) {
        column->setContentsMargins({});
        column->setSpacing(0);
    }
    auto* boardSide = new QWidget;
    auto* row = new QHBoxLayout(boardSide);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(strip);
    row->addLayout(m_boardColumn, 1);
    boardSide->setMinimumSize(280, 160);
    m_boardColumn->addWidget(m_caption);
    for (QWidget* widget : boardColumn) {
        m_boardColumn->addWidget(widget, widget->sizePolicy().verticalStretch());
    }
    m_divider = new Divider("panelDivider", boardSide, panel);
    m_whole->addWidget(new HeadlineBar(model));
    m_whole->addWidget(m_divider, 1);

    connect(m_divider, &Divider::dragged, this,
            [this](double share) { m_draggedShares.insert(panelUse(), share); });
    connect(m_divider, &Divider::resetRequested, this, [this] {
        m_draggedShares.remove(panelUse());
        sizePanel();
    });
    connect(&model, &WindowModel::viewChanged, this, &Workspace::follow);
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    sizePanel();
}

void Workspace::follow() {
    // A presented caption needs the whole width. Otherwise it stands over the board, and leaves the panel
    // still.
    QVBoxLayout* home = m_model.appearance().isPresenting() ? m_whole : m_boardColumn;
    if (home->indexOf(m_caption) < 0) {
        home->insertWidget(0, m_caption);
    }
    sizePanel();
}

void Workspace::sizePanel() {
    const PanelUse use = panelUse();
    const double textShare = m_model.appearance().textSize() / std::max(1, width());
    const double wanted =
        use == PanelUse::PresentedControls ? textShare * 15 : std::max(textShare * 30, 0.28);
    m_divider->setShare(
        m_draggedShares.value(use, std::min(wanted, use == PanelUse::PresentedCode ? 0.47 : 0.43)));
}

Workspace::PanelUse Workspace::panelUse() const {
    if (!m_model.appearance().isPresenting()) {
        return PanelUse::Pages;
    }
    return m_model.session().view().code ? PanelUse::PresentedCode : PanelUse::PresentedControls;
}

} // namespace triptych::ui
