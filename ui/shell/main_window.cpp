#include "ui/shell/main_window.h"

#include "ui/shell/banner.h"
#include "ui/shell/board/board_stack.h"
#include "ui/shell/board/why_bar.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/commands/recovery_banner.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/export/export_actions.h"
#include "ui/shell/header_bar.h"
#include "ui/shell/lesson/ink_layer.h"
#include "ui/shell/lesson/presentation.h"
#include "ui/shell/lesson/scene_change_banner.h"
#include "ui/shell/lesson/scene_pictures.h"
#include "ui/shell/lesson/scene_strip.h"
#include "ui/shell/levels/level_bar.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/panel/side_panel.h"
#include "ui/shell/programs/program_bar.h"
#include "ui/shell/transport/transport_bar.h"
#include "ui/shell/workspace.h"

#include <QApplication>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QtEvents>

namespace triptych::ui {

MainWindow::MainWindow(const QString& recoveryFolder)
    : m_model(m_document, m_appearance),
      m_recovery(m_document, recoveryFolder),
      m_banner(new Banner(m_model, "banner")),
      m_saver(new Saver(m_document, *m_banner, this)),
      m_opener(new Opener(m_model, *m_saver, *m_banner, this)),
      m_recoveryBanner(new RecoveryBanner(m_model, m_recovery, *m_saver)),
      m_levelBar(new LevelBar(m_model)),
      m_programBar(new ProgramBar(m_model)),
      m_boards(new BoardStack(m_model)),
      m_whyBar(new WhyBar(m_model)),
      m_scenePictures(new ScenePictures(m_model, this)),
      m_presentation(new Presentation(m_model, *m_scenePictures, *this)),
      m_menus(new MenuBar(m_model, this)) {
    setAcceptDrops(true);
    addMenus();
    arrange();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize roomy(1280, 820);
        resize(roomy.boundedTo(screen()->availableSize() * 0.92));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }

    connect(m_opener, &Opener::programOpened, m_programBar, &ProgramBar::openProgram);
    connect(&m_document, &Document::lessonChanged, this, &MainWindow::showTitle);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &MainWindow::showTitle);
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& reason) {
        m_banner->report(
            tr("No copy of your work can be kept for next time, so save it yourself. %1").arg(reason),
            Tone::Warning);
    });
    keepTranslated(this, [this] {
        showTitle();
        m_document.session().announce({});
        m_model.refresh();
    });
    // A widget returns the keyboard to the board by giving the window the focus.
    setFocusProxy(m_boards);
    setFocus();
}

MainWindow::~MainWindow() {
    removeEventFilter(m_presentation);
    // The widgets refer to the members, which would otherwise be destroyed first.
    m_model.blockSignals(true);
    m_document.blockSignals(true);
    m_document.undoStack().blockSignals(true);
    delete m_scenePictures;
    delete centralWidget();
}

void MainWindow::openFile(const QString& path) {
    m_opener->openFile(path);
}

void MainWindow::presentLesson() {
    m_presentation->presentLesson();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        escape();
    } else if (event->key() == Qt::Key_B && m_appearance.isPresenting()) {
        m_presentation->setBlank(!m_presentation->isBlank()); // It is what a clicker's third button sends.
    } else if (takeShortcut(*event)) {
        return;
    } else if (QAction* action = m_menus->playActionFor(*event)) {
        action->trigger();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_opener->openData(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_saver->mayClose()) {
        event->ignore();
        return;
    }
    m_recovery.discardOwn();
    m_presentation->teacherScreen().hide();
    if (!m_appearance.isPresenting()) {
        QSettings().setValue("geometry", saveGeometry());
    }
}

void MainWindow::addMenus() {
    auto* exports = new ExportActions(m_document, [this] { return m_appearance.theme(); }, this);
    connect(exports, &ExportActions::reported, m_banner, &Banner::report);
    m_menus->addFileMenu(*m_opener, *m_saver, *m_recoveryBanner, *exports);
    m_menus->addEditMenu(*m_opener, *m_saver, exports->copyImageAction());
    m_menus->addPuzzleMenu(*m_opener);
    m_menus->addExamplesMenu();
    m_menus->addPlayMenu();
    m_menus->addPracticeMenu(*m_levelBar, *m_programBar);
    m_menus->addViewMenu(m_boards->mainArea());
    m_menus->addLessonMenu(*m_opener, *m_presentation, m_boards->ink());
    m_menus->addClassMenu(*m_opener, *m_programBar);
    m_menus->addHelpMenu();
    setMenuBar(m_menus);
}

void MainWindow::arrange() {
    m_sidePanel = new SidePanel(m_model, *m_menus);
    auto* strip = new SceneStrip(m_model, *m_scenePictures, m_menus->sceneActions());
    auto* sceneBanner = new SceneChangeBanner(m_model, *m_saver);
    QBoxLayout* boardColumn = newColumn(
        {m_recoveryBanner, m_banner, sceneBanner, m_levelBar, m_programBar, {m_boards, 1}, m_whyBar},
        {.spacing = 0});
    auto* workspace = new Workspace(m_model, strip, boardColumn, m_sidePanel);
    auto* transport = new TransportBar(m_model, *m_menus);
    setCentralWidget(
        widgetOf(newColumn({new HeaderBar(m_model), {workspace, 1}, Gap{1}, transport}, {.spacing = 0})));
}

void MainWindow::showTitle() {
    const QString name = QFileInfo(m_document.filePath()).fileName();
    setWindowTitle(name.isEmpty() ? QStringLiteral("Triptych[*]") : name + "[*] – Triptych");
    setWindowModified(m_document.hasUnsavedWork());
}

bool MainWindow::takeShortcut(const QKeyEvent& event) {
    return event.modifiers() == Qt::NoModifier &&
           (m_sidePanel->takeShortcut(event.key()) || m_whyBar->takeShortcut(event.key()));
}

void MainWindow::escape() {
    if (m_presentation->isBlank()) {
        m_presentation->setBlank(false);
    } else if (m_boards->ink().tool() != InkLayer::Tool::None) {
        m_boards->ink().setTool(InkLayer::Tool::None);
    } else if (m_document.session().isBusy()) {
        m_document.session().stopWork();
    } else if (!m_boards->hasFocus()) {
        setFocus();
    } else if (m_appearance.isPresenting()) {
        m_presentation->setPresenting(false);
    }
}

} // namespace triptych::ui
