#include "ui/shell/code/listing_view.h"

#include "ui/document/code_stepping.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QPainter>
#include <QScrollBar>
#include <QtEvents>
#include <QtMath>

namespace triptych::ui {

ListingView::ListingView(WindowModel& model) : m_model(model) {
    setObjectName("listing");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    // A bar that came and went would change the width, and with it the wrapping.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::PointingHandCursor);
    keepTranslated(this, [this] { nameControl(this, tr("Code"), tr("Click a line to run to it")); });
    connect(&model, &WindowModel::frameChanged, this, &ListingView::followPlayer);
}

void ListingView::setListing(const Listing& listing) {
    if (listing != m_layout.listing()) {
        verticalScrollBar()->setValue(0);
    }
    m_layout = ListingLayout(listing, viewport()->width(), m_model.appearance().codeSize(width()));
    const int rows = qRound(m_layout.height()) / rowHeight();
    const int rowsInView = height() / rowHeight();
    verticalScrollBar()->setRange(0, std::max(0, rows - rowsInView));
    verticalScrollBar()->setPageStep(rowsInView);
    setViewportMargins(0, 0, 0, height() % rowHeight());
    setMaximumHeight(std::max(1, rows) * rowHeight());
    revealLitLines();
    viewport()->update();
}

void ListingView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    const double nearlyARow = m_layout.rowHeight() - 1;
    painter.fillRect(event->rect(), m_model.theme().surface);
    painter.translate(0, -scrolled());
    m_layout.paint(painter,
                   QRectF(event->rect()).translated(0, scrolled()).adjusted(0, -nearlyARow, 0, nearlyARow),
                   m_litMarker, m_model.theme());
}

void ListingView::resizeEvent(QResizeEvent* /*event*/) {
    // From the top, so that the lit line is centred anew if it is not in view.
    verticalScrollBar()->setValue(0);
    setListing(m_layout.listing());
}

void ListingView::mousePressEvent(QMouseEvent* event) {
    const int clicked = m_layout.lineAt(event->position().y() + scrolled());
    if (clicked < 0 || event->button() != Qt::LeftButton) {
        return;
    }
    // As in a debugger, a line that has nothing to stop at stands for the next one that has.
    const std::vector<ListingLine>& lines = m_layout.listing().lines;
    const auto stop = std::find_if(lines.begin() + clicked, lines.end(),
                                   [](const ListingLine& line) { return !line.markers.isEmpty(); });
    runToLine(m_model.session(), stop == lines.end() ? QStringList() : stop->markers);
}

void ListingView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up) {
        stepLineBack(m_model.session());
    } else if (event->key() == Qt::Key_Down) {
        stepLineForward(m_model.session());
    } else {
        event->ignore();
    }
}

void ListingView::scrollContentsBy(int /*dx*/, int dy) {
    viewport()->scroll(0, dy * rowHeight());
}

int ListingView::scrolled() const {
    return verticalScrollBar()->value() * rowHeight();
}

void ListingView::followPlayer() {
    const CodeTrace* code = m_model.session().view().code.get();
    const QString marker = code ? positionAt(*code, m_model.session().moment()).marker : QString();
    if (marker != m_litMarker) {
        updateLitLines();
        m_litMarker = marker;
        updateLitLines();
        revealLitLines();
    }
}

void ListingView::updateLitLines() {
    viewport()->update(m_layout.boundsOf(m_litMarker).translated(0, -scrolled()).toAlignedRect());
}

void ListingView::revealLitLines() {
    const QRectF lit = m_layout.boundsOf(m_litMarker);
    if (lit.isNull()) {
        return;
    }
    setAccessibleDescription(m_layout.listing().lines.at(m_layout.lineAt(lit.top())).code.trimmed());
    if (lit.top() < scrolled() || lit.bottom() + rowHeight() > scrolled() + viewport()->height()) {
        // Centred, so that the lines which run next are likely to be in view too.
        const double centred = std::min(lit.top(), lit.center().y() - viewport()->height() / 2.0);
        verticalScrollBar()->setValue(qCeil(centred / rowHeight()));
    }
}

} // namespace triptych::ui
