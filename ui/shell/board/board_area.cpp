#include "ui/shell/board/board_area.h"

#include "ui/shell/look/divider.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"

#include <QPushButton>

namespace triptych::ui {

BoardArea::BoardArea(WindowModel& model, BoardSide side)
    : m_model(model),
      m_side(side),
      m_board(new CanvasWidget(model, side, CanvasWidget::Part::Board, this)),
      m_figure(new CanvasWidget(model, side, CanvasWidget::Part::Figure, this)),
      m_divider(new Divider(side == BoardSide::Main ? "figureDivider" : "besideDivider", m_board, m_figure)),
      m_fitButton(new QPushButton(this)) {
    m_board->setObjectName(side == BoardSide::Main ? "board" : "besideBoard");
    m_figure->setObjectName(side == BoardSide::Main ? "figure" : "besideFigure");
    m_board->setMinimumSize(80, 60);
    m_figure->setMinimumSize(40, 20);
    m_divider->setParent(this);
    m_divider->lower();
    m_fitButton->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_board);
    setMinimumSize(140, 120);

    keepTranslated(this, [this] {
        nameControl(m_board, tr("Board"), tr("The puzzle. The wheel zooms."));
        nameControl(m_figure, tr("Figure"), tr("The algorithm at work. The wheel zooms."));
        labelButton(m_fitButton, tr("Fit"), tr("Show the whole picture again"));
    });
    connect(m_fitButton, &QPushButton::clicked, this, &BoardArea::fit);
    connect(m_board, &CanvasWidget::zoomChanged, this, &BoardArea::placeFitButton);
    connect(m_figure, &CanvasWidget::zoomChanged, this, &BoardArea::placeFitButton);
    connect(m_divider, &Divider::handleMoved, this, &BoardArea::placeFitButton);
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
    const Session* session = m_model.sessionOn(m_side);
    const FigurePainter* figure = session ? session->view().figure.get() : nullptr;
    const auto place = figure ? std::optional(figure->placeIn(size())) : std::nullopt;
    m_divider->setGeometry(rect());
    setShown(m_figure, place.has_value());
    if (place) {
        const bool isRight = place->side == FigurePlace::Side::Right;
        m_divider->setOrientation(isRight ? Qt::Horizontal : Qt::Vertical);
        m_divider->setShare(session->kind().id() + '/' + session->viewId() + (isRight ? "/right" : "/below"),
                            place->share);
    }
    m_divider->refresh();
    placeFitButton();
}

void BoardArea::placeFitButton() {
    constexpr int margin = 8;
    m_fitButton->adjustSize();
    m_fitButton->move(m_board->width() - m_fitButton->width() - margin, 4 * margin);
    m_fitButton->setVisible(m_board->isZoomed() || m_figure->isZoomed());
}

} // namespace triptych::ui
