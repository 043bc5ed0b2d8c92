#include "ui/shell/lesson/scene_form.h"

#include "ui/paint/lettering.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/window_model.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace triptych::ui {

namespace {

QPlainTextEdit* newWordsField(const QString& name) {
    auto* editor = named(name, new QPlainTextEdit);
    fitToPanel(editor, 44);
    return editor;
}

QString stepInField(StepNumber step) {
    return step == lastStep ? QString() : QString::fromStdString(toDecimal(std::max<StepNumber>(step, 0)));
}

} // namespace

SceneForm::SceneForm(WindowModel& model, const QList<QAction*>& commands)
    : m_model(model),
      m_commands(newMenuButton("sceneButton", commands)),
      // In the order of Language, and each in its own words.
      m_language(newComboBox("sceneLanguage", {"English", "Tiếng Việt"})),
      m_title(named("titleEditor", new QLineEdit)),
      m_caption(addWords("captionEditor", &LessonScene::caption)),
      m_text(addWords("textEditor", &LessonScene::text)),
      m_notesLabel(new QLabel),
      m_notes(addWords("notesEditor", &LessonScene::notes)),
      m_code(newWordsField("codeEditor")),
      m_codeLanguage(new QComboBox),
      m_first(named("firstStep", new QLineEdit)),
      m_last(named("lastStep", new QLineEdit)),
      m_playsOn(named("playsOn", new QCheckBox)),
      m_speed(named("sceneSpeed", new QDoubleSpinBox)),
      m_steps(makeSteps()) {
    m_code->setLineWrapMode(QPlainTextEdit::NoWrap);
    for (const CodeLanguage each : codeLanguages) {
        m_codeLanguage->addItem(codeLanguageName(each));
    }
    QLayout* header = newRow({m_commands, Stretch(), m_language});
    setLayout(newColumn({header,
                         m_title,
                         {m_caption, 2},
                         {m_text, 4},
                         m_codeLanguage,
                         {m_code, 4},
                         m_steps,
                         m_notesLabel,
                         {m_notes, 2}}));

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](LessonScene& scene) { scene.title.setText(text, language()); });
    });
    connect(m_code, &QPlainTextEdit::textChanged, this, &SceneForm::readCode);
    connect(m_codeLanguage, &QComboBox::activated, this, &SceneForm::readCode);
    connect(m_language, &QComboBox::currentIndexChanged, this, &SceneForm::follow);
    connect(&model.document(), &Document::lessonChanged, this, &SceneForm::follow);
    connect(&model.appearance(), &Appearance::changed, this, &SceneForm::follow);
    keepTranslated(this, [this] { translate(); });
}

void SceneForm::startWriting() {
    m_model.document().cardOnShow() ? m_title->setFocus() : m_caption->setFocus();
}

QPlainTextEdit* SceneForm::addWords(const QString& name, Caption LessonScene::* words) {
    QPlainTextEdit* editor = newWordsField(name);
    connect(editor, &QPlainTextEdit::textChanged, this, [this, editor, words] {
        change([&](LessonScene& scene) { (scene.*words).setText(editor->toPlainText(), language()); });
    });
    return editor;
}

QWidget* SceneForm::makeSteps() {
    m_playsOn->setSizePolicy(QSizePolicy::Preferred,
                             QSizePolicy::Preferred); // To stand level with its field.
    m_speed->setRange(0, 1000);
    m_speed->setKeyboardTracking(false);
    for (QLineEdit* field : {m_first, m_last}) {
        restrictInput(field, "[0-9]{0,31}");
        connect(field, &QLineEdit::textEdited, this, &SceneForm::readSteps);
    }
    connect(m_playsOn, &QCheckBox::clicked, this, &SceneForm::readSteps);
    connect(m_speed, &QDoubleSpinBox::valueChanged, this, &SceneForm::readSteps);

    auto* steps = new QWidget;
    auto* form = new QFormLayout(steps);
    auto* firstLabel = new QLabel;
    auto* speedLabel = new QLabel;
    form->setContentsMargins({});
    form->addRow(firstLabel, m_first);
    form->addRow(m_playsOn, m_last);
    form->addRow(speedLabel, m_speed);
    keepTranslated(steps, [firstLabel, speedLabel] {
        firstLabel->setText(tr("First step"));
        speedLabel->setText(tr("Steps a second"));
    });
    return steps;
}

Language SceneForm::language() const {
    return static_cast<Language>(m_language->currentIndex());
}

