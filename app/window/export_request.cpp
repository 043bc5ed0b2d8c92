#include "app/window/export_request.h"

#include "app/console/console.h"
#include "app/console/exit_code.h"
#include "ui/common/files/reading.h"
#include "ui/common/wording/errors.h"
#include "ui/document/opening.h"
#include "ui/export/size_limits.h"
#include "ui/puzzles/registry.h"

#include <algorithm>
#include <limits>

namespace triptych::app {

namespace {

using namespace ui;

/// With `takesSeveral`, a text of several puzzles is read as a lesson of them.
SavedWork readWork(const QString& path, bool takesSeveral) {
    const QString name = path == u'-' ? standardInputName() : path;
    const std::string text = orExit(path == u'-' ? readStandardInput() : readFile(path));
    const FileResult<SavedWork> work =
        isSavedWorkPath(path) ? readSavedWork(text, name) : workFromText(text, name);
    SavedWork several;
    if (!work && takesSeveral) {
        for (const CollectedPuzzle& puzzle : collectionIn(text, name)) {
            several.lesson.push_back({orExit(puzzle.snapshot)});
        }
    }
    return several.lesson.empty() ? orExit(work) : several;
}

class ExportRequest {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::ExportRequest)

public:
    explicit ExportRequest(const Arguments& arguments) : m_arguments(arguments) {}

    [[nodiscard]] Material material() const;

private:
    [[nodiscard]] Picture picture(Picture::Format format) const;
    [[nodiscard]] Animation animation() const;
    [[nodiscard]] Storyboard storyboard() const;
    [[nodiscard]] WebPage webPage() const;
    [[nodiscard]] Handout handout() const;
    [[nodiscard]] Worksheet worksheet() const;

    [[noreturn]] void refuse(const QString& sentence) const { m_arguments.refuse(sentence); }
    /// An option that would change nothing is more likely a misunderstanding than a wish.
    void allowOnly(const QStringList& options, const QString& refusal) const;
    /// What FILE holds. It is read once, since it may be standard input.
    [[nodiscard]] const SavedWork& work() const;
    /// The scene of FILE that the options pick out, with what a lesson says of it.
    [[nodiscard]] LessonScene source() const;
    /// Likewise, where a scene of words or code would not do.
    [[nodiscard]] LessonScene boardSource() const;
    [[nodiscard]] CodeLanguage codeLanguage() const;
    [[nodiscard]] StepRange range(const LessonScene& source) const;
    [[nodiscard]] Slide slide(const LessonScene& source, QSize usualSize, int longestSide) const;
    [[nodiscard]] Theme theme(const Theme& usual) const;
    [[nodiscard]] const PuzzleKind& worksheetKind() const;
    [[nodiscard]] RandomShape shape(const PuzzleKind& kind) const;
    [[nodiscard]] int shapeValue(const RandomOption& option, const QString& text) const;

    [[nodiscard]] std::optional<StepNumber> step(const QString& option) const;
    /// The index of the option's value among `names`.
    [[nodiscard]] qsizetype oneOf(const QString& option, const QStringList& names) const;

    const Arguments& m_arguments;
    mutable std::optional<SavedWork> m_work;
};

Material ExportRequest::material() const {
    if (!m_arguments.has("export")) {
        refuse(tr("These options need --export OUT, the file to write."));
    }
    const QString path = m_arguments.text("export");
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        if (m_arguments.has("handout")) {
            return handout();
        }
        return m_arguments.has("worksheet") ? Material(worksheet()) : storyboard();
    }
    if (path.endsWith(".html", Qt::CaseInsensitive) || path.endsWith(".htm", Qt::CaseInsensitive)) {
        return webPage();
    }
    if (path.endsWith(".gif", Qt::CaseInsensitive)) {
        return animation();
    }
    if (const auto format = pictureFormatOf(path)) {
        return picture(*format);
    }
    refuse(tr("“%1” must end in .png, .svg, .gif, .pdf or .html, which chooses what to export.").arg(path));
}

Picture ExportRequest::picture(Picture::Format format) const {
    allowOnly({"step", "size", "view", "caption", "code", "scene"}, tr("--%1 does not apply to a picture."));
    const LessonScene from = source();
    return {from.snapshot, slide(from, usualPictureSize, longestPictureSide), format, step("step"),
            from.beside,   from.isCard() ? std::optional(from) : std::nullopt};
}

Animation ExportRequest::animation() const {
    allowOnly({"step", "to", "size", "view", "caption", "code", "scene", "speed"},
              tr("--%1 does not apply to an animation."));
    const LessonScene from = boardSource();
    Animation animation{
        from.snapshot, slide(from, usualAnimationSize, longestAnimationSide), range(from), {}, from.beside};
    if (m_arguments.has("speed")) {
        // What is not a number reads as 0, and is refused with the speeds that are allowed.
        animation.speed = m_arguments.text("speed").replace(u',', u'.').toDouble();
    }
    return animation;
}

