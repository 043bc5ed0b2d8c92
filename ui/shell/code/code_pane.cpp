#include "ui/shell/code/code_pane.h"

#include "ui/common/files/saving.h"
#include "ui/shell/code/listing_view.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/code/variables_view.h"
#include "ui/shell/commands/recent_files.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/window_model.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace triptych::ui {

CodePane::CodePane(WindowModel& model)
    : m_model(model),
      m_language(new QComboBox),
      m_listing(new ListingView(model)),
      m_previousLine(new QAction(this)),
      m_nextLine(new QAction(this)) {
    setObjectName("codePane");
    m_previousLine->setObjectName("previousLine");
    m_previousLine->setShortcut(Qt::SHIFT | Qt::Key_Left);
    m_nextLine->setObjectName("nextLine");
    m_nextLine->setShortcut(Qt::SHIFT | Qt::Key_Right);
    addActions(lineActions());
    m_language->setObjectName("codeLanguage");
    m_language->setFocusPolicy(Qt::TabFocus);
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const CodeLanguage each : codeLanguages) {
        m_language->addItem(codeLanguageName(each));
    }
    m_language->setCurrentIndex(static_cast<int>(preferredCodeLanguage()));
    keepTranslated(this, [this] {
        m_previousLine->setText(tr("Previous line"));
        m_nextLine->setText(tr("Next line"));
        m_language->setItemText(0, codeLanguageName(CodeLanguage::Pseudocode));
        nameControl(m_language, tr("Language of the code"),
                    tr("Show the same algorithm in another language"));
    });

    auto* tools = new QHBoxLayout;
    tools->setSpacing(2);
    tools->addWidget(m_language);
    tools->addWidget(makeLineButton(m_previousLine));
    tools->addWidget(makeLineButton(m_nextLine));
    tools->addStretch();
    tools->addWidget(makeProgramButton());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(m_listing, 1);
    column->addWidget(new VariablesView(model));

    connect(m_previousLine, &QAction::triggered, this, [this] { stepLineBack(m_model.session()); });
    connect(m_nextLine, &QAction::triggered, this, [this] { stepLineForward(m_model.session()); });
    connect(m_language, &QComboBox::currentIndexChanged, this, [this] {
        preferCodeLanguage(language());
        follow();
    });
    connect(&model, &WindowModel::contentChanged, this, &CodePane::follow);
}

QWidget* CodePane::makeLineButton(QAction* action) {
    auto* button =
        new SymbolButton(action == m_nextLine ? Symbol::Down : Symbol::Up, action->objectName() + "Button");
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoRepeat(true);
    connect(button, &QToolButton::clicked, action, &QAction::trigger);
    const auto name = [button, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        nameControl(button, action->text(), action->text() + " (" + keys + ')');
    };
    name();
    connect(action, &QAction::changed, button, name);
    return button;
}

QWidget* CodePane::makeProgramButton() {
    auto* button = new QPushButton;
    auto* menu = new QMenu(button);
    QAction* copy = menu->addAction(QString(), this,
                                    [this] { m_model.session().apply({.clipboardText = wholeProgram()}); });
    QAction* save = menu->addAction(QString(), this, &CodePane::saveProgram);
    copy->setObjectName("copyProgram");
    save->setObjectName("saveProgram");
    button->setObjectName("programButton");
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    keepTranslated(button, [button, copy, save] {
        button->setText(tr("Program…"));
        nameControl(button, tr("The whole program"), tr("Copy or save the whole program in this language"));
        copy->setText(tr("&Copy the whole program"));
        save->setText(tr("&Save the whole program…"));
    });
    return button;
}

CodeLanguage CodePane::language() const {
    return static_cast<CodeLanguage>(m_language->currentIndex());
}

QString CodePane::wholeProgram() const {
    return modelProgram(m_model.session().kind().id(), language());
}

void CodePane::saveProgram() {
    const QString suffix = codeFileSuffix(language());
    QFileDialog dialog(window(), tr("Save the whole program"), recentFolder(),
                       codeLanguageName(language()) + " (*." + suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(m_model.session().kind().id() + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().value(0);
    if (const FileResult<void> saved = saveFile(path, wholeProgram().toUtf8())) {
        m_model.session().announce(tr("Saved as %1.").arg(QDir::toNativeSeparators(path)), Tone::Good);
    } else {
        m_model.session().announce(saved.error(), Tone::Bad);
    }
}

void CodePane::follow() {
    const Session& session = m_model.session();
    const CodeTrace* code = session.view().code.get();
    m_listing->setListing(code ? modelExcerpt(session.kind().id(), language(), code->excerpt()) : Listing());
    for (QAction* action : lineActions()) {
        action->setVisible(code != nullptr);
    }
}

} // namespace triptych::ui
