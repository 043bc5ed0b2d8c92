#include "ui/shell/panel/lesson_panel.h"

#include "ui/shell/look/naming.h"
#include "ui/shell/look/symbols.h"
#include "ui/shell/window_model.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace triptych::ui {

LessonPanel::LessonPanel(WindowModel& model, QAction* addScene)
    : m_model(model),
      m_scenes(new QListWidget),
      m_caption(new QPlainTextEdit),
      m_playsOn(new QCheckBox),
      m_earlier(new SymbolButton(Symbol::Up, "sceneEarlier")),
      m_later(new SymbolButton(Symbol::Down, "sceneLater")),
      m_remove(new SymbolButton(Symbol::Close, "sceneRemove")) {
    arrange(addScene);
    keepTranslated(this, [this] {
        nameControl(m_scenes, tr("Scenes"),
                    tr("Choose a scene to show it. PageDown goes through the lesson."));
        nameControl(m_caption, tr("Caption"), tr("What the class reads above the board"));
        m_caption->setPlaceholderText(tr("Caption"));
        m_playsOn->setText(tr("Go on through the steps"));
        nameControl(m_playsOn, m_playsOn->text(),
                    tr("PageDown goes to this view's last step before the next scene"));
        nameControl(m_earlier, tr("Earlier"), tr("Move the scene earlier"));
        nameControl(m_later, tr("Later"), tr("Move the scene later"));
        nameControl(m_remove, tr("Delete"), tr("Delete the scene"));
        follow();
    });

    Document& document = model.document();
    const auto showScene = [&document](int row) {
        if (row >= 0) {
            document.showLessonScene(row, document.lesson().at(row).snapshot.step);
        }
    };
    connect(m_scenes, &QListWidget::currentRowChanged, this, showScene);
    // The scene that is already chosen may have been left for another puzzle or step.
    connect(m_scenes, &QListWidget::clicked, this,
            [showScene](const QModelIndex& index) { showScene(index.row()); });
    connect(m_caption, &QPlainTextEdit::textChanged, this,
            [this, &document] { document.typeCaption(m_caption->toPlainText()); });
    connect(m_playsOn, &QCheckBox::clicked, this, &LessonPanel::setPlaysOn);
    connect(m_earlier, &QToolButton::clicked, this, [this] { moveScene(-1); });
    connect(m_later, &QToolButton::clicked, this, [this] { moveScene(1); });
    connect(m_remove, &QToolButton::clicked, this, &LessonPanel::removeScene);
    connect(&model, &WindowModel::viewChanged, this, [this] {
        // The same quiet tint as in the step list.
        QPalette tinted;
        tinted.setColor(QPalette::Highlight, mixed(m_model.theme().surface, m_model.theme().accent, 0.2));
        tinted.setColor(QPalette::HighlightedText, m_model.theme().text);
        m_scenes->setPalette(tinted);
    });
    connect(&document, &Document::lessonChanged, this, &LessonPanel::follow);
}

void LessonPanel::editCaption() {
    m_caption->setFocus();
}

void LessonPanel::arrange(QAction* addScene) {
    m_scenes->setObjectName("scenes");
    m_scenes->setFrameShape(QFrame::NoFrame);
    m_scenes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scenes->setSpacing(2);
    m_caption->setObjectName("captionEditor");
    m_caption->setTabChangesFocus(true);
    m_caption->setAcceptDrops(false);
    m_caption->setFrameShape(QFrame::NoFrame);
    m_caption->viewport()->setBackgroundRole(QPalette::AlternateBase);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_scenes, m_caption}) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        widget->setMinimumHeight(56);
    }
    m_playsOn->setObjectName("playsOn");

    auto* add = new QPushButton;
    add->setFocusPolicy(Qt::TabFocus);
    connect(add, &QPushButton::clicked, addScene, &QAction::trigger);
    keepTranslated(add, [add] {
        add->setText(tr("Add this"));
        nameControl(add, add->text(),
                    tr("Add what is on show to the lesson, after the chosen scene (Ctrl+L)"));
    });
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(add);
    buttons->addStretch();
    buttons->addWidget(m_earlier);
    buttons->addWidget(m_later);
    buttons->addWidget(m_remove);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_scenes, 3);
    column->addLayout(buttons);
    column->addWidget(m_caption, 1);
    column->addWidget(m_playsOn);
}

void LessonPanel::follow() {
    const Lesson& lesson = m_model.document().lesson();
    const int place = m_model.document().lessonPlace();
    const QSignalBlocker quietList(m_scenes);
    const QSignalBlocker quietCaption(m_caption);
    while (m_scenes->count() > std::ssize(lesson)) {
        delete m_scenes->takeItem(m_scenes->count() - 1);
    }
    for (int row = 0; row < std::ssize(lesson); ++row) {
        QListWidgetItem* item = row < m_scenes->count() ? m_scenes->item(row) : new QListWidgetItem(m_scenes);
        const QString caption = lesson[row].caption.text().simplified();
        const QString words = caption.isEmpty() ? lesson[row].snapshot.kind->title() : caption;
        item->setText(QString::number(row + 1) + ". " + words);
        item->setToolTip(plainToolTip(words));
    }
    m_scenes->setCurrentRow(place);

    const bool chosen = place >= 0;
    if (const QString caption = chosen ? lesson[place].caption.text() : QString();
        caption != m_caption->toPlainText()) {
        m_caption->setPlainText(caption);
    }
    m_playsOn->setChecked(chosen && lesson[place].untilStep);
    m_caption->setEnabled(chosen);
    m_playsOn->setEnabled(chosen);
    m_remove->setEnabled(chosen);
    m_earlier->setEnabled(place > 0);
    m_later->setEnabled(chosen && place + 1 < std::ssize(lesson));
}

void LessonPanel::moveScene(int by) {
    Lesson lesson = m_model.document().lesson();
    const int place = m_model.document().lessonPlace();
    std::swap(lesson.at(place), lesson.at(place + by));
    m_model.document().setLesson(std::move(lesson), place + by, tr("Move a scene"));
}

void LessonPanel::removeScene() {
    Lesson lesson = m_model.document().lesson();
    const int place = m_model.document().lessonPlace();
    lesson.erase(lesson.begin() + place);
    const int next = std::min(place, static_cast<int>(lesson.size()) - 1);
    m_model.document().setLesson(std::move(lesson), next, tr("Delete a scene"));
}

void LessonPanel::setPlaysOn(bool playsOn) {
    Lesson lesson = m_model.document().lesson();
    const int place = m_model.document().lessonPlace();
    lesson.at(place).untilStep = playsOn ? std::optional(lastStep) : std::nullopt;
    m_model.document().setLesson(std::move(lesson), place, tr("Change a scene"));
}

} // namespace triptych::ui
