#pragma once

#include "ui/document/document.h"
#include "ui/shell/activity.h"
#include "ui/shell/look/appearance.h"

#include <QElapsedTimer>
#include <QTimer>

namespace triptych::ui {

/// The board beside the main one takes no input.
enum class BoardSide { Main, Beside };

/// What the window's widgets show, and when each should read it again. It is also the player's clock.
class WindowModel : public QObject {
    Q_OBJECT

public:
    WindowModel(Document& document, Appearance& appearance);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] Appearance& appearance() const { return m_appearance; }
    [[nodiscard]] const Theme& theme() const { return m_appearance.theme(); }
    [[nodiscard]] Session& session() const { return m_document.session(); }
    /// Null when nothing stands beside the main board.
    [[nodiscard]] const Session* sessionOn(BoardSide side) const {
        return side == BoardSide::Main ? &session() : m_document.beside();
    }
    /// These two are the transport's. While two boards are compared, they may be those of the second.
    [[nodiscard]] Player& player() const { return m_document.player(); }
    [[nodiscard]] const Narration& narration() const { return m_document.leader().narration(); }

    /// As opposed to two side by side, or a card of a lesson.
    [[nodiscard]] bool showsOneBoard() const {
        return m_document.beside() == nullptr && m_document.cardOnShow() == nullptr;
    }

    [[nodiscard]] Activity activity() const { return m_activity; }
    /// Shows the view that was last used for it.
    void setActivity(Activity activity);

    /// Has everything read again, as after a change of language.
    void refresh() { announce(everything); }

    /// What the variable under the pointer stands for; see `ViewPainter::rectOf`.
    [[nodiscard]] std::optional<Cell> pointedPlace() const { return m_pointedPlace; }
    void pointAt(std::optional<Cell> place);

signals:
    // From the largest change to the smallest. Each is followed by those below it.

    /// Another puzzle or view, or the window's look or language.
    void viewChanged();
    /// The state, the timeline or the cached picture.
    void contentChanged();
    /// The step, its words or the controls.
    void stepChanged();
    void frameChanged();

private:
    void onChanged(Changes changes);
    void announce(Changes changes);
    void startOrStopClock();
    void tick();

    Document& m_document;
    Appearance& m_appearance;
    QTimer m_frames;
    QElapsedTimer m_sinceLastFrame;
    /// Holds changes back while a job starts. Most end within it, and showing their start would only flicker.
    QTimer m_holdBack;
    bool m_wasPreparing = false;
    Changes m_heldBack;
    Moment m_announced;
    Activity m_activity = Activity::Watch;
    QMap<std::pair<const PuzzleKind*, Activity>, QString> m_lastViews;
    std::optional<Cell> m_pointedPlace;
};

} // namespace triptych::ui
