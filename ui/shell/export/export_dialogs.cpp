#include "ui/shell/export/export_dialogs.h"

#include "ui/document/session.h"
#include "ui/export/frame_schedule.h"
#include "ui/export/size_limits.h"
#include "ui/export/svg.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/export/export_fields.h"
#include "ui/shell/form_rows.h"
#include "ui/shell/random_shape_form.h"

#include <QFormLayout>
#include <QSpinBox>

#include <algorithm>
#include <array>

namespace triptych::ui {

namespace {

using Reading = tl::expected<Draft, QString>;

/// Steps a second. The first leaves it to the range.
constexpr auto offeredSpeeds = std::to_array<std::optional<double>>({std::nullopt, 1, 2, 5, 10, 25, 50});

QFormLayout& newForm() {
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    return *form;
}

int secondsOf(const std::vector<TimedFrame>& frames) {
    int centiseconds = 0;
    for (const TimedFrame& frame : frames) {
        centiseconds += frame.centiseconds;
    }
    return qRound(centiseconds / 100.0);
}

} // namespace

ExportDialogs::ExportDialogs(const Session& session, const Theme& onScreen, QString caption, QWidget* parent)
    : m_session(session), m_onScreen(onScreen), m_caption(std::move(caption)), m_parent(parent) {}

MaterialDialog* ExportDialogs::picture() const {
    QFormLayout& form = newForm();
    ExportFields fields(form);
    const auto format = canWriteSvg() ? fields.addChoice("format", tr("Format"),
                                                         tr("SVG stays sharp at any size"), {"PNG", "SVG"})
                                      : [] { return 0; };
    const auto size = fields.addSize(usualPictureSize, longestPictureSide);
    const auto theme = fields.addScreenColours(m_onScreen);
    const auto caption = fields.addCaption(m_caption, tr("The step's own sentence"));

    const auto read = [=, snapshot = m_session.snapshot()] {
        return size().map([&](QSize pixels) {
            return Draft{Picture{snapshot,
                                 {pixels, theme(), caption(), preferredCodeLanguage()},
                                 format() == 0 ? Picture::Format::Png : Picture::Format::Svg},
                         tr("The view on show, at its present step.")};
        });
    };
    return new MaterialDialog(tr("Export a picture"), form.parentWidget(), read, m_parent);
}

MaterialDialog* ExportDialogs::animation() const {
    QStringList speedNames;
    for (const std::optional<double> speed : offeredSpeeds) {
        speedNames << (speed ? tr("%n step(s) a second", nullptr, qRound(*speed)) : tr("To suit the range"));
    }
    QFormLayout& form = newForm();
    ExportFields fields(form);
    const auto range = fields.addRange(usualRange(qRound(fastestAnimationSpeed * mostAnimationSeconds)),
                                       m_session.narration().length());
    const auto speed = fields.addChoice(
        "speed", tr("Speed"), tr("The steps may take up to %n second(s)", nullptr, mostAnimationSeconds),
        speedNames);
    const auto size = fields.addSize(usualAnimationSize, longestAnimationSide);
    const auto theme = fields.addScreenColours(m_onScreen);
    const auto caption = fields.addCaption({}, tr("Each step's own sentence"));

    const auto read = [=, snapshot = m_session.snapshot()]() -> Reading {
        const auto steps = range();
        const auto pixels = size();
        if (!steps || !pixels) {
            return tl::unexpected(steps ? pixels.error() : steps.error());
        }
        const Animation animation{snapshot,
                                  {*pixels, theme(), caption(), preferredCodeLanguage()},
                                  *steps,
                                  offeredSpeeds.at(speed())};
        return scheduleFrames(*steps, animation.speed).map([&](const std::vector<TimedFrame>& frames) {
            return Draft{animation, tr("A looping GIF of %n second(s).", nullptr, secondsOf(frames))};
        });
    };
    return new MaterialDialog(tr("Export an animation"), form.parentWidget(), read, m_parent);
}

MaterialDialog* ExportDialogs::storyboard() const {
    const Narration& narration = m_session.narration();
    QFormLayout& form = newForm();
    ExportFields fields(form);
    const auto range = fields.addRange(usualRange(mostStoryboardPictures - 1), narration.length());
    const auto often = fields.addChoice("pictures", tr("Pictures"),
                                        tr("Chapters are the stretches between the marks on the scrubber"),
                                        {tr("One for each step"), tr("One for each chapter")});
    const auto theme = fields.addPaperColours();
    const auto caption = fields.addCaption(m_caption, tr("Stands under the title"));

    const auto read = [=, snapshot = m_session.snapshot(), chapterStarts = narration.chapterStarts()] {
        const auto pictures =
            often() == 0 ? Storyboard::Pictures::EachStep : Storyboard::Pictures::EachChapter;
        return range().and_then([&](StepRange steps) {
            return storyboardSteps(steps, pictures, chapterStarts)
                .map([&](const std::vector<StepNumber>& shown) {
                    return Draft{
                        Storyboard{snapshot, steps, pictures, theme(), caption(), preferredCodeLanguage()},
                        tr("An A4 PDF of %n picture(s), with captions.", nullptr,
                           static_cast<int>(shown.size()))};
                });
        });
    };
    return new MaterialDialog(tr("Export a storyboard"), form.parentWidget(), read, m_parent);
}

MaterialDialog* ExportDialogs::worksheet() const {
    const PuzzleKind* kind = &m_session.kind();
    auto* form = new RandomShapeForm(*kind);
    auto* count = new QSpinBox;
    count->setObjectName("puzzleCount");
    count->setRange(1, mostWorksheetPuzzles);
    count->setValue(Worksheet().count);
    addFormRow(form->rows(), tr("Puzzles"), count,
               tr("How many different puzzles, up to %1").arg(mostWorksheetPuzzles));
    const auto theme = ExportFields(form->rows()).addPaperColours();

    const auto read = [=] {
        return Draft{
            Worksheet{kind, form->shape(), form->seed(), count->value(), theme()},
            tr("An A4 PDF with the rules and the puzzles. The answer key starts on a page of its own.")};
    };
    return new MaterialDialog(tr("Export a worksheet"), form, read, m_parent);
}

StepRange ExportDialogs::usualRange(StepNumber mostSteps) const {
    // With its start, that fills four pages of a storyboard.
    constexpr int stretch = 23;
    const StepNumber length = m_session.narration().length();
    if (length <= mostSteps) {
        return {0, length};
    }
    const StepNumber first = std::min(m_session.moment().step, length - stretch);
    return {first, first + stretch};
}

} // namespace triptych::ui
