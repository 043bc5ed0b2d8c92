#include "app/window/export_request.h"

#include "app/console/exit_code.h"
#include "ui/document/opening.h"
#include "ui/export/size_limits.h"
#include "ui/registry/registry.h"

#include <QCommandLineParser>

#include <algorithm>
#include <limits>

namespace triptych::app {

namespace {

using namespace ui;

[[noreturn]] void refuse(const QString& sentence) {
    throw Exit{.message = sentence};
}

template <typename Value>
Value orRefuse(const tl::expected<Value, QString>& result) {
    if (!result) {
        refuse(result.error());
    }
    return *result;
}

class ExportRequest {
    Q_DECLARE_TR_FUNCTIONS(ExportRequest)

public:
    explicit ExportRequest(const QCommandLineParser& parser) : m_parser(parser) {}

    [[nodiscard]] Material material() const;

private:
    [[nodiscard]] Picture picture(Picture::Format format) const;
    [[nodiscard]] Animation animation() const;
    [[nodiscard]] Storyboard storyboard() const;
    [[nodiscard]] Worksheet worksheet() const;

    /// An option that would change nothing is more likely a misunderstanding than a wish.
    void allowOnly(const QStringList& options, const QString& refusal) const;
    /// The scene of FILE that the options pick out, with what a lesson says of it.
    [[nodiscard]] LessonScene source() const;
    [[nodiscard]] StepRange range(const LessonScene& source) const;
    [[nodiscard]] Slide slide(const LessonScene& source, QSize usualSize, int longestSide) const;
    [[nodiscard]] Theme theme(const Theme& usual) const;
    [[nodiscard]] const PuzzleKind& worksheetKind() const;
    [[nodiscard]] RandomShape shape(const PuzzleKind& kind) const;

    [[nodiscard]] std::optional<StepNumber> step(const QString& option) const;
    /// The index of the option's value among `names`.
    [[nodiscard]] qsizetype oneOf(const QString& option, const QStringList& names) const;
    [[nodiscard]] static quint64 number(const QString& name, const QString& text, quint64 least,
                                        quint64 most);

