#pragma once

#include "ui/document/recovery.h"
#include "ui/shell/window_model.h"

#include <QMainWindow>

namespace triptych::ui {

class Banner;
class LevelBar;
class MenuBar;
class Opener;
class RecoveryBanner;
class Saver;
class SidePanel;
class BoardStack;
class Presentation;
class ProgramBar;
class ScenePictures;
class WhyBar;

/// Puts the parts of the window together. It knows no puzzle.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Copies of the open work are kept in `recoveryFolder`.
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return m_document; }
    void openFile(const QString& path);
    /// From its first scene; without a lesson, presents what is on show.
    void presentLesson();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addMenus();
    void arrange();
    void showTitle();
    void escape();
    bool takeShortcut(const QKeyEvent& event);

    Appearance m_appearance;
    Document m_document;
    WindowModel m_model;
    Recovery m_recovery;
    Banner* m_banner;
    Saver* m_saver;
    Opener* m_opener;
    RecoveryBanner* m_recoveryBanner;
    LevelBar* m_levelBar;
    ProgramBar* m_programBar;
    BoardStack* m_boards;
    WhyBar* m_whyBar;
    ScenePictures* m_scenePictures;
    Presentation* m_presentation;
    MenuBar* m_menus;
    SidePanel* m_sidePanel = nullptr;
};

} // namespace triptych::ui
