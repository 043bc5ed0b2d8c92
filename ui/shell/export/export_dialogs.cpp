#include "ui/shell/export/export_dialogs.h"

#include "ui/document/document.h"
#include "ui/document/lesson_giving.h"
#include "ui/export/frame_schedule.h"
#include "ui/export/size_limits.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/dialogs/random_shape_fields.h"
#include "ui/shell/export/export_form.h"
#include "ui/shell/look/widgets.h"

#include <algorithm>
#include <array>

namespace triptych::ui {

namespace {

using Reading = tl::expected<MaterialDraft, QString>;

/// Steps a second. The first leaves it to the range.
constexpr auto offeredSpeeds = std::to_array<std::optional<double>>({std::nullopt, 1, 2, 5, 10, 25, 50});

int secondsOf(const std::vector<TimedFrame>& frames) {
    int centiseconds = 0;
    for (const TimedFrame& frame : frames) {
        centiseconds += frame.centiseconds;
    }
    return qRound(centiseconds / 100.0);
}

} // namespace

ExportDialogs::ExportDialogs(const Document& document, const Theme& onScreen, QWidget* parent)
    : m_document(document),
      m_session(document.session()),
      m_onScreen(onScreen),
      m_caption(captionOnShow(document)),
      m_parent(parent) {}

MaterialDialog* ExportDialogs::picture() const {
    auto* form = new ExportForm;
    const auto format =
        form->addChoice("format", tr("Format"), tr("SVG stays sharp at any size"), {"PNG", "SVG"});
    const auto size = form->addSize(usualPictureSize, longestPictureSide);
    const auto theme = form->addScreenColours(m_onScreen);
    const auto caption = form->addCaption(m_caption, tr("The step's own sentence"));

    Snapshot snapshot = m_session.snapshot();
    snapshot.step = m_document.player().destination();
    const auto read = [=, scene = wholeView()] {
        return size().map([&](QSize pixels) {
            return MaterialDraft{Picture{snapshot,
                                         {pixels, theme(), caption(), preferredCodeLanguage()},
                                         format() == 0 ? Picture::Format::Png : Picture::Format::Svg,
                                         {},
                                         scene.beside,
                                         scene.isCard() ? std::optional(scene) : std::nullopt},
                                 tr("The view on show, at its present step.")};
        });
    };
    return new MaterialDialog(tr("Export a picture"), form, read, m_parent);
}

MaterialDialog* ExportDialogs::animation() const {
    QStringList speedNames;
    for (const std::optional<double> speed : offeredSpeeds) {
        speedNames << (speed ? tr("%n step(s) a second", nullptr, qRound(*speed)) : tr("To suit the range"));
    }
    auto* form = new ExportForm;
    const auto range = form->addRange(usualRange(qRound(fastestAnimationSpeed * mostAnimationSeconds)),
                                      m_document.player().length());
    const auto speed = form->addChoice(
        "speed", tr("Speed"), tr("The steps may take up to %n second(s)", nullptr, mostAnimationSeconds),
        speedNames);
    const auto size = form->addSize(usualAnimationSize, longestAnimationSide);
    const auto theme = form->addScreenColours(m_onScreen);
    const auto caption = form->addCaption({}, tr("Each step's own sentence"));

    const auto read = [=, snapshot = m_session.snapshot(), beside = wholeView().beside]() -> Reading {
        const auto steps = range();
        const auto pixels = size();
        if (!steps || !pixels) {
            return tl::unexpected(steps ? pixels.error() : steps.error());
        }
        const Animation animation{snapshot,
                                  {*pixels, theme(), caption(), preferredCodeLanguage()},
                                  *steps,
                                  offeredSpeeds.at(speed()),
                                  beside};
        return scheduleFrames(*steps, animation.speed).map([&](const std::vector<TimedFrame>& frames) {
            return MaterialDraft{animation, tr("A looping GIF of %n second(s).", nullptr, secondsOf(frames))};
        });
    };
    return new MaterialDialog(tr("Export an animation"), form, read, m_parent);
}

MaterialDialog* ExportDialogs::storyboard() const {
    const Narration& narration = m_document.leader().narration();
    auto* form = new ExportForm;
    const auto range = form->addRange(usualRange(mostStoryboardPictures - 1), narration.length());
    const auto often = form->addChoice("pictures", tr("Pictures"),
                                       tr("Chapters are the stretches between the marks on the scrubber"),
                                       {tr("One for each step"), tr("One for each chapter")});
    const auto theme = form->addPaperColours();
    const auto caption = form->addCaption(m_caption, tr("Stands under the title"));

    const auto read = [=, snapshot = m_session.snapshot(), beside = wholeView().beside,
                       chapterStarts = narration.chapterStarts()] {
        const auto pictures =
            often() == 0 ? Storyboard::Pictures::EachStep : Storyboard::Pictures::EachChapter;
        return range().and_then([&](StepRange steps) {
            return storyboardSteps(steps, pictures, chapterStarts)
                .map([&](const std::vector<StepNumber>& shown) {
                    return MaterialDraft{Storyboard{snapshot, steps, pictures, theme(), caption(),
                                                    preferredCodeLanguage(), beside},
                                         tr("An A4 PDF of %n picture(s), with captions.", nullptr,
                                            static_cast<int>(shown.size()))};
                });
        });
    };
    return new MaterialDialog(tr("Export a storyboard"), form, read, m_parent);
}

MaterialDialog* ExportDialogs::webPage() const {
    auto* form = new ExportForm;
    const auto part = m_document.lesson().empty()
                          ? [] { return 1; }
                          : form->addChoice("part", tr("Contents"), tr("Your notes are never included"),
                                            {tr("The whole lesson"), tr("The view on show")});
    const auto theme = form->addScreenColours(m_onScreen);
    const auto read = [=, lesson = m_document.lesson(), view = Lesson{wholeView()}] {
        return MaterialDraft{WebPage{part() == 0 ? lesson : view, theme(), preferredCodeLanguage()},
                             tr("One file that plays in any browser, on a phone too. It needs no network.")};
    };
    return new MaterialDialog(tr("Export a web page"), form, read, m_parent);
}

MaterialDialog* ExportDialogs::handout() const {
    auto* form = new ExportForm;
    const auto theme = form->addPaperColours();
    const auto read = [=, lesson = m_document.lesson()] {
        return MaterialDraft{
            Handout{lesson, theme(), preferredCodeLanguage()},
            tr("An A4 PDF of every scene, with room to answer the questions. Your notes are left out.")};
    };
    return new MaterialDialog(tr("Export a handout"), form, read, m_parent);
}

MaterialDialog* ExportDialogs::worksheet() const {
    const PuzzleKind* kind = &m_session.kind();
    auto* form = new ExportForm;
    const RandomShapeFields random(*form, *kind);
    QSpinBox* count = newSpinBox("puzzleCount", 1, mostWorksheetPuzzles, Worksheet().count);
    form->addRow(tr("Puzzles"), count, tr("How many different puzzles, up to %1").arg(mostWorksheetPuzzles));
    QSpinBox* variants = newSpinBox("variantCount", 1, mostWorksheetVariants, 1);
    form->addRow(tr("Variants"), variants,
                 tr("Sheets with different puzzles, one for each student, and one key for all"));
    const auto order = form->addChoice("order", tr("Order"), tr("Rising puzzles go from easy to hard"),
                                       {tr("All alike"), tr("Rising in difficulty")});
    const QList<QStringList> ownInputs{{}, {m_session.state().input()}, inputsOf(m_document.lesson(), *kind)};
    const QStringList sources{tr("Random puzzles"), tr("The board on show"), tr("The lesson's boards")};
    const auto own = form->addChoice("own", tr("Begin with"),
                                     tr("Your own boards come first, and random ones make up the number"),
                                     sources.mid(0, ownInputs.last().isEmpty() ? 2 : 3));
    const auto theme = form->addPaperColours();
    const auto read = [=] {
        return MaterialDraft{
            Worksheet{kind, random.shape(), random.seed(), count->value(), theme(), variants->value(),
                      order() == 1, ownInputs.at(own())},
            tr("An A4 PDF with the rules and the puzzles. The answer key starts on a page of its own.")};
    };
    return new MaterialDialog(tr("Export a worksheet"), form, read, m_parent);
}

LessonScene ExportDialogs::wholeView() const {
    if (const LessonScene* card = m_document.cardOnShow()) {
        return *card;
    }
    LessonScene scene{m_session.snapshot(), lastStep, {{{{}, m_caption}}}};
    scene.snapshot.step = 0;
    if (const Session* beside = m_document.beside()) {
        scene.beside = beside->snapshot();
    }
    return scene;
}

StepRange ExportDialogs::usualRange(StepNumber mostSteps) const {
    // With its start, that fills four pages of a storyboard.
    constexpr int stretch = 23;
    const StepNumber length = m_document.player().length();
    if (length <= mostSteps) {
        return {0, length};
    }
    const StepNumber first = std::min(m_document.leader().moment().step, length - stretch);
    return {first, first + stretch};
}

} // namespace triptych::ui
