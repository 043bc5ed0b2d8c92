#pragma once

#include "ui/document/recovery.h"
#include "ui/shell/banner.h"

namespace triptych::ui {

class Saver;

/// Offers to bring back the work of an earlier window. It stays until it is answered or closed.
class LeftWorkOffer : public Banner {
    Q_OBJECT

public:
    LeftWorkOffer(Display& display, Recovery& recovery, Saver& saver);

private:
    void makeOffer();
    void bringBack();

    Document& m_document;
    Recovery& m_recovery;
    Saver& m_saver;
    /// Nothing once the offer has been answered.
    std::optional<Recovery::LeftWork> m_left;
};

} // namespace triptych::ui
