#pragma once

#include "ui/shell/panel/side_panel.h"

#include <QMenuBar>

#include <functional>
#include <variant>

namespace triptych::ui {

class BoardArea;
class Document;
class ExportActions;
class InkLayer;
class LevelBar;
class Opener;
class Presentation;
class ProgramBar;
class RecoveryBanner;
class Saver;

/// The window's menus, whose texts follow the language. Each menu is built in the file of its name.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(WindowModel& model, QWidget* window);

    void addFileMenu(Opener& opener, Saver& saver, RecoveryBanner& recovery, const ExportActions& exports);
    void addEditMenu(Opener& opener, Saver& saver, QAction* copyImage);
    void addPuzzleMenu(Opener& opener);
    void addExamplesMenu();
    void addPlayMenu();
    void addPracticeMenu(LevelBar& levels, ProgramBar& programs);
    void addViewMenu(BoardArea& boardArea);
    void addLessonMenu(Opener& opener, Presentation& presentation, InkLayer& ink);
    void addClassMenu(Opener& opener, ProgramBar& programs);
    void addHelpMenu();

    /// The action added under this name.
    [[nodiscard]] QAction* action(const QString& name) const { return m_actions.value(name); }
    /// Those that add, move or delete a scene, for other menus to show as well.
    [[nodiscard]] const QList<QAction*>& sceneActions() const { return m_sceneActions; }
    /// The Play action that has this key, or null. As the window's shortcuts, such plain keys would never
    /// reach a board, a list or a slider; so the window asks here about those that nothing used.
    [[nodiscard]] QAction* playActionFor(const QKeyEvent& event) const;

signals:
    void pageRequested(triptych::ui::SidePanel::Page page);
    void sceneAdded();

protected:
    bool event(QEvent* event) override;

private:
    /// A source text marked with `QT_TR_NOOP`, or a function that gives the text in the current language.
    using Text = std::variant<const char*, std::function<QString()>>;

    /// Without a `parent` the menu goes on the bar.
    QMenu* newMenu(const char* title, QMenu* parent = nullptr);
    QAction* add(QMenu* menu, const QString& name, const Text& text, const QKeySequence& keys,
                 const std::function<void()>& run);
    /// Makes an action checkable, and asks `isOn` again whenever the view or the look changes.
    void keepChecked(QAction* action, const std::function<bool()>& isOn);

    void addActivities(QMenu* menu);
    void followPlayer();
    void addZoom(QMenu* menu, BoardArea& boardArea);
    void addSchemes(QMenu* menu);
    void addLanguages(QMenu* menu);
    void addSceneEditing(QMenu* menu);
    void addPresentingTools(QMenu* menu, Presentation& presentation, InkLayer& ink);
    void followLesson();

    WindowModel& m_model;
    Document& m_document;
    QWidget* m_window;
    QHash<QString, QAction*> m_actions;
    QList<QAction*> m_sceneActions;
    QMenu* m_playMenu = nullptr;
};

} // namespace triptych::ui
