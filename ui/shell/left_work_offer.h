#pragma once

#include "ui/document/recovery.h"
#include "ui/shell/banner.h"

namespace triptych::ui {

/// Offers to bring back the work of an earlier window. It stays until it is answered or closed.
class LeftWorkOffer : public Banner {
    Q_OBJECT

public:
    LeftWorkOffer(Display& display, Recovery& recovery);

private:
    void makeOffer();
    void bringBack();

    Document& m_document;
    Recovery& m_recovery;
    /// Nothing once the offer has been answered.
    std::optional<Recovery::LeftWork> m_left;
};

} // namespace triptych::ui
