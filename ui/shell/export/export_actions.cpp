#include "ui/shell/export/export_actions.h"

#include "ui/document/document.h"
#include "ui/document/lesson_giving.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/export/export_dialogs.h"
#include "ui/shell/export/export_run.h"
#include "ui/shell/look/naming.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>
#include <QStandardPaths>

namespace triptych::ui {

namespace {

constexpr auto exportFolderKey = "export/folder";

QString suggestedName(const Picture& picture) {
    return picture.snapshot.kind->id() + (picture.format == Picture::Format::Svg ? ".svg" : ".png");
}

QString suggestedName(const Animation& animation) {
    return animation.snapshot.kind->id() + ".gif";
}

QString suggestedName(const Storyboard& storyboard) {
    return ExportActions::tr("%1-storyboard").arg(storyboard.snapshot.kind->id()) + ".pdf";
}

QString suggestedName(const Worksheet& worksheet) {
    return ExportActions::tr("%1-worksheet-%2").arg(worksheet.kind->id()).arg(worksheet.seed) + ".pdf";
}

QString suggestedName(const WebPage& page) {
    return firstSnapshotOf(page.lesson).kind->id() + ".html";
}

QString suggestedName(const Handout& handout) {
    return ExportActions::tr("%1-handout").arg(firstSnapshotOf(handout.lesson).kind->id()) + ".pdf";
}

QString exportFolder() {
    for (const QString& folder : {QSettings().value(exportFolderKey).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir()) {
            return folder;
        }
    }
    return QDir::homePath();
}

/// Whoever types "board.svg" means SVG, whichever format they chose a moment before.
Material followingSuffix(Material material, const QString& path) {
    if (auto* picture = std::get_if<Picture>(&material)) {
        picture->format = pictureFormatOf(path).value_or(picture->format);
    }
    return material;
}

} // namespace

ExportActions::ExportActions(Document& document, std::function<Theme()> currentTheme, QWidget* window)
    : QObject(window),
      m_document(document),
      m_currentTheme(std::move(currentTheme)),
      m_window(window),
      m_copyImage(newAction("copyImage", QT_TR_NOOP("Copy as &image"),
                            QT_TR_NOOP("Put the view on show on the clipboard"))) {
    addExport("exportPicture", QT_TR_NOOP("&Picture…"), QT_TR_NOOP("The view on show, as a picture"),
              &ExportDialogs::picture);
    QAction* animation =
        addExport("exportAnimation", QT_TR_NOOP("&Animation…"),
                  QT_TR_NOOP("A range of steps, as an animated GIF"), &ExportDialogs::animation);
    QAction* storyboard =
        addExport("exportStoryboard", QT_TR_NOOP("&Storyboard…"),
                  QT_TR_NOOP("A range of steps with captions, as a PDF"), &ExportDialogs::storyboard);
    addExport("exportWebPage", QT_TR_NOOP("W&eb page…"),
              QT_TR_NOOP("The lesson or the view on show, as a page that plays on any phone"),
              &ExportDialogs::webPage);
    QAction* handout =
        addExport("exportHandout", QT_TR_NOOP("&Handout…"),
                  QT_TR_NOOP("The whole lesson with room for answers, as a PDF"), &ExportDialogs::handout);
    addExport("exportWorksheet", QT_TR_NOOP("&Worksheet…"),
              QT_TR_NOOP("Random puzzles with an answer key, as a PDF"), &ExportDialogs::worksheet);
    m_copyImage->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    connect(m_copyImage, &QAction::triggered, this, &ExportActions::copyImage);
    const auto follow = [this, animation, storyboard, handout] {
        handout->setVisible(!m_document.lesson().empty());
        for (QAction* needsBoard : {animation, storyboard, m_copyImage}) {
            needsBoard->setEnabled(!m_document.cardOnShow());
        }
    };
    connect(&document, &Document::lessonChanged, this, follow);
    follow();
}

QAction* ExportActions::newAction(const QString& name, const char* text, const char* toolTip) {
    auto* action = named(name, new QAction(this));
    keepTranslated(m_window, [=] {
        action->setText(tr(text));
        action->setToolTip(tr(toolTip));
    });
    return action;
}

QAction* ExportActions::addExport(const QString& name, const char* text, const char* toolTip,
                                  DialogMaker makeDialog) {
    QAction* action = m_exports.emplace_back(newAction(name, text, toolTip));
    connect(action, &QAction::triggered, this, [this, makeDialog] {
        // The number of steps is not known until the search ends.
        if (makeDialog != &ExportDialogs::worksheet && m_document.session().isBusy()) {
            emit reported(tr("Let the search finish, or stop it, before you export."), Tone::Warning);
            return;
        }
        m_document.player().pause();
        const ExportDialogs dialogs(m_document, m_currentTheme(), m_window);
        MaterialDialog* dialog = (dialogs.*makeDialog)();
        connect(dialog, &MaterialDialog::chosen, this, &ExportActions::chooseFile);
        dialog->open();
    });
    return action;
}

void ExportActions::chooseFile(const Material& material) {
    const QString name = std::visit([](const auto& chosen) { return suggestedName(chosen); }, material);
    const QString suffix = QFileInfo(name).suffix();
    const QString filter = tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix);
    QFileDialog* dialog = newSaveDialog(m_window, tr("Save as"), exportFolder(), filter, name);
    connect(dialog, &QFileDialog::fileSelected, this, [this, material](const QString& path) {
        QSettings().setValue(exportFolderKey, QFileInfo(path).absolutePath());
        const auto* run = new ExportRun(followingSuffix(material, path), path, m_window);
        connect(run, &ExportRun::ended, this, &ExportActions::reported);
    });
    dialog->open();
}

void ExportActions::copyImage() {
    const StepNumber step = m_document.leader().moment().shownStep();
    const Slide slide{usualPictureSize, m_currentTheme(), captionOnShow(m_document), preferredCodeLanguage()};
    QGuiApplication::clipboard()->setImage(imageOf(slide, m_document.session(), {step}, m_document.beside()));
    emit reported(tr("The picture is on the clipboard."), Tone::Good);
}

} // namespace triptych::ui
