#pragma once

#include "ui/document/recovery.h"

#include <QDialog>

class QListWidget;

namespace triptych::ui {

/// Lists the copies of unsaved work, each with a picture and a time. It discards only what is selected, and
/// is accepted when the person chooses a copy to bring back.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    RecoveryDialog(Recovery& recovery, const Theme& theme, QWidget* parent);

    [[nodiscard]] const Recovery::Copy& chosen() const;

private:
    void discardSelected();

    Recovery& m_recovery;
    std::vector<Recovery::Copy> m_copies;
    QListWidget* m_list = nullptr;
};

} // namespace triptych::ui
