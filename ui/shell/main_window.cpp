#include "ui/shell/main_window.h"

#include "ui/shell/banner.h"
#include "ui/shell/board/board_area.h"
#include "ui/shell/board/why_bar.h"
#include "ui/shell/code/code_pane.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/commands/recovery_offer.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/export/export_actions.h"
#include "ui/shell/header_bar.h"
#include "ui/shell/levels/level_bar.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/menus/class_menu.h"
#include "ui/shell/menus/edit_menu.h"
#include "ui/shell/menus/examples_menu.h"
#include "ui/shell/menus/file_menu.h"
#include "ui/shell/menus/help_menu.h"
#include "ui/shell/menus/play_menu.h"
#include "ui/shell/menus/practice_menu.h"
#include "ui/shell/menus/puzzle_menu.h"
#include "ui/shell/menus/view_menu.h"
#include "ui/shell/panel/side_panel.h"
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
      m_boardArea(new BoardArea(m_model)),
      m_whyBar(new WhyBar(m_model)) {
    setAcceptDrops(true);
    addMenus();
    arrange();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize roomy(1280, 820);
        resize(roomy.boundedTo(screen()->availableSize() * 0.92));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }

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
    setFocusProxy(m_boardArea);
    setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the members, which would otherwise go first.
    m_model.blockSignals(true);
    m_document.blockSignals(true);
    m_document.undoStack().blockSignals(true);
    delete centralWidget();
}

void MainWindow::openFile(const QString& path) {
    m_opener->openFile(path);
}

void MainWindow::setPresenting(bool presenting) {
    menuBar()->setVisible(!presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    m_document.session().announce({});
    m_appearance.presentOn(presenting ? size() : QSize());
    setFocus();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        escape();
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

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (m_appearance.isPresenting()) {
        m_appearance.presentOn(size());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_saver->mayClose()) {
        event->ignore();
        return;
    }
    m_recovery.discardOwn();
    if (!m_appearance.isPresenting()) {
        QSettings().setValue("geometry", saveGeometry());
    }
}

void MainWindow::addMenus() {
    auto* exports = new ExportActions(m_document, [this] { return m_appearance.theme(); }, this);
    connect(exports, &ExportActions::reported, m_banner, &Banner::report);
    auto* edit = new EditMenu(m_document, *m_opener, *m_saver, exports->copyImageAction(), this);
    auto* classMenu = new ClassMenu(m_document, *m_opener, this);
    m_playMenu = new PlayMenu(m_model, this);
    m_sidePanel = new SidePanel(
        m_model, {edit->action("copyInput"), edit->action("copyOutput"), classMenu->action("addScene")});
    m_playMenu->insertActions(m_playMenu->action("nextChapter"), m_sidePanel->codePane().lineActions());
    connect(classMenu, &ClassMenu::lessonStarted, this, &MainWindow::presentLesson);
    connect(classMenu, &ClassMenu::sceneAdded, m_sidePanel, &SidePanel::editCaption);
    connect(classMenu, &ClassMenu::presentationToggled, this,
            [this] { setPresenting(!m_appearance.isPresenting()); });

    for (QMenu* menu : std::initializer_list<QMenu*>{
             new FileMenu(*m_opener, *m_saver, *m_recoveryOffer, *exports, this), edit,
             new PuzzleMenu(m_model, *m_opener, this), new ExamplesMenu(m_document, this), m_playMenu,
             new PracticeMenu(m_model, *m_levelBar, this),
             new ViewMenu(m_model, *m_boardArea, *m_sidePanel, this), classMenu,
             new HelpMenu(m_document, this)}) {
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
    column->addWidget(
        new Workspace(m_model, {m_recoveryOffer, m_banner, m_levelBar, m_boardArea, m_whyBar}, m_sidePanel),
        1);
    column->addSpacing(1);
    column->addWidget(transport);
    setCentralWidget(central);
    connect(transport, &TransportBar::keyboardReleased, this, qOverload<>(&QWidget::setFocus));
}

void MainWindow::presentLesson() {
    if (!m_document.lesson().empty()) {
        m_document.showLessonScene(0, m_document.lesson().front().snapshot.step);
    }
    setPresenting(true);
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
    if (m_document.session().isBusy()) {
        m_document.session().stopWork();
    } else if (!m_boardArea->hasFocus()) {
        setFocus();
    } else if (m_appearance.isPresenting()) {
        setPresenting(false);
    }
}

} // namespace triptych::ui
