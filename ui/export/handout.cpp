#include "ui/export/handout.h"

#include "ui/export/card_layout.h"
#include "ui/export/paper.h"
#include "ui/export/scene_boards.h"
#include "ui/export/view_painting.h"

namespace triptych::ui {

namespace {

constexpr double sceneGap = 16;
constexpr double sceneTitleHeight = 24;
constexpr double tallestCard = 860;

/// The scene's title and caption, on a page that also has room for `bodyHeight`.
void writeSceneHeading(Paper& paper, int number, const LessonScene& scene, double bodyHeight) {
    const QString caption = scene.caption.text();
    const double captionHeight = caption.isEmpty() ? 0 : heightOf(caption, printed(12), paper.width()) + 4;
    if (paper.heightLeft() < sceneGap + sceneTitleHeight + captionHeight + bodyHeight) {
        paper.turnPage();
    } else {
        paper.take(sceneGap);
    }
    drawLabel(paper.painter(), paper.take(sceneTitleHeight),
              QString::number(number) + ". " + scene.title.text(), printed(15, true));
    if (!caption.isEmpty()) {
        paper.writeParagraph(caption);
    }
}

void writeCard(Paper& paper, int number, LessonScene card, const Handout& handout) {
    const TypeScale type{card.code ? 8.0 : 9.0};
    const LessonScene whole = card;
    card.title = {};
    const double height =
        std::min(CardLayout(card, handout.code, {paper.width(), tallestCard}, type).height(), tallestCard);
    writeSceneHeading(paper, number, whole, height);
    paintCard(paper.painter(), {.area = paper.take(height), .theme = printTheme(), .textSize = type.body},
              card, handout.code);
}

void writeBoards(Paper& paper, int number, const LessonScene& scene, const Handout& handout,
                 const std::stop_token& stop) {
    constexpr double sentenceHeight = 32;
    const SceneBoards boards(scene, stop);
    const Session& first = boards.first();
    const bool asks = first.mode() == Mode::Predict || first.mode() == Mode::Try;
    const double height = hasSidePanels(first) ? 380 : 250;
    writeSceneHeading(paper, number, scene, height);
    const QRectF room = paper.take(height);
    QRectF box(room.topLeft(), QSizeF(asks || scene.beside ? room.width() / 2 : room.width(), height));
    for (const Session& session : boards.sessions()) {
        const StepNumber step =
            momentWithin(session, {asks ? boards.range().first : boards.range().last}).step;
        paper.drawView(box.adjusted(0, 0, -8, -sentenceHeight), handout.theme, session, step, handout.code);
        drawParagraph(paper.painter(), box.adjusted(0, height - sentenceHeight + 2, -8, 0),
                      session.headlineAt(step).title + " · " + session.narration().sentence(step),
                      {10, quietInk, Qt::AlignHCenter | Qt::AlignTop});
        box.translate(box.width(), 0);
    }
    if (asks) {
        paper.drawRuledLines(scene.beside ? paper.take(80) : box);
    }
    // The next scene usually gives the answer away, so it goes over the page.
    if (first.mode() == Mode::Predict) {
        paper.take(paper.heightLeft());
    }
}

} // namespace

FileResult<void> writeMaterial(const Handout& handout, QIODevice& file, const Progress& progress) {
    const Lesson& lesson = handout.lesson;
    const LessonScene& first = lesson.front();
    const QString title =
        first.title.text().isEmpty() && !first.isCard() ? first.snapshot.kind->title() : first.name();
    Paper paper(file, title);
    paper.writeHeading(title);
    paper.writeNameAndClass();
    for (int index = 0; index < std::ssize(lesson) && progress.reach(index, lesson.size()); ++index) {
        lesson[index].isCard() ? writeCard(paper, index + 1, lesson[index], handout)
                               : writeBoards(paper, index + 1, lesson[index], handout, progress.stop);
    }
    return {};
}

} // namespace triptych::ui
