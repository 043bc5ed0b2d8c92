#include "ui/shell/transport/step_field.h"

#include "ui/shell/display.h"
#include "ui/shell/look/naming.h"
#include "ui/common/wording/numbers.h"

#include <QKeyEvent>

namespace triptych::ui {

namespace {

QString stepOutOf(StepNumber step, StepNumber length) {
    return formatCountBriefly(step) + " / " + formatCountBriefly(length);
}

} // namespace

StepField::StepField(Display& display) : m_display(display) {
    setObjectName("stepField");
    setAlignment(Qt::AlignCenter);
    keepTranslated(this, [this] {
        nameControl(this, tr("Step"), tr("Type the number of a step and press Enter (Ctrl+G)"));
    });
    connect(&display, &Display::contentChanged, this, &StepField::fitLength);
    connect(&display, &Display::stepChanged, this, &StepField::showStep);
    connect(this, &QLineEdit::returnPressed, this, &StepField::goToTyped);
}

void StepField::changeEvent(QEvent* event) {
    QLineEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitLength();
    }
}

void StepField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    setText(QString::fromStdString(toDecimal(m_display.player().moment().shownStep())));
    // A click would otherwise clear the selection straight away.
    QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
    selectAll();
}

void StepField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    showStep();
}

void StepField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit left();
    } else {
        QLineEdit::keyPressEvent(event);
        event->accept();
    }
}

void StepField::showStep() {
    const StepNumber step = m_display.player().moment().shownStep();
    // While the class predicts moves, the length would give their number away.
    const bool predicting = m_display.session().view().mode == Mode::Predict;
    if (!hasFocus()) {
        setText(predicting ? formatCountBriefly(step) : stepOutOf(step, m_display.player().length()));
    }
}

void StepField::fitLength() {
    // The widest step is the longest one that is still written out in full.
    const StepNumber length = m_display.player().length();
    const StepNumber widest = std::min<StepNumber>(length, 999'999'999'999);
    setFixedWidth(
        fontMetrics().horizontalAdvance(stepOutOf(std::max<StepNumber>(widest, 10), length) + "000"));
}

void StepField::goToTyped() {
    Player& player = m_display.player();
    const std::optional<StepNumber> step = parseCount(text());
    if (!step || *step > player.length()) {
        m_display.session().announce(tr("Type a step from 0 to %1.").arg(formatCount(player.length())),
                                     Tone::Warning);
        selectAll();
        return;
    }
    player.seek(*step);
    emit left();
}

} // namespace triptych::ui
