#include "ui/shell/board/stage_view.h"

#include "ui/shell/board/surface_view.h"
#include "ui/shell/display.h"
#include "ui/shell/look/naming.h"

#include <QPushButton>

namespace triptych::ui {

StageView::StageView(Display& display)
    : m_display(display),
      m_board(new SurfaceView(
          display, [&display] { return &display.stage(); }, this)),
      m_figure(new SurfaceView(
          display, [&display] { return display.stage().figure().surface; }, this)),
      m_fitButton(new QPushButton(this)) {
    m_board->setObjectName("board");
    m_figure->setObjectName("figure");
    m_fitButton->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_board);
    setMinimumSize(280, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    keepTranslated(this, [this] {
        nameControl(m_board, tr("Board"), tr("The puzzle. The wheel zooms."));
        nameControl(m_figure, tr("Figure"), tr("The algorithm at work. The wheel zooms."));
        m_fitButton->setText(tr("Fit"));
        nameControl(m_fitButton, tr("Fit"), tr("Show the whole picture again"));
    });
    connect(m_fitButton, &QPushButton::clicked, this, &StageView::fit);
    connect(m_board, &SurfaceView::zoomChanged, this, &StageView::arrange);
    connect(m_figure, &SurfaceView::zoomChanged, this, &StageView::arrange);
    connect(&display, &Display::contentChanged, this, &StageView::arrange);
    connect(&display, &Display::stepChanged, this,
            [this] { m_board->setAccessibleDescription(m_display.session().narration().text); });
    // Zoom survives an undo or a change of mode, but makes no sense on another puzzle.
    connect(&display.document(), &Document::puzzleReplaced, this, &StageView::fit);
    connect(&display.document(), &Document::opened, m_figure, &SurfaceView::fit);
}

SurfaceView& StageView::activeSurface() const {
    return m_figure->hasFocus() ? *m_figure : *m_board;
}

void StageView::fit() {
    m_board->fit();
    m_figure->fit();
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void StageView::arrange() {
    const Figure figure = m_display.stage().figure();
    const auto [boardRect, figureRect] = figure.split(rect());
    m_board->setGeometry(boardRect.toRect());
    if (figure.surface) {
        m_figure->setGeometry(figureRect.toRect());
    } else if (m_figure->hasFocus()) {
        m_board->setFocus();
    }
    m_figure->setVisible(figure.surface != nullptr);

    constexpr int margin = 8;
    m_fitButton->adjustSize();
    m_fitButton->move(m_board->width() - m_fitButton->width() - margin, 4 * margin);
    m_fitButton->setVisible(m_board->isZoomed() || m_figure->isZoomed());
}

} // namespace triptych::ui