void SceneForm::translate() {
    m_commands->setText(tr("Scene…"));
    nameControl(m_commands, tr("Scene"), tr("Add, duplicate, move or delete a scene"));
    nameControl(m_language, tr("Language of the words"), tr("Write the scene's words in this language"));
    nameControl(m_title, tr("Title"), tr("The scene's name"));
    nameControl(m_caption, tr("Caption"), tr("What the class reads above the board"));
    nameControl(m_text, tr("Text"), tr("Write **bold** or *italic*, and begin a list's lines with - or 1."));
    nameControl(m_notes, tr("Notes for yourself"), tr("The class never sees these"));
    m_notesLabel->setText(m_notes->accessibleName());
    nameControl(m_code, tr("Code"),
                tr("Type or paste a listing, and click its lines in the scene to light them"));
    nameControl(m_codeLanguage, tr("Language of the code"), tr("Decides which words are coloured"));
    nameControl(m_first, tr("First step"), tr("The step at which the scene opens"));
    nameControl(m_last, tr("Last step"), tr("Leave it empty for the end"));
    labelButton(m_playsOn, tr("Go on to step"), tr("PageDown goes through the steps before the next scene"));
    nameControl(m_speed, tr("Steps a second"),
                tr("With a speed, one press plays the scene. Type 0 for none."));
    m_last->setPlaceholderText(tr("the end"));
    m_speed->setSpecialValueText(tr("automatic"));
    m_speed->setLocale(currentLocale());
    m_codeLanguage->setItemText(0, codeLanguageName(CodeLanguage::Pseudocode));
    m_language->setCurrentIndex(static_cast<int>(currentLanguage()));
    follow();
}

void SceneForm::follow() {
    const QScopedValueRollback following(m_following, true);
    const Document& document = m_model.document();
    const bool chosen = document.lessonPlace() >= 0;
    const LessonScene scene = chosen ? document.lesson().at(document.lessonPlace()) : LessonScene();
    const auto show = [&](auto* editor, const Caption& words) {
        updateText(editor, words.textIn(language()));
        // An empty field shows the other language's words, for translating.
        editor->setPlaceholderText(words.texts.isEmpty() ? editor->accessibleName() : words.text());
        editor->setEnabled(chosen);
    };
    show(m_title, scene.title);
    show(m_caption, scene.caption);
    show(m_text, scene.text);
    show(m_notes, scene.notes);
    const SceneCode code = scene.code.value_or(SceneCode()).asOwnText(preferredCodeLanguage());
    updateText(m_code, code.text);
    m_code->setPlaceholderText(m_code->toolTip());
    m_code->setFont(fontOf({.size = m_model.appearance().type().caption(), .monospaced = true}));
    m_codeLanguage->setCurrentIndex(static_cast<int>(code.language));
    followSteps(scene);
    setShown(m_text, chosen && scene.isCard() && !scene.code);
    setShown(m_code, scene.code.has_value());
    setShown(m_codeLanguage, scene.code.has_value());
    setShown(m_steps, !scene.isCard());
}

void SceneForm::followSteps(const LessonScene& scene) {
    // A field that has just been emptied means step 0, but must stay empty for the next digit.
    if (!m_first->hasFocus() || !m_first->text().isEmpty() || scene.snapshot.step != 0) {
        updateText(m_first, stepInField(scene.snapshot.step));
    }
    m_first->setPlaceholderText(scene.snapshot.step == lastStep ? tr("the end") : "0");
    updateText(m_last, stepInField(scene.untilStep.value_or(lastStep)));
    m_playsOn->setChecked(scene.untilStep.has_value());
    m_speed->setValue(scene.speed.value_or(0));
    m_last->setEnabled(m_playsOn->isChecked());
    m_speed->setEnabled(m_playsOn->isChecked());
}

void SceneForm::change(const std::function<void(LessonScene&)>& alter) {
    Document& document = m_model.document();
    if (!m_following && document.lessonPlace() >= 0) {
        LessonScene scene = document.lesson().at(document.lessonPlace());
        alter(scene);
        document.typeScene(scene);
    }
}

void SceneForm::readSteps() {
    const auto stepIn = [](const QLineEdit* field) { return parseStepNumber(field->text().toStdString()); };
    const bool movesFirst = sender() == m_first;
    change([&](LessonScene& scene) {
        scene.snapshot.step = movesFirst ? stepIn(m_first).value_or(0) : scene.snapshot.step;
        scene.untilStep =
            m_playsOn->isChecked() ? std::optional(stepIn(m_last).value_or(lastStep)) : std::nullopt;
        scene.speed = m_speed->value() > 0 ? std::optional(std::max(m_speed->value(), Player::slowestSpeed))
                                           : std::nullopt;
    });
    if (const LessonScene* scene = m_model.document().sceneOnShow(); scene && movesFirst) {
        m_model.player().seek(scene->snapshot.step);
    }
}

void SceneForm::readCode() {
    change([this](LessonScene& scene) {
        SceneCode code = scene.code.value_or(SceneCode()).asOwnText(preferredCodeLanguage());
        code.text = m_code->toPlainText();
        code.language = static_cast<CodeLanguage>(m_codeLanguage->currentIndex());
        scene.code = code;
    });
}

} // namespace triptych::ui
