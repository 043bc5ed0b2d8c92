#include "ui/export/storyboard.h"

#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"
#include "ui/document/session.h"
#include "ui/export/paper.h"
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

bool writeStoryboard(QIODevice& file, const Storyboard& storyboard, const Session& session,
                     const std::vector<StepNumber>& steps, const Progress& progress) {
    const QString title = titleOf(session);
    Paper paper(file, title);
    paper.writeHeading(title);
    const Headline headline = session.headlineAt(steps.back());
    drawLabel(paper.painter(), paper.take(20), headline.title, printed(14, true));
    if (const QString lead = storyboard.caption.isEmpty() ? headline.detail : storyboard.caption;
        !lead.isEmpty()) {
        paper.writeParagraph(lead);
    }
    CellShape shape =
        paper.cellFor(session.state().extent(), 2 * panelPadding + panelTitleHeight + panelSentenceHeight);
    if (hasSidePanels(session)) {
        shape = {1, std::max(shape.usualHeight, 480.0)};
    }
    for (std::size_t done = 0; done < steps.size(); ++done) {
        drawPanel(paper, shape, storyboard, session, steps[done]);
        if (!progress.reach(done + 1, steps.size())) {
            return false;
        }
    }
    return true;
}

} // namespace

tl::expected<std::vector<StepNumber>, QString> storyboardSteps(StepRange range, Storyboard::Pictures pictures,
                                                               const std::vector<StepNumber>& chapterStarts) {
    const auto tooMany = [](StepNumber count) {
        return tl::unexpected(
            Tr::tr("A storyboard holds at most %1 pictures, and this one would have %2. Choose fewer steps.")
                .arg(formatCount(mostStoryboardPictures), formatCountBriefly(count)));
    };
    std::vector<StepNumber> steps{range.first};
    if (pictures == Storyboard::Pictures::EachChapter) {
        std::ranges::copy_if(chapterStarts, std::back_inserter(steps),
                             [range](StepNumber start) { return range.first < start && start < range.last; });
        steps.push_back(range.last);
        const auto repeats = std::ranges::unique(steps);
        steps.erase(repeats.begin(), repeats.end());
        if (steps.size() > mostStoryboardPictures) {
            return tooMany(steps.size());
        }
        return steps;
    }
    if (range.span() >= mostStoryboardPictures) {
        return tooMany(range.span() + 1);
    }
    while (steps.back() < range.last) {
        steps.push_back(steps.back() + 1);
    }
    return steps;
}

FileResult<SaveEnd> save(const Storyboard& storyboard, const QString& path, const Progress& progress) {
    Session session(storyboard.snapshot);
    session.waitUntilIdle(progress.stop);
    if (progress.stop.stop_requested()) {
        return SaveEnd::Cancelled;
    }
    const Narration& narration = session.narration();
    return fitted(storyboard.range, narration.length())
        .and_then([&](StepRange range) {
            return storyboardSteps(range, storyboard.pictures, narration.chapterStarts());
        })
        .and_then([&](const std::vector<StepNumber>& steps) {
            return saveStreamed(path, [&](QIODevice& file) {
                return writeStoryboard(file, storyboard, session, steps, progress);
            });
        });
}

} // namespace triptych::ui
