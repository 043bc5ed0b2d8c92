#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class ExportActions;
class Opener;
class RecoveryOffer;
class Saver;

/// Open, save and export.
class FileMenu : public Menu {
    Q_OBJECT

public:
    FileMenu(Opener& opener, Saver& saver, RecoveryOffer& recovery, ExportActions& exports, QWidget* window);
};

} // namespace triptych::ui
