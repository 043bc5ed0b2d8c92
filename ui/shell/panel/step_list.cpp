#include "ui/shell/panel/step_list.h"

#include "ui/common/wording/numbers.h"
#include "ui/paint/shapes.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>
#include <QtEvents>

#include <algorithm>
#include <utility>

namespace triptych::ui {

namespace {

/// Longer lists are mapped on to this range.
constexpr int longestScrollRange = 1'000'000;

/// Neighbouring steps differ in their last digits, so those are what a long number keeps.
QString rowNumber(StepNumber step) {
    constexpr int mostDigits = 7;
    const QString digits = QString::fromStdString(toDecimal(step));
    return digits.size() > mostDigits ? u'…' + digits.last(mostDigits - 1) : digits;
}

} // namespace

StepList::StepList(WindowModel& model) : m_model(model) {
    setObjectName("steps");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setCursor(Qt::PointingHandCursor);
    keepTranslated(this, [this] { nameControl(this, tr("Steps"), tr("Click a step to go to it")); });
    connect(&model, &WindowModel::contentChanged, this, &StepList::followVariations);
    connect(&model, &WindowModel::stepChanged, this, &StepList::followPlayer);
}

QSize StepList::minimumSizeHint() const {
    return {100, rowHeight() * 2};
}

bool StepList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const auto row = rowAt(help->pos().y())) {
        text = row->heading >= 0
                   ? headingText(row->heading)
                   : tr("Step %1: %2").arg(formatCount(row->step), m_model.narration().sentence(row->step));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void StepList::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const double numberWidth = fontMetrics().horizontalAdvance(rowNumber(m_model.player().length())) + 10;
    for (int top = 0; top < viewport()->height(); top += rowHeight()) {
        const QRect box(0, top, viewport()->width(), rowHeight());
        if (const auto row = rowAt(top); row && event->region().intersects(box)) {
            paintRow(painter, box, *row, numberWidth);
        }
    }
}

void StepList::resizeEvent(QResizeEvent* /*event*/) {
    followPlayer();
}

void StepList::mousePressEvent(QMouseEvent* event) {
    const auto row = rowAt(event->position().toPoint().y());
    if (!row || event->button() != Qt::LeftButton) {
        return;
    }
    if (row->heading < 0 || m_variations.empty()) {
        m_model.player().seek(row->step);
        return;
    }
    Session& session = m_model.session();
    session.apply(
        {.state = session.state().withLineSelected(m_variations.at(row->heading).index), .seekTo = lastStep});
}

void StepList::wheelEvent(QWheelEvent* event) {
    constexpr int turnPerRow = QWheelEvent::DefaultDeltasPerStep / 3;
    const int turn = event->angleDelta().y();
    scrollTo(m_topRow - (std::abs(turn) < turnPerRow ? std::clamp(turn, -1, 1) : turn / turnPerRow));
}

void StepList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up) {
        m_model.player().stepBack();
    } else if (event->key() == Qt::Key_Down) {
        m_model.player().stepForward();
    } else {
        event->ignore();
    }
}

void StepList::scrollContentsBy(int /*dx*/, int /*dy*/) {
    if (const QScrollBar* bar = verticalScrollBar(); !m_movingScrollBar && bar->maximum() > 0) {
        setTopRow(lastTopRow() * bar->value() / bar->maximum());
    }
}

StepRows StepList::rows() const {
    return {m_model.player().length(),
            m_variations.empty() ? m_model.player().chapterStarts() : m_variationPlaces};
}

int StepList::rowHeight() const {
    return fontMetrics().height() * 3 / 2;
}

int StepList::rowsInView() const {
    return std::max(1, viewport()->height() / rowHeight());
}

StepNumber StepList::lastTopRow() const {
    return std::max<StepNumber>(0, rows().count() - rowsInView());
}

std::optional<StepRows::Row> StepList::rowAt(int y) const {
    const StepNumber row = m_topRow + y / rowHeight();
    return y >= 0 && row < rows().count() ? std::optional(rows().at(row)) : std::nullopt;
}