Storyboard ExportRequest::storyboard() const {
    allowOnly({"step", "to", "size", "view", "caption", "code", "scene", "chapters"},
              tr("--%1 does not apply to a storyboard."));
    const LessonScene from = boardSource();
    // A script may give every format the same options, so a sound size is let through. The paper stays A4.
    const Slide look = slide(from, usualPictureSize, longestPictureSide);
    return {from.snapshot,
            range(from),
            m_arguments.has("chapters") ? Storyboard::Pictures::EachChapter : Storyboard::Pictures::EachStep,
            theme(printTheme()),
            look.caption,
            look.code,
            from.beside};
}

WebPage ExportRequest::webPage() const {
    allowOnly({"step", "to", "view", "caption", "code", "scene"}, tr("--%1 does not apply to a web page."));
    WebPage page{work().lesson, theme(lightTheme()), codeLanguage()};
    const QStringList ofOneScene{"step", "to", "view", "caption", "scene"};
    if (page.lesson.empty() ||
        std::ranges::any_of(ofOneScene, [this](const QString& name) { return m_arguments.has(name); })) {
        LessonScene scene = source();
        const StepRange steps = range(scene);
        scene.snapshot.step = steps.first;
        scene.untilStep = steps.last;
        if (m_arguments.has("caption")) {
            scene.caption = {{{{}, m_arguments.text("caption")}}};
        }
        page.lesson = {scene};
    }
    return page;
}

Handout ExportRequest::handout() const {
    allowOnly({"handout", "code"}, tr("--%1 does not apply to a handout."));
    if (work().lesson.empty()) {
        refuse(tr("“%1” holds no lesson, so it makes no handout.").arg(m_arguments.operands().first()));
    }
    return {work().lesson, theme(printTheme()), codeLanguage()};
}

Worksheet ExportRequest::worksheet() const {
    allowOnly({"worksheet", "seed", "shape", "puzzle", "rising", "variants", "own-boards"},
              tr("--%1 does not apply to a worksheet."));
    const PuzzleKind& kind = worksheetKind();
    Worksheet worksheet{.kind = &kind, .shape = shape(kind), .theme = theme(printTheme())};
    worksheet.count = static_cast<int>(*m_arguments.number("worksheet", 1, mostWorksheetPuzzles));
    worksheet.seed = static_cast<quint64>(
        m_arguments.number("seed", 0, std::numeric_limits<quint64>::max()).value_or(worksheet.seed));
    worksheet.variants = m_arguments.count("variants", 1, mostWorksheetVariants, 1);
    worksheet.rises = m_arguments.has("rising");
    if (m_arguments.has("own-boards")) {
        worksheet.ownInputs = work().lesson.empty() ? QStringList{work().firstSnapshot().state->input()}
                                                    : inputsOf(work().lesson, kind);
        if (worksheet.ownInputs.isEmpty()) {
            refuse(tr("The lesson has no boards to put on a worksheet."));
        }
    }
    return worksheet;
}

void ExportRequest::allowOnly(const QStringList& options, const QString& refusal) const {
    for (const QString& given : m_arguments.optionsGiven()) {
        if (!options.contains(given) && !QStringList{"export", "theme", "lang"}.contains(given)) {
            refuse(refusal.arg(given));
        }
    }
}

const SavedWork& ExportRequest::work() const {
    if (m_arguments.operands().isEmpty()) {
        refuse(tr("FILE is missing: name the puzzle or lesson to export."));
    }
    if (!m_work) {
        const QString path = m_arguments.operands().first();
        m_work = readWork(path, m_arguments.has("own-boards"));
        for (const QString& warning : m_work->warnings) {
            remark(located(path, {}, warning));
        }
    }
    return *m_work;
}

LessonScene ExportRequest::boardSource() const {
    LessonScene scene = source();
    if (scene.isCard()) {
        refuse(tr("That scene has no board, and so no steps. Export it as a picture or a web page."));
    }
    return scene;
}

LessonScene ExportRequest::source() const {
    const Lesson& lesson = work().lesson;
    LessonScene source{.snapshot = work().firstSnapshot(), .beside = work().beside};
    if (work().puzzles.empty()) {
        const auto board = std::ranges::find(lesson, false, &LessonScene::isCard);
        source = board == lesson.end() ? lesson.front() : *board;
    }
    if (m_arguments.has("scene")) {
        if (lesson.empty()) {
            refuse(tr("“%1” holds no lesson, so it has no scenes to choose from.")
                       .arg(m_arguments.operands().first()));
        }
        source = lesson[static_cast<std::size_t>(*m_arguments.number("scene", 1, lesson.size())) - 1];
    }
    if (m_arguments.has("view") && source.isCard()) {
        refuse(tr("That scene has no board, and so no views."));
    }
    if (m_arguments.has("view")) {
        QStringList ids;
        for (const ViewInfo& view : source.snapshot.kind->views()) {
            ids << view.id;
        }
        // The saved steps and the lesson's caption belong to the saved view.
        if (const QString id = ids[oneOf("view", ids)]; id != source.snapshot.view) {
            source = {source.snapshot};
            source.snapshot.view = id;
            source.snapshot.step = 0;
        }
    }
    return source;
}

