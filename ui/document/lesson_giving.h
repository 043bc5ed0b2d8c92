#pragma once

#include "core/common/step_number.h"

#include <QString>

#include <optional>

namespace triptych::ui {

class Document;

/// What a presenter's two buttons do. With no lesson open, they step through the view on show.
class Clicker {
public:
    /// A scene with more steps than this plays on one press.
    static constexpr int mostStepsByHand = 16;

    explicit Clicker(Document& document) : m_document(document) {}

    /// On through the scene's steps, and then to the next scene. It pauses a scene that is playing, and
    /// skips to the scene's end if it `isDoublePress`. A paused scene goes by hand for `mostStepsByHand`
    /// steps.
    void goOn(bool isDoublePress = false);
    void goBack();

private:
    struct Pause {
        int scene = -1;
        StepNumber step = 0;
    };

    void pause();
    /// Where the clicker paused the present scene, if it did.
    [[nodiscard]] std::optional<StepNumber> pausedAt() const;
    void showScene(int place, bool atItsEnd);

    Document& m_document;
    Pause m_pause;
    bool m_hasJustPaused = false;
};

/// The caption of the lesson's present scene, for as long as that is on show.
[[nodiscard]] QString captionOnShow(const Document& document);

} // namespace triptych::ui
