#pragma once

#include "ui/shell/banner.h"

namespace triptych::ui {

class Saver;

/// Offers to keep a change to a scene, when the teacher leaves the scene or saves without it.
class SceneKeeper : public Banner {
    Q_OBJECT

public:
    SceneKeeper(WindowModel& model, Saver& saver);

private:
    void offerAfterLeaving();
    void offerAfterSaving();
    [[nodiscard]] bool hasChangeToKeep() const;

    WindowModel& m_windowModel;
    Saver& m_saver;
};

} // namespace triptych::ui
