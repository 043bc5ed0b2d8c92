#include "ui/export/storyboard.h"

#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"
#include "ui/export/paper.h"
#include "ui/export/scene_boards.h"
#include "ui/export/slide.h"
#include "ui/export/view_painting.h"

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr double panelPadding = 8;
constexpr double panelTitleHeight = 18;
constexpr double panelSentenceHeight = 46;

/// The step's number, and across from it the chapter.
void drawPanelTitle(QPainter& painter, const QRectF& box, const Session& session, StepNumber step) {
    const QString number = step == 0 ? Tr::tr("Start") : Tr::tr("Step %1").arg(formatCount(step));
    drawLabel(painter, box, number, printed(11, true));
    if (const int chapter = session.player().chapterOf(step); step > 0 && chapter >= 0) {
        drawLabel(painter, box.adjusted(widthOf(number, printed(11, true)) + 12, 0, 0, 0),
                  session.narration().chapterTitle(chapter), {11, quietInk, Qt::AlignRight | Qt::AlignTop});
    }
}

void drawPanel(Paper& paper, CellShape shape, const Storyboard& storyboard, const Session& session,
               StepNumber step) {
    const QRectF cell = paper.takeCell(shape);
    const QRectF room = cell.adjusted(panelPadding, panelPadding, -panelPadding, -panelPadding / 2);
    const QRectF picture = room.adjusted(0, panelTitleHeight, 0, -panelSentenceHeight);
    drawPanelTitle(paper.painter(), {room.topLeft(), picture.topRight()}, session, step);
    paper.drawView(picture, storyboard.theme, session, step, storyboard.code);
    drawParagraph(paper.painter(), {picture.bottomLeft() + QPointF(0, 4), room.bottomRight()},
                  session.narration().sentence(step), printed(11));
}

CellShape panelShape(const Paper& paper, const SceneBoards& boards) {
    constexpr double textHeight = 2 * panelPadding + panelTitleHeight + panelSentenceHeight;
    const auto count = static_cast<int>(boards.sessions().size());
    CellShape shape;
    for (const Session& session : boards.sessions()) {
        CellShape own = paper.cellFor(session.state().extent(), textHeight, count);
        if (hasSidePanels(session)) {
            own = {count, std::max(own.usualHeight, 480.0)};
        }
        shape = std::ranges::max(shape, own, {}, &CellShape::usualHeight);
    }
    return shape;
}

void writeStoryboard(QIODevice& file, const Storyboard& storyboard, const SceneBoards& boards,
                     const std::vector<StepNumber>& steps, const Progress& progress) {
    const QString title = titleOf(boards.first());
    Paper paper(file, title);
    paper.writeHeading(title);
    QStringList results;
    QStringList details;
    for (const Session& session : boards.sessions()) {
        const Headline headline = session.headlineAt(momentWithin(session, {steps.back()}).step);
        results += headline.title;
        details += headline.detail;
    }
    drawLabel(paper.painter(), paper.take(20), results.join("  |  "), printed(14, true));
    details.removeAll(QString());
    details.removeDuplicates();
    if (const QString lead = storyboard.caption.isEmpty() ? details.join("  |  ") : storyboard.caption;
        !lead.isEmpty()) {
        paper.writeParagraph(lead);
    }
    const CellShape shape = panelShape(paper, boards);
    for (std::size_t index = 0; index < steps.size() && progress.reach(index, steps.size()); ++index) {
        for (const Session& session : boards.sessions()) {
            drawPanel(paper, shape, storyboard, session, momentWithin(session, {steps[index]}).step);
        }
    }
}

} // namespace

FileResult<std::vector<StepNumber>> storyboardSteps(StepRange range, Storyboard::Pictures pictures,
                                                    const std::vector<StepNumber>& chapterStarts) {
    const bool byChapter = pictures == Storyboard::Pictures::EachChapter;
    std::vector<StepNumber> steps =
        byChapter ? chapterSteps(range, chapterStarts) : evenSteps(range, mostStoryboardPictures);
    if (steps.size() > mostStoryboardPictures) {
        return tl::unexpected(
            Tr::tr("A storyboard holds at most %1 pictures, and this one would have %2. Choose fewer steps.")
                .arg(formatCount(mostStoryboardPictures),
                     formatCountBriefly(byChapter ? steps.size() : range.span() + 1)));
    }
    return steps;
}

FileResult<void> writeMaterial(const Storyboard& storyboard, QIODevice& file, const Progress& progress) {
    const SceneBoards boards({.snapshot = storyboard.snapshot, .beside = storyboard.beside}, progress.stop);
    return fitted(storyboard.range, boards.length())
        .and_then([&](StepRange range) {
            return storyboardSteps(range, storyboard.pictures, boards.longest().narration().chapterStarts());
        })
        .map([&](const std::vector<StepNumber>& steps) {
            writeStoryboard(file, storyboard, boards, steps, progress);
        });
}

} // namespace triptych::ui
