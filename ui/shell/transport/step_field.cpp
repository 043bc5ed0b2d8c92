#include "ui/shell/transport/step_field.h"

#include "ui/common/wording/numbers.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QKeyEvent>

namespace triptych::ui {

namespace {

QString stepOutOf(StepNumber step, StepNumber length, StepNumber largestInFull) {
    return formatCountBriefly(step, largestInFull) + " / " + formatCountBriefly(length, largestInFull);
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

StepNumber StepField::largestInFull() const {
    // On a projector the view picker shares the row.
    return m_model.appearance().isPresenting() ? 999'999 : 999'999'999'999;
}

void StepField::showStep() {
    const StepNumber step = m_model.player().moment().shownStep();
    // While the class predicts moves, the length would give their number away.
    const bool predicting = m_model.session().mode() == Mode::Predict;
    if (!hasFocus()) {
        setText(predicting ? formatCountBriefly(step, largestInFull())
                           : stepOutOf(step, m_model.player().length(), largestInFull()));
    }
}

void StepField::fitLength() {
    const StepNumber length = m_model.player().length();
    const auto widthAt = [&](StepNumber step) {
        return fontMetrics().horizontalAdvance(stepOutOf(step, length, largestInFull()) + "000");
    };
    // The widest step is the last, or the last that is written out in full.
    setFixedWidth(std::max(widthAt(length), widthAt(std::clamp<StepNumber>(length, 10, largestInFull()))));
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