void StepList::paintRow(QPainter& painter, const QRectF& box, StepRows::Row row, double numberWidth) const {
    const Theme& theme = m_model.theme();
    const Narration& narration = m_model.narration();
    const auto write = [&](double left, const QString& text, const QColor& ink, bool bold) {
        QFont own = font();
        own.setBold(bold);
        const QRectF room = box.adjusted(left, 0, -4, 0);
        painter.setFont(own);
        painter.setPen(ink);
        painter.drawText(room, Qt::AlignVCenter,
                         QFontMetricsF(own).elidedText(text, Qt::ElideRight, room.width()));
    };
    if (row.heading >= 0) {
        const bool isChapter = m_variations.empty();
        write(isChapter ? 6 : numberWidth + 10, headingText(row.heading),
              isChapter ? theme.mutedText : theme.accent, isChapter);
        return;
    }
    const bool current = row.step == m_model.player().moment().shownStep();
    if (current) {
        drawBox(painter, box.adjusted(1, 1, -1, -1), 5, faded(theme.accent, 0.2),
                hasFocus() ? theme.text : QColor());
    }
    write(numberWidth + 10, row.step == 0 ? tr("Start") : narration.stepLabel(row.step), theme.text, false);
    painter.setPen(current ? theme.text : theme.mutedText);
    painter.drawText(QRectF(box.topLeft(), QSizeF(numberWidth, box.height())),
                     Qt::AlignVCenter | Qt::AlignRight, rowNumber(row.step));
}

QString StepList::headingText(int heading) const {
    if (m_variations.empty()) {
        return m_model.narration().chapterTitle(heading);
    }
    const Variation& line = m_variations.at(heading);
    const QString name = line.index == 0 ? tr("Main line") : tr("Variation %1").arg(line.index);
    const QString length = tr("to step %1").arg(formatCountBriefly(line.length));
    return "↳ " + name + ", " + length + (line.result.isEmpty() ? QString() : ": " + line.result);
}

void StepList::followVariations() {
    const Session& session = m_model.session();
    m_variations = session.mode() == Mode::Try ? session.state().variations() : std::vector<Variation>();
    std::ranges::stable_sort(m_variations, {}, &Variation::leavesAfter);
    m_variationPlaces.clear();
    std::ranges::transform(m_variations, std::back_inserter(m_variationPlaces), &Variation::leavesAfter);
    viewport()->update();
}

void StepList::updateRow(StepNumber row) {
    if (const StepNumber place = row - m_topRow; place >= 0 && place <= rowsInView()) {
        viewport()->update(0, static_cast<int>(place) * rowHeight(), viewport()->width(), rowHeight());
    }
}

/// Rows that stay in view are moved, since setting all their text again would take a quarter of a frame.
void StepList::setTopRow(StepNumber topRow) {
    const StepNumber shift = std::exchange(m_topRow, topRow) - topRow;
    if (shift > -rowsInView() && shift < rowsInView()) {
        viewport()->scroll(0, static_cast<int>(shift) * rowHeight());
    } else {
        viewport()->update();
    }
}

void StepList::scrollTo(StepNumber topRow) {
    const StepNumber last = lastTopRow();
    setTopRow(std::clamp<StepNumber>(topRow, 0, last));
    const int range = static_cast<int>(std::min<StepNumber>(last, longestScrollRange));
    const QScopedValueRollback moving(m_movingScrollBar, true);
    verticalScrollBar()->setRange(0, range);
    verticalScrollBar()->setPageStep(rowsInView());
    verticalScrollBar()->setValue(range == 0 ? 0 : static_cast<int>(m_topRow * range / last));
}

void StepList::followPlayer() {
    const StepNumber row = rows().rowOf(m_model.player().moment().shownStep());
    const int context = std::min(2, (rowsInView() - 1) / 2);
    scrollTo(std::clamp(m_topRow, row + context + 1 - rowsInView(), row - context));
    updateRow(std::exchange(m_currentRow, row));
    updateRow(row);
}

} // namespace triptych::ui
