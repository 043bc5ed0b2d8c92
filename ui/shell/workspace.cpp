#include "ui/shell/workspace.h"

#include "ui/shell/board/caption_bar.h"
#include "ui/shell/board/headline_bar.h"
#include "ui/shell/look/divider.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/window_model.h"

#include <algorithm>

namespace triptych::ui {

Workspace::Workspace(WindowModel& model, QWidget* strip, QBoxLayout* boardColumn, QWidget* panel)
    : m_model(model), m_strip(strip), m_caption(new CaptionBar(model)), m_boardColumn(boardColumn) {
    setObjectName("workspace");
    boardColumn->insertWidget(0, m_caption);
    QWidget* boardSide = widgetOf(newRow({strip, {boardColumn, 1}}, {.spacing = 1}));
    boardSide->setMinimumSize(280, 160);
    m_divider = new Divider("panelDivider", boardSide, panel);
    setLayout(newColumn({new HeadlineBar(model), {m_divider, 1}}, {.spacing = 0}));
    connect(&model, &WindowModel::viewChanged, this, &Workspace::follow);
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    shareWidth();
}

void Workspace::follow() {
    // A presented caption needs the whole width. Otherwise it stands over the board, and leaves the panel
    // still.
    QBoxLayout* home =
        m_model.appearance().isPresenting() ? static_cast<QBoxLayout*>(layout()) : m_boardColumn;
    if (home->indexOf(m_caption) < 0) {
        home->insertWidget(0, m_caption);
    }
    shareWidth();
}

void Workspace::shareWidth() {
    const double textSize = m_model.appearance().textSize();
    m_strip->setFixedWidth(qRound(std::clamp(width() * 0.1, 7 * textSize, 10.5 * textSize)));
    const double em = textSize / std::max(1, width());
    if (!m_model.appearance().isPresenting()) {
        // One width for all views, so that the panel's tabs never move.
        m_divider->setShare("pages", std::clamp(30 * em, 0.28, 0.43));
    } else if (m_model.session().view().code) {
        m_divider->setShare("code", std::clamp(30 * em, 0.28, 0.47));
    } else {
        m_divider->setShare("controls", std::min(16.5 * em, 0.43));
    }
}

} // namespace triptych::ui
