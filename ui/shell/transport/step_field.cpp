#include "ui/shell/transport/step_field.h"

#include "ui/common/wording/numbers.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QKeyEvent>

namespace triptych::ui {

namespace {

QString stepOutOf(StepNumber step, StepNumber length) {
    return formatCountBriefly(step) + " / " + formatCountBriefly(length);
}

} // namespace

StepField::StepField(WindowModel& model) : m_model(model) {
    setObjectName("stepField");
    setAlignment(Qt::AlignCenter);
    keepTranslated(this, [this] {
        nameControl(this, tr("Step"), tr("Type the number of a step and press Enter (Ctrl+G)"));
    });
    connect(&model, &WindowModel::contentChanged, this, &StepField::fitLength);
    connect(&model, &WindowModel::stepChanged, this, &StepField::showStep);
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
    setText(QString::fromStdString(toDecimal(m_model.player().moment().shownStep())));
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
        window()->setFocus();
    } else {
        QLineEdit::keyPressEvent(event);
        event->accept();
    }
}

void StepField::showStep() {
    const StepNumber step = m_model.player().moment().shownStep();
    // While the class predicts moves, the length would give their number away.
    const bool predicting = m_model.session().mode() == Mode::Predict;
    if (!hasFocus()) {
        setText(predicting ? formatCountBriefly(step) : stepOutOf(step, m_model.player().length()));
    }
}

void StepField::fitLength() {
    // The widest step is the longest one that is still written out in full.
    const StepNumber length = m_model.player().length();
    const StepNumber widest = std::min<StepNumber>(length, 999'999'999'999);
    const int wanted =
        fontMetrics().horizontalAdvance(stepOutOf(std::max<StepNumber>(widest, 10), length) + "000");
    // On a projector the view picker shares the row, and a huge number is written briefly anyway.
    const Appearance& appearance = m_model.appearance();
    setFixedWidth(appearance.isPresenting() ? std::min(wanted, qRound(appearance.textSize() * 10.8))
                                            : wanted);
}

void StepField::goToTyped() {
    Player& player = m_model.player();
    const std::optional<StepNumber> step = parseCount(text());
    if (!step || *step > player.length()) {
        m_model.session().announce(tr("Type a step from 0 to %1.").arg(formatCount(player.length())),
                                   Tone::Warning);
        selectAll();
        return;
    }
    player.seek(*step);
    window()->setFocus();
}

} // namespace triptych::ui
