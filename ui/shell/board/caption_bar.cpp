#include "ui/shell/board/caption_bar.h"

#include "ui/document/lesson_editing.h"
#include "ui/shell/look/flat_style.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/window_model.h"

#include <QPainter>

namespace triptych::ui {

CaptionBar::CaptionBar(WindowModel& model)
    : m_model(model),
      m_title(new TextLabel("sceneTitle", TextLabel::Weight::Bold)),
      m_caption(new TextLabel("caption")),
      m_place(new TextLabel("scenePlace", TextLabel::Weight::Muted, TextLabel::Size::Caption)),
      m_update(newButton("updateSceneButton")) {
    m_place->setWordWrap(false);
    m_place->setMinimumWidth(0);
    m_update->setProperty(FlatStyle::primary, true);
    QLayout* words = newColumn({m_title, m_caption}, {.spacing = 0});
    setLayout(newRow({{words, 1}, m_update, m_place}, {.margins = {16, 6, 16, 6}, .spacing = 16}));

    keepTranslated(this, [this] {
        m_update->setText(tr("Update"));
        nameControl(m_update, tr("Update the scene"),
                    tr("Give the scene the board, view and step on show (Ctrl+U)"));
    });
    connect(m_update, &QPushButton::clicked, this, [this] { updateScene(m_model.document()); });
    connect(&model, &WindowModel::stepChanged, this, &CaptionBar::offerUpdate);
    connect(&model, &WindowModel::contentChanged, this, &CaptionBar::follow);
    connect(&model.document(), &Document::lessonChanged, this, &CaptionBar::follow);
}

void CaptionBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_model.theme();
    QPainter(this).fillRect(rect(), mixed(theme.surface, theme.accent, 0.1));
}

void CaptionBar::follow() {
    // A caption of pages must not push the board out of the window.
    constexpr int longestShown = 400;
    constexpr int longestInLargeType = 80;
    const Document& document = m_model.document();
    const LessonScene* scene = document.sceneOnShow();
    const bool edits = !m_model.appearance().isPresenting() && document.lessonPlace() >= 0;
    const bool marking = document.session().mode() == Mode::Review && scene == nullptr;
    QString caption = marking ? document.session().state().answer.name : QString();
    if (scene) {
        caption = scene->caption.text().simplified();
    } else if (edits && !marking) {
        caption = tr("This is not in the lesson.");
    }
    const QString title =
        scene && !scene->isCard() ? scene->title.text().simplified().left(longestInLargeType) : QString();
    if (edits && scene && !scene->isCard() && caption.isEmpty() && title.isEmpty()) {
        caption = tr("No caption yet");
    }
    const bool isShort = caption.size() <= longestInLargeType && title.isEmpty();
    m_title->showText(title);
    m_caption->setTextSize(isShort && !edits ? TextLabel::Size::Large : TextLabel::Size::Body);
    m_caption->showText(caption.size() > longestShown ? caption.first(longestShown) + u'…' : caption);
    m_place->setText(QStringLiteral("%1 / %2").arg(document.lessonPlace() + 1).arg(document.lesson().size()));
    m_place->setVisible(scene != nullptr && !edits);
    // The button comes and goes as the board changes, which must not move the board.
    setKeepsRoom(m_update, edits);
    offerUpdate();
    setVisible((edits && document.cardOnShow() == nullptr) || !caption.isEmpty() || !title.isEmpty());
}

void CaptionBar::offerUpdate() {
    setShown(m_update,
             !m_model.appearance().isPresenting() && changeToScene(m_model.document()) != SceneChange::None);
}

} // namespace triptych::ui
