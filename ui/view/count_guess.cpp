#include "ui/view/count_guess.h"

#include "ui/common/wording/numbers.h"

namespace triptych::ui {

Controls CountGuess::controls(Moment moment) {
    const bool asking = moment.shownStep() == 0;
    const QString text = m_guess ? QString::fromStdString(toDecimal(*m_guess)) : QString();
    return {{"guess", tr("Our guess"), tr("Type a number of moves and press Enter"),
             Entry{text, [this](const QString& typed) { return commit(typed); }}, asking},
            revealButton(moment, asking)};
}

Headline CountGuess::headline(StepNumber step, StepNumber fewest) const {
    if (step == 0) {
        return {tr("How many moves?")};
    }
    const QString title = tr("%1 move(s)", nullptr, pluralOf(fewest)).arg(formatCountBriefly(fewest));
    if (!m_guess) {
        return {title};
    }
    if (*m_guess == fewest) {
        return {title, tr("Your guess is exactly right."), Tone::Good};
    }
    const QString verdict = *m_guess < fewest ? tr("You said %1, which is %2 too few.")
                                              : tr("You said %1, which is %2 too many.");
    const StepNumber gap = *m_guess < fewest ? fewest - *m_guess : *m_guess - fewest;
    return {title, verdict.arg(formatCount(*m_guess), formatCount(gap)), Tone::Warning};
}

Edit CountGuess::commit(const QString& text) {
    m_guess = parseCount(text);
    if (!m_guess) {
        return announcing(tr("Type the guess as a whole number, such as 12."), Tone::Warning);
    }
    return {.changes = viewContent, .playTo = 1};
}

Control revealButton(Moment moment, bool enabled) {
    return {"reveal",
            CountGuess::tr("Reveal"),
            CountGuess::tr("Show the answer and the reason"),
            Button{[moment] { return Edit{.playTo = moment.shownStep() + 1}; }, true},
            enabled,
            Qt::Key_R};
}

} // namespace triptych::ui