    const QCommandLineParser& m_parser;
};

Material ExportRequest::material() const {
    if (!m_parser.isSet("export")) {
        refuse(tr("These options need --export OUT, the file to write."));
    }
    if (m_parser.positionalArguments().size() > 1) {
        refuse(tr("Only one FILE can be exported at a time."));
    }
    const QString path = m_parser.value("export");
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        return m_parser.isSet("worksheet") ? Material(worksheet()) : storyboard();
    }
    if (path.endsWith(".gif", Qt::CaseInsensitive)) {
        return animation();
    }
    if (const auto format = pictureFormatOf(path)) {
        return picture(*format);
    }
    refuse(tr("“%1” must end in .png, .svg, .gif or .pdf, which chooses what to export.").arg(path));
}

Picture ExportRequest::picture(Picture::Format format) const {
    allowOnly({"step", "size", "view", "caption", "scene"}, tr("--%1 does not apply to a picture."));
    const LessonScene from = source();
    return {from.scene, slide(from, usualPictureSize, longestPictureSide), format, step("step")};
}

Animation ExportRequest::animation() const {
    allowOnly({"step", "to", "size", "view", "caption", "scene", "speed"},
              tr("--%1 does not apply to an animation."));
    const LessonScene from = source();
    Animation animation{from.scene, slide(from, usualAnimationSize, longestAnimationSide), range(from)};
    if (m_parser.isSet("speed")) {
        // What is not a number reads as 0, and is refused with the speeds that are allowed.
        animation.speed = m_parser.value("speed").replace(u',', u'.').toDouble();
    }
    return animation;
}

Storyboard ExportRequest::storyboard() const {
    allowOnly({"step", "to", "size", "view", "caption", "scene", "chapters"},
              tr("--%1 does not apply to a storyboard."));
    const LessonScene from = source();
    // A script may give every format the same options, so a sound size is let through. The paper stays A4.
    const Slide look = slide(from, usualPictureSize, longestPictureSide);
    return {from.scene, range(from),
            m_parser.isSet("chapters") ? Storyboard::Pictures::EachChapter : Storyboard::Pictures::EachStep,
            theme(printTheme()), look.caption};
}

Worksheet ExportRequest::worksheet() const {
    allowOnly({"worksheet", "seed", "shape", "puzzle"}, tr("--%1 does not apply to a worksheet."));
    const PuzzleKind& kind = worksheetKind();
    Worksheet worksheet{.kind = &kind, .shape = shape(kind), .theme = theme(printTheme())};
    worksheet.count =
        static_cast<int>(number("--worksheet", m_parser.value("worksheet"), 1, mostWorksheetPuzzles));
    if (m_parser.isSet("seed")) {
        worksheet.seed = number("--seed", m_parser.value("seed"), 0, std::numeric_limits<quint64>::max());
    }
    return worksheet;
}

void ExportRequest::allowOnly(const QStringList& options, const QString& refusal) const {
    for (const QString& given : m_parser.optionNames()) {
        if (!options.contains(given) && !QStringList{"export", "theme", "lang"}.contains(given)) {
            refuse(refusal.arg(given));
        }
    }
}

LessonScene ExportRequest::source() const {
    if (m_parser.positionalArguments().isEmpty()) {
        refuse(tr("FILE is missing: name the puzzle or lesson to export."));
    }
    const QString path = m_parser.positionalArguments().first();
    const SavedWork work = orRefuse(workFromFile(path));
    LessonScene source = work.puzzles.empty() ? work.lesson.front() : LessonScene{work.firstScene()};
    if (m_parser.isSet("scene")) {
        if (work.lesson.empty()) {
            refuse(tr("“%1” holds no lesson, so it has no scenes to choose from.").arg(path));
        }
        source = work.lesson[number("--scene", m_parser.value("scene"), 1, work.lesson.size()) - 1];
    }
    if (m_parser.isSet("view")) {
        QStringList ids;
        for (const View& view : puzzleKind(source.scene.puzzle)->views()) {
            ids << view.id;
        }
        // The saved steps and the lesson's caption belong to the saved view.
        if (const QString id = ids[oneOf("view", ids)]; id != source.scene.view) {
            source = {source.scene};
            source.scene.view = id;
            source.scene.step = 0;
        }
    }
    return source;
}

StepRange ExportRequest::range(const LessonScene& source) const {
    const bool asInLesson = source.untilStep && !m_parser.isSet("step") && !m_parser.isSet("to");
    return asInLesson ? StepRange{source.scene.step, *source.untilStep}
                      : StepRange{step("step").value_or(0), step("to").value_or(lastStep)};
}

Slide ExportRequest::slide(const LessonScene& source, QSize usualSize, int longestSide) const {
    return {m_parser.isSet("size") ? orRefuse(readSize(m_parser.value("size"), longestSide)) : usualSize,
            theme(lightTheme()),
            m_parser.isSet("caption") ? m_parser.value("caption") : source.caption.text()};
}

Theme ExportRequest::theme(const Theme& usual) const {
    return m_parser.isSet("theme")
               ? QList{lightTheme(), darkTheme(), printTheme()}.at(oneOf("theme", {"light", "dark", "print"}))
               : usual;
}

const PuzzleKind& ExportRequest::worksheetKind() const {
    if (m_parser.isSet("puzzle") == !m_parser.positionalArguments().isEmpty()) {
        refuse(tr("Say which puzzle the worksheet is for, with either --puzzle or a FILE that holds one."));
    }
    if (!m_parser.isSet("puzzle")) {
        return *puzzleKind(source().scene.puzzle);
    }
    QStringList ids;
    for (const PuzzleKind* kind : puzzleKinds()) {
        ids << kind->id();
    }
    return *puzzleKinds()[oneOf("puzzle", ids)];
}

RandomShape ExportRequest::shape(const PuzzleKind& kind) const {
    const std::vector<RandomOption> options = kind.randomOptions();
    RandomShape shape;
    for (const RandomOption& option : options) {
        shape.insert(option.id, option.usual);
    }
    for (const QString& part : m_parser.values("shape").join(u',').split(u',', Qt::SkipEmptyParts)) {
        const auto option = std::ranges::find(options, part.section(u'=', 0, 0).trimmed(), &RandomOption::id);
        if (option == options.end()) {
            refuse(tr("--shape takes NAME=NUMBER, not “%1”. The names for this puzzle are: %2.")
                       .arg(part, shape.keys().join(", ")));
        }
        const bool isChoice = !option->choices.isEmpty();
        QStringList meanings;
        for (const QString& choice : option->choices) {
            meanings << QString("%1 = %2").arg(meanings.size()).arg(choice);
        }
        shape[option->id] =
            static_cast<int>(number(isChoice ? option->id + " (" + meanings.join("; ") + ")" : option->id,
                                    part.section(u'=', 1).trimmed(), isChoice ? 0 : option->minimum,
                                    isChoice ? option->choices.size() - 1 : option->maximum));
    }
    return shape;
}

std::optional<StepNumber> ExportRequest::step(const QString& option) const {
    if (!m_parser.isSet(option)) {
        return std::nullopt;
    }
    const QString text = m_parser.value(option);
    const std::optional<StepNumber> step = text == "last" ? lastStep : parseStepNumber(text.toStdString());
    if (!step) {
        refuse(tr("--%1 takes a step’s number, from 0, or the word last, not “%2”.").arg(option, text));
    }
    return step;
}

qsizetype ExportRequest::oneOf(const QString& option, const QStringList& names) const {
    const qsizetype index = names.indexOf(m_parser.value(option));
    if (index < 0) {
        refuse(tr("--%1 does not take “%2”. It takes one of: %3.")
                   .arg(option, m_parser.value(option), names.join(", ")));
    }
    return index;
}

quint64 ExportRequest::number(const QString& name, const QString& text, quint64 least, quint64 most) {
    const std::optional<StepNumber> value = parseStepNumber(text.toStdString());
    if (!value || *value < least || *value > most) {
        refuse(tr("%1 takes a whole number from %2 to %3, not “%4”.")
                   .arg(name, QString::number(least), QString::number(most), text));
    }
    return static_cast<quint64>(*value);
}

} // namespace

Material requestedMaterial(const QCommandLineParser& parser) {
    return ExportRequest(parser).material();
}

} // namespace triptych::app
