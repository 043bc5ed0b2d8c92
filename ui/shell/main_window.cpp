#include "ui/shell/main_window.h"

#include "ui/shell/banner.h"
#include "ui/shell/board/board_area.h"
#include "ui/shell/board/board_stack.h"
#include "ui/shell/board/why_bar.h"
#include "ui/shell/code/code_pane.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/commands/recovery_offer.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/export/export_actions.h"
#include "ui/shell/header_bar.h"
#include "ui/shell/lesson/ink_layer.h"
#include "ui/shell/lesson/presentation.h"
#include "ui/shell/lesson/scene_keeper.h"
#include "ui/shell/lesson/scene_pictures.h"
#include "ui/shell/lesson/scene_strip.h"
#include "ui/shell/levels/level_bar.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/menus/class_menu.h"
#include "ui/shell/menus/edit_menu.h"
#include "ui/shell/menus/examples_menu.h"
#include "ui/shell/menus/file_menu.h"
#include "ui/shell/menus/help_menu.h"
#include "ui/shell/menus/lesson_menu.h"
#include "ui/shell/menus/play_menu.h"
#include "ui/shell/menus/practice_menu.h"
#include "ui/shell/menus/puzzle_menu.h"
#include "ui/shell/menus/view_menu.h"
#include "ui/shell/panel/side_panel.h"
#include "ui/shell/programs/program_bar.h"
#include "ui/shell/transport/transport_bar.h"
#include "ui/shell/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenuBar>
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
      m_recoveryOffer(new RecoveryOffer(m_model, m_recovery, *m_saver)),
      m_levelBar(new LevelBar(m_model)),
      m_programBar(new ProgramBar(m_model)),
      m_boards(new BoardStack(m_model)),
      m_whyBar(new WhyBar(m_model)),
      m_scenePictures(new ScenePictures(m_model, this)),
      m_presentation(new Presentation(m_model, *m_scenePictures, *this)) {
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
    // Whatever gives the keyboard up hands it to the window, and so to the board.
    setFocusProxy(m_boards);
    setFocus();
}

MainWindow::~MainWindow() {
    removeEventFilter(m_presentation);
    // The widgets refer to the members, which would otherwise go first.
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
    } else if (!takeShortcut(*event) && !m_playMenu->takeKey(*event)) {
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
    auto* edit = new EditMenu(m_document, *m_opener, *m_saver, exports->copyImageAction(), this);
    auto* lesson = new LessonMenu(m_model, *m_opener, *m_presentation, m_boards->ink(), this);
    m_playMenu = new PlayMenu(m_model, this);
    m_sidePanel = new SidePanel(
        m_model, {edit->action("copyInput"), edit->action("copyOutput"), lesson->sceneActions()});
    m_sceneStrip = new SceneStrip(m_model, *m_scenePictures, lesson->sceneActions());
    m_playMenu->insertActions(m_playMenu->action("nextChapter"), m_sidePanel->codePane().lineActions());
    connect(lesson, &LessonMenu::sceneAdded, m_sidePanel, &SidePanel::writeScene);

    for (QMenu* menu : std::initializer_list<QMenu*>{
             new FileMenu(*m_opener, *m_saver, *m_recoveryOffer, *exports, this), edit,
             new PuzzleMenu(m_model, *m_opener, this), new ExamplesMenu(m_document, this), m_playMenu,
             new PracticeMenu(m_model, *m_levelBar, *m_programBar, this),
             new ViewMenu(m_model, m_boards->mainArea(), *m_sidePanel, this), lesson,
             new ClassMenu(m_document, *m_opener, *m_programBar, this), new HelpMenu(m_document, this)}) {
        menuBar()->addMenu(menu);
        // Its shortcuts must also work while a presentation hides the menu bar.
        addAction(menu->menuAction());
    }
}

void MainWindow::arrange() {
    auto* central = new QWidget;
    auto* column = new QVBoxLayout(central);
    auto* transport = new TransportBar(m_model, *m_playMenu);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new HeaderBar(m_model));
    const QList<QWidget*> boardColumn{m_recoveryOffer, m_banner,     new SceneKeeper(m_model, *m_saver),
                                      m_levelBar,      m_programBar, m_boards,
                                      m_whyBar};
    column->addWidget(new Workspace(m_model, m_sceneStrip, boardColumn, m_sidePanel), 1);
    column->addSpacing(1);
    column->addWidget(transport);
    setCentralWidget(central);
    connect(transport, &TransportBar::keyboardReleased, this, qOverload<>(&QWidget::setFocus));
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
