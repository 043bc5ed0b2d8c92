#include "ui/shell/code/code_pane.h"

#include "ui/common/files/saving.h"
#include "ui/shell/code/listing_view.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/code/variables_view.h"
#include "ui/shell/commands/recent_files.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

CodePane::CodePane(WindowModel& model, QAction* previousLine, QAction* nextLine)
    : m_model(model), m_language(named("codeLanguage", new QComboBox)), m_listing(new ListingView(model)) {
    setObjectName("codePane");
    m_language->setFocusPolicy(Qt::TabFocus);
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const CodeLanguage each : codeLanguages) {
        m_language->addItem(codeLanguageName(each));
    }
    keepTranslated(this, [this] {
        m_language->setItemText(0, codeLanguageName(CodeLanguage::Pseudocode));
        nameControl(m_language, tr("Language of the code"),
                    tr("Show the same algorithm in another language"));
    });

    auto* up = new SymbolButton(Symbol::Up, previousLine);
    auto* down = new SymbolButton(Symbol::Down, nextLine);
    up->setAutoRepeat(true);
    down->setAutoRepeat(true);
    QLayout* tools = newRow({m_language, up, down, Stretch(), makeProgramButton()}, {.spacing = 2});
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    setLayout(newColumn({tools, {m_listing, 1}, rule, new VariablesView(model), Stretch()}, {.spacing = 4}));

    connect(m_language, &QComboBox::currentIndexChanged, this, [this] {
        preferCodeLanguage(language());
        follow();
    });
    connect(&model, &WindowModel::contentChanged, this, &CodePane::follow);
}

QWidget* CodePane::makeProgramButton() {
    auto* copy = named("copyProgram", new QAction(this));
    auto* save = named("saveProgram", new QAction(this));
    connect(copy, &QAction::triggered, this,
            [this] { m_model.session().apply({.clipboardText = wholeProgram()}); });
    connect(save, &QAction::triggered, this, &CodePane::saveProgram);
    QPushButton* button = newMenuButton("programButton", {copy, save});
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
    const QString path = askSavePath(window(), tr("Save the whole program"), recentFolder(),
                                     codeLanguageName(language()) + " (*." + suffix + ')',
                                     m_model.session().kind().id() + '.' + suffix);
    if (path.isEmpty()) {
        return;
    }
    if (const FileResult<void> saved = saveFile(path, wholeProgram().toUtf8())) {
        m_model.session().announce(tr("Saved as %1.").arg(QDir::toNativeSeparators(path)), Tone::Good);
    } else {
        m_model.session().announce(saved.error(), Tone::Bad);
    }
}

void CodePane::follow() {
    const Session& session = m_model.session();
    const CodeTrace* code = session.view().code.get();
    const auto excerptIn = [&](CodeLanguage wanted) {
        return code ? modelExcerpt(session.kind().id(), wanted, code->excerpt())
                    : Listing{.language = wanted};
    };
    const Listing listing = excerptIn(preferredCodeLanguage());
    m_listing->setListing(listing);
    // Some algorithms are given in pseudocode alone.
    const QSignalBlocker quiet(m_language);
    m_language->setCurrentIndex(static_cast<int>(listing.language));
    m_language->setEnabled(excerptIn(CodeLanguage::Cpp).language == CodeLanguage::Cpp);
}

} // namespace triptych::ui
