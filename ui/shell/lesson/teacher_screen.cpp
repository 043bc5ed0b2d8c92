#include "ui/shell/lesson/teacher_screen.h"

#include "ui/shell/lesson/scene_pictures.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/window_model.h"

#include <QGridLayout>

namespace triptych::ui {

TeacherScreen::TeacherScreen(WindowModel& model, const ScenePictures& pictures, QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_model(model),
      m_pictures(pictures),
      m_present(new TextLabel("presentScene", TextLabel::Weight::Bold, TextLabel::Size::Large)),
      m_notes(named("teachersNotes", new QPlainTextEdit)),
      m_answer(new TextLabel("teachersAnswer")),
      m_next(new TextLabel("nextScene", TextLabel::Weight::Muted)),
      m_nextPicture(new QLabel) {
    setObjectName("teacherScreen");
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_notes->setReadOnly(true);
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->setFocusPolicy(Qt::NoFocus);
    m_nextPicture->setFixedSize(ScenePictures::size);
    m_next->setAlignment(Qt::AlignTop);
    m_answer->setAlignment(Qt::AlignTop);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 16, 20, 16);
    grid->setSpacing(14);
    grid->addWidget(m_present, 0, 0, 1, 2);
    grid->addWidget(m_notes, 1, 0, 2, 1);
    grid->addWidget(m_nextPicture, 1, 1);
    grid->addWidget(m_next, 2, 1);
    grid->addWidget(m_answer, 3, 0, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 1);
    resize(900, 600);

    connect(&model, &WindowModel::stepChanged, this, &TeacherScreen::follow);
    connect(&model.document(), &Document::lessonChanged, this, &TeacherScreen::follow);
    connect(&pictures, &ScenePictures::painted, this, &TeacherScreen::follow);
}

void TeacherScreen::showEvent(QShowEvent* /*event*/) {
    follow();
}

void TeacherScreen::follow() {
    if (!isVisible()) {
        return;
    }
    const Lesson& lesson = m_model.document().lesson();
    const int place = m_model.document().lessonPlace();
    const LessonScene present = place >= 0 ? lesson.at(place) : LessonScene();
    setWindowTitle(tr("Teacher's screen"));
    m_present->showText(place >= 0
                            ? tr("Scene %1 of %2: %3").arg(place + 1).arg(lesson.size()).arg(present.name())
                            : QString());
    m_notes->setPlaceholderText(tr("This scene has no notes."));
    updateText(m_notes, present.notes.text());
    m_answer->showText(answer());
    const bool hasNext = place + 1 < std::ssize(lesson);
    m_next->setText(hasNext ? tr("Next: %1").arg(lesson.at(place + 1).name()) : tr("No scene follows."));
    m_nextPicture->setPixmap(QPixmap::fromImage(m_pictures.at(place + 1)));
}

QString TeacherScreen::answer() const {
    const Session& session = m_model.session();
    if (m_model.document().cardOnShow()) {
        return {};
    }
    const StepNumber step = session.moment().step;
    const bool asks = session.mode() == Mode::Predict && step < session.narration().length();
    const Headline result = session.state().result();
    return tr("Answer: %1")
        .arg(asks ? session.narration().sentence(step + 1) : result.title + ". " + result.detail);
}

} // namespace triptych::ui
