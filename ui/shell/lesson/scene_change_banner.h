#pragma once

#include "ui/document/lesson.h"
#include "ui/shell/banner.h"

namespace triptych::ui {

class Saver;

/// Offers to keep a change to a scene, when the teacher leaves the scene or saves without it.
class SceneChangeBanner : public Banner {
    Q_OBJECT

public:
    SceneChangeBanner(WindowModel& model, Saver& saver);

private:
    struct LeftChange {
        /// Scenes may be moved and reworded meanwhile, so a scene is identified by its snapshot.
        Snapshot old;
        int place = 0;
        LessonScene updated;

        /// Where the scene is now, or -1.
        [[nodiscard]] int placeIn(const Lesson& lesson) const;
    };

    void noteChangeLeft();
    void offerChangesLeft();
    void keepChangesLeft();
    void offerAfterSaving();
    [[nodiscard]] bool hasChangeToKeep() const;

    Saver& m_saver;
    std::vector<LeftChange> m_left;
};

} // namespace triptych::ui