StepRange ExportRequest::range(const LessonScene& source) const {
    const bool asInLesson = source.untilStep && !m_arguments.has("step") && !m_arguments.has("to");
    return asInLesson ? StepRange{source.snapshot.step, *source.untilStep}
                      : StepRange{step("step").value_or(0), step("to").value_or(lastStep)};
}

Slide ExportRequest::slide(const LessonScene& source, QSize usualSize, int longestSide) const {
    const auto size = m_arguments.has("size") ? readSize(m_arguments.text("size"), longestSide) : usualSize;
    if (!size) {
        refuse(size.error());
    }
    return {*size, theme(lightTheme()),
            m_arguments.has("caption") ? m_arguments.text("caption") : source.caption.text(), codeLanguage()};
}

CodeLanguage ExportRequest::codeLanguage() const {
    QStringList ids;
    std::ranges::transform(codeLanguages, std::back_inserter(ids), codeLanguageId);
    return codeLanguages.at(m_arguments.has("code") ? oneOf("code", ids) : 0);
}

Theme ExportRequest::theme(const Theme& usual) const {
    return m_arguments.has("theme")
               ? QList{lightTheme(), darkTheme(), printTheme()}.at(oneOf("theme", {"light", "dark", "print"}))
               : usual;
}

const PuzzleKind& ExportRequest::worksheetKind() const {
    if (m_arguments.has("puzzle") == !m_arguments.operands().isEmpty()) {
        refuse(tr("Say which puzzle the worksheet is for, with either --puzzle or a FILE that holds one."));
    }
    if (!m_arguments.has("puzzle")) {
        const bool isOfLesson = m_arguments.has("own-boards") && !work().lesson.empty();
        return *(isOfLesson ? firstSnapshotOf(work().lesson) : work().firstSnapshot()).kind;
    }
    QStringList ids;
    for (const PuzzleKind* kind : puzzleKinds()) {
        ids << kind->id();
    }
    return *puzzleKinds()[oneOf("puzzle", ids)];
}

RandomShape ExportRequest::shape(const PuzzleKind& kind) const {
    const std::vector<RandomOption> options = kind.description().randomOptions();
    RandomShape shape;
    for (const RandomOption& option : options) {
        shape.insert(option.id, option.usual);
    }
    for (const QString& part : m_arguments.texts("shape").join(u',').split(u',', Qt::SkipEmptyParts)) {
        const auto option = std::ranges::find(options, part.section(u'=', 0, 0).trimmed(), &RandomOption::id);
        if (option == options.end()) {
            refuse(tr("--shape takes NAME=NUMBER, not “%1”. The names for this puzzle are: %2.")
                       .arg(part, shape.keys().join(", ")));
        }
        shape[option->id] = shapeValue(*option, part.section(u'=', 1));
    }
    return shape;
}

std::optional<StepNumber> ExportRequest::step(const QString& option) const {
    if (!m_arguments.has(option)) {
        return std::nullopt;
    }
    const QString text = m_arguments.text(option);
    const std::optional<StepNumber> step = text == "last" ? lastStep : parseStepNumber(text.toStdString());
    if (!step) {
        refuse(tr("--%1 takes a step's number, from 0, or the word last, not “%2”.").arg(option, text));
    }
    return step;
}

qsizetype ExportRequest::oneOf(const QString& option, const QStringList& names) const {
    const qsizetype index = names.indexOf(m_arguments.text(option));
    if (index < 0) {
        refuse(tr("%1 does not take “%2”. It takes one of: %3.")
                   .arg("--" + option, m_arguments.text(option), names.join(", ")));
    }
    return index;
}

int ExportRequest::shapeValue(const RandomOption& option, const QString& text) const {
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (option.choices.isEmpty()) {
        if (!isNumber || value < option.minimum || value > option.maximum) {
            refuse(
                tr("%1 takes a whole number from %2 to %3, not “%4”.")
                    .arg(option.id, QString::number(option.minimum), QString::number(option.maximum), text));
        }
    } else if (!isNumber || value < 0 || value >= option.choices.size()) {
        QStringList meanings;
        for (const QString& choice : option.choices) {
            meanings << QString("%1 (%2)").arg(meanings.size()).arg(choice);
        }
        refuse(tr("%1 does not take “%2”. It takes one of: %3.").arg(option.id, text, meanings.join(", ")));
    }
    return value;
}

} // namespace

Material requestedMaterial(const Arguments& arguments) {
    return ExportRequest(arguments).material();
}

} // namespace triptych::app
