#include "ui/shell/board/board_area.h"

#include "ui/shell/board/canvas_widget.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QPushButton>

namespace triptych::ui {

BoardArea::BoardArea(WindowModel& model)
    : m_model(model),
      m_board(new CanvasWidget(model, CanvasWidget::Part::Board, this)),
      m_figure(new CanvasWidget(model, CanvasWidget::Part::Figure, this)),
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
    connect(m_fitButton, &QPushButton::clicked, this, &BoardArea::fit);
    connect(m_board, &CanvasWidget::zoomChanged, this, &BoardArea::arrange);
    connect(m_figure, &CanvasWidget::zoomChanged, this, &BoardArea::arrange);
    connect(&model, &WindowModel::contentChanged, this, &BoardArea::arrange);
    connect(&model, &WindowModel::stepChanged, this,
            [this] { m_board->setAccessibleDescription(m_model.session().sentence().text); });
    // Zoom survives an undo or a change of mode, but makes no sense on another puzzle.
    connect(&model.document(), &Document::puzzleReplaced, this, &BoardArea::fit);
    connect(&model, &WindowModel::viewChanged, m_figure, &CanvasWidget::fit);
}

CanvasWidget& BoardArea::activeCanvas() const {
    return m_figure->hasFocus() ? *m_figure : *m_board;
}

void BoardArea::fit() {
    m_board->fit();
    m_figure->fit();
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardArea::arrange() {
    const FigurePainter* figure = m_model.session().view().figure.get();
    const std::optional<FigurePlace> place = figure ? figure->placeIn(size()) : std::nullopt;
    const auto [boardRect, figureRect] = place.value_or(FigurePlace{.share = 0}).split(rect());
    m_board->setGeometry(boardRect.toRect());
    if (place) {
        m_figure->setGeometry(figureRect.toRect());
    } else if (m_figure->hasFocus()) {
        m_board->setFocus();
    }
    m_figure->setVisible(place.has_value());

    constexpr int margin = 8;
    m_fitButton->adjustSize();
    m_fitButton->move(m_board->width() - m_fitButton->width() - margin, 4 * margin);
    m_fitButton->setVisible(m_board->isZoomed() || m_figure->isZoomed());
}

} // namespace triptych::ui
