#pragma once

#include "ui/document/recovery.h"
#include "ui/shell/banner.h"

namespace triptych::ui {

class Saver;

/// Offers to bring back the work of windows that ended unsaved. It stays until it is answered or closed.
class RecoveryBanner : public Banner {
    Q_OBJECT

public:
    RecoveryBanner(WindowModel& model, Recovery& recovery, Saver& saver);

    /// Lets the person choose among all the copies.
    void showList();

private:
    void follow();
    void bringBack(const Recovery::Copy& copy);

    Recovery& m_recovery;
    Saver& m_saver;
    /// Empty once the offer has been answered.
    std::vector<Recovery::Copy> m_leftOpen;
};

} // namespace triptych::ui
