#include "ui/view/count_guess.h"

#include "ui/view/host.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui {

Controls CountGuess::controls() {
    const bool asking = m_host.moment().shownStep() == 0;
    const QString text = m_guess ? QString::fromStdString(toDecimal(*m_guess)) : QString();
    return {{"guess", tr("Our guess"), tr("Type a number of moves and press Enter"),
             Entry{text, [this](const QString& typed) { commit(typed); }}, asking},
            revealButton(m_host, asking)};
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

void CountGuess::commit(const QString& text) {
    m_guess = parseCount(text);
    if (!m_guess) {
        m_host.announce(tr("Type the guess as a whole number, such as 12."), Tone::Warning);
        return;
    }
    m_host.changed();
    m_host.playTo(1);
}

Control revealButton(Host& host, bool enabled) {
    return {"reveal",
            CountGuess::tr("Reveal"),
            CountGuess::tr("Show the answer and the reason"),
            Button{[&host] { host.playTo(host.moment().shownStep() + 1); }, true},
            enabled,
            Qt::Key_R};
}

} // namespace triptych::ui
