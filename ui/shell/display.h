#pragma once

#include "ui/document/document.h"
#include "ui/shell/look/appearance.h"

#include <QElapsedTimer>
#include <QTimer>

namespace triptych::ui {

/// What every widget shows, and when it should look again. It is also the player's clock.
class Display : public QObject {
    Q_OBJECT

public:
    Display(Document& document, Appearance& appearance);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Appearance& appearance() const { return m_appearance; }
    [[nodiscard]] const Theme& theme() const { return m_appearance.theme(); }
    [[nodiscard]] Session& session() const { return m_document.session(); }
    [[nodiscard]] Player& player() const { return m_document.player(); }
    [[nodiscard]] Stage& stage() const { return session().stage(); }

    /// Has everything read again, as after a change of language.
    void refresh();

signals:
    /// The content or the look. The other two follow it.
    void contentChanged();
    /// The whole step, or the words that go with it.
    void stepChanged();
    void frameChanged();

private:
    void onMoved();
    void windClock();
    void tick();
    void endGrace();

    Document& m_document;
    Appearance& m_appearance;
    QTimer m_frames;
    QElapsedTimer m_sinceLastFrame;
    /// Most solves end within this, and showing the unsolved puzzle first would only flicker.
    QTimer m_grace;
    std::pair<StepNumber, StepNumber> m_stepsAnnounced;
};

} // namespace triptych::ui
