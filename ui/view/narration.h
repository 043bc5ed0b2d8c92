#pragma once

#include "core/common/error.h"
#include "core/common/step_number.h"
#include "ui/paint/theme.h"

#include <QString>

#include <optional>
#include <vector>

namespace triptych::ui {

/// What is true at the present step, in a few words. `detail` is a sentence, such as the final result.
struct Headline {
    QString title;
    QString detail{};
    Tone tone = Tone::Plain;

    friend bool operator==(const Headline&, const Headline&) = default;
};

/// A live figure under the headline, such as "Moves made" and "7". Three or four fit in a row.
struct Readout {
    QString label;
    QString value;
    Tone tone = Tone::Plain;

    friend bool operator==(const Readout&, const Readout&) = default;
};

/// The starts of chapters that all have `size` steps, in a timeline of `length`.
[[nodiscard]] inline std::vector<StepNumber> evenChapters(StepNumber length, int size) {
    std::vector<StepNumber> starts;
    for (StepNumber start = 0; start < length; start += size) {
        starts.push_back(start);
    }
    return starts;
}

/// The starts of chapters, where each is a run of steps with the same `topicOf(step)`.
template <typename TopicOf>
[[nodiscard]] std::vector<StepNumber> chaptersByTopic(StepNumber length, TopicOf topicOf) {
    std::vector<StepNumber> starts;
    for (StepNumber done = 0; done < length; ++done) {
        if (done == 0 || topicOf(done + 1) != topicOf(done)) {
            starts.push_back(done);
        }
    }
    return starts;
}

/// How far an attempt has come.
enum class Finish { NotYet, Done, Best };

/// A view's timeline in words, with random access. Steps count from 1, and step 0 is the start. It is never
/// asked about a step beyond `length()`.
class Narration {
public:
    virtual ~Narration() = default;

    [[nodiscard]] virtual StepNumber length() const = 0;
    /// Where the player stands when the view opens or the board changes.
    [[nodiscard]] virtual StepNumber openingStep() const { return 0; }

    /// One plain sentence on what `step` does; for step 0, on what is about to happen.
    [[nodiscard]] virtual QString sentence(StepNumber step) const = 0;
    /// A few words for the step list, for steps from 1.
    [[nodiscard]] virtual QString stepLabel(StepNumber step) const { return sentence(step); }
    /// Nothing shows the puzzle's result instead. A Predict view must give one, to hide the answer.
    [[nodiscard]] virtual std::optional<Headline> headline(StepNumber /*step*/) const { return {}; }
    [[nodiscard]] virtual std::vector<Readout> readouts(StepNumber /*step*/) const { return {}; }

    /// How many steps are done when each chapter begins, in rising order.
    [[nodiscard]] virtual std::vector<StepNumber> chapterStarts() const { return {}; }
    [[nodiscard]] virtual QString chapterTitle(int /*chapter*/) const { return {}; }

    /// For Try: how the selected line ends.
    [[nodiscard]] virtual Finish finish() const { return Finish::NotYet; }
    /// For Review: where the student's text has its first fault.
    [[nodiscard]] virtual TextPlace faultInAnswer() const { return {}; }
};

} // namespace triptych::ui
