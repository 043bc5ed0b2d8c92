#include "ui/shell/export/export_actions.h"

#include "ui/document/document.h"
#include "ui/document/lesson_giving.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/export/export_dialogs.h"
#include "ui/shell/export/export_run.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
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
    return SavedWork{{}, page.lesson}.firstSnapshot().kind->id() + ".html";
}

QString suggestedName(const Handout& handout) {
    return ExportActions::tr("%1-handout").arg(SavedWork{{}, handout.lesson}.firstSnapshot().kind->id()) +
           ".pdf";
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
      m_picture(makeAction("exportPicture", &ExportDialogs::picture)),
      m_animation(makeAction("exportAnimation", &ExportDialogs::animation)),
      m_storyboard(makeAction("exportStoryboard", &ExportDialogs::storyboard)),
      m_webPage(makeAction("exportWebPage", &ExportDialogs::webPage)),
      m_handout(makeAction("exportHandout", &ExportDialogs::handout)),
      m_worksheet(makeAction("exportWorksheet", &ExportDialogs::worksheet)),
      m_copyImage(new QAction(this)) {
    m_copyImage->setObjectName("copyImage");
    m_copyImage->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    connect(m_copyImage, &QAction::triggered, this, &ExportActions::copyImage);
    const auto follow = [this] {
        m_handout->setVisible(!m_document.lesson().empty());
        for (QAction* needsBoard : {m_animation, m_storyboard, m_copyImage}) {
            needsBoard->setEnabled(!m_document.cardOnShow());
        }
    };
    connect(&document, &Document::lessonChanged, this, follow);
    follow();
    retranslate();
}

void ExportActions::retranslate() {
    const auto name = [](QAction* action, const QString& text, const QString& toolTip) {
        action->setText(text);
        action->setToolTip(toolTip);
    };
    name(m_picture, tr("&Picture…"), tr("The view on show, as a picture"));
    name(m_animation, tr("&Animation…"), tr("A range of steps, as an animated GIF"));
    name(m_storyboard, tr("&Storyboard…"), tr("A range of steps with captions, as a PDF"));
    name(m_webPage, tr("W&eb page…"),
         tr("The lesson or the view on show, as a page that plays on any phone"));
    name(m_handout, tr("&Handout…"), tr("The whole lesson with room for answers, as a PDF"));
    name(m_worksheet, tr("&Worksheet…"), tr("Random puzzles with an answer key, as a PDF"));
    name(m_copyImage, tr("Copy as &image"), tr("Put the view on show on the clipboard"));
}

QAction* ExportActions::makeAction(const QString& name, DialogMaker makeDialog) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, action, makeDialog] {
        // Until then, nobody knows how many steps there are.
        if (action != m_worksheet && m_document.session().isBusy()) {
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
    auto* dialog = new QFileDialog(m_window, tr("Save as"), exportFolder(),
                                   tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name);
    connect(dialog, &QFileDialog::fileSelected, this, [this, material](const QString& path) {
        QSettings().setValue(exportFolderKey, QFileInfo(path).absolutePath());
        const auto* run = new ExportRun(followingSuffix(material, path), path, m_window);
        connect(run, &ExportRun::ended, this, &ExportActions::reported);
    });
    dialog->open();
}

void ExportActions::copyImage() {
    const Session& session = m_document.session();
    const Slide slide{usualPictureSize, m_currentTheme(), captionOnShow(m_document), preferredCodeLanguage()};
    QGuiApplication::clipboard()->setImage(imageOf(slide, session, {session.moment().shownStep()}));
    emit reported(tr("The picture is on the clipboard."), Tone::Good);
}

} // namespace triptych::ui
