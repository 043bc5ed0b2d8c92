#include "ui/export/worksheet.h"

#include "ui/common/wording/tr.h"
#include "ui/document/session.h"
#include "ui/export/paper.h"
#include "ui/export/text_block.h"

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr double workingHeight = 3 * ruledLinePitch;
constexpr double answerHeight = 28;

struct Question {
    QString input;
    /// How to make it again in the window. It is empty for a board of the teacher's own.
    QString origin{};
    /// Null until it has been asked.
    StatePointer solved{};
};

/// Each question is generated, asked and answered, and each of these passes is a third of the progress.
constexpr std::size_t worksheetPasses = 3;

/// For the puzzle at that place on a sheet, from 0.
RandomShape shapeAt(const Worksheet& worksheet, int place) {
    constexpr int grades = 3;
    RandomShape shape = worksheet.shape;
    if (worksheet.rises) {
        const auto own = static_cast<int>(worksheet.ownInputs.size());
        shape["difficulty"] = 1 + grades * (place - own) / (worksheet.count - own);
    }
    return shape;
}

QString originOf(const Worksheet& worksheet, quint64 seed, const RandomShape& shape) {
    QString origin = Tr::tr("Seed %1").arg(seed);
    for (const RandomOption& option : worksheet.kind->description().randomOptions()) {
        if (worksheet.rises && option.id == "difficulty") {
            origin += " · " + option.choices.value(shape.value(option.id));
        }
    }
    return origin;
}

/// Sheet after sheet.
FileResult<std::vector<Question>> chooseQuestions(const Worksheet& worksheet, const Progress& progress) {
    if (worksheet.count < 1 || worksheet.count > mostWorksheetPuzzles) {
        return tl::unexpected(Tr::tr("A worksheet holds from 1 to %1 puzzles.").arg(mostWorksheetPuzzles));
    }
    if (worksheet.variants < 1 || worksheet.variants > mostWorksheetVariants) {
        return tl::unexpected(Tr::tr("A worksheet has from 1 to %1 variants.").arg(mostWorksheetVariants));
    }
    constexpr int mostRepeatsInARow = 200;
    const std::size_t total = worksheet.count * worksheet.variants;
    std::vector<Question> questions;
    int repeats = 0;
    quint64 nextSeed = worksheet.seed;
    while (questions.size() < total && progress.reach(questions.size(), worksheetPasses * total)) {
        const int place = static_cast<int>(questions.size()) % worksheet.count;
        if (place < worksheet.ownInputs.size()) {
            questions.push_back({worksheet.ownInputs[place]});
            continue;
        }
        const quint64 seed = nextSeed++;
        const RandomShape shape = shapeAt(worksheet, place);
        const auto input = worksheet.kind->description().randomInput(shape, seed, progress.stop);
        if (!input) {
            return tl::unexpected(input.error());
        }
        // Where a shape has few puzzles, different sheets may share some.
        const auto others = repeats < mostRepeatsInARow / 2 ? questions.begin() : questions.end() - place;
        if (std::ranges::find(others, questions.end(), *input, &Question::input) == questions.end()) {
            questions.push_back({*input, originOf(worksheet, seed, shape)});
            repeats = 0;
        } else if (++repeats == mostRepeatsInARow) {
            return tl::unexpected(Tr::tr(
                "Only %n different puzzle(s) of this shape turned up. Ask for fewer, or for larger ones.",
                nullptr, place));
        }
    }
    return questions;
}

QString questionName(const Worksheet& worksheet, int index) {
    return Tr::tr("Puzzle %1").arg(index % worksheet.count + 1);
}

QString withVariant(const QString& title, const Worksheet& worksheet, int index) {
    return worksheet.variants == 1
               ? title
               : Tr::tr("%1 · Variant %2").arg(title, QString::number(index / worksheet.count + 1));
}

void beginSheet(Paper& paper, const Worksheet& worksheet, int index) {
    if (index > 0) {
        paper.turnPage();
    }
    paper.writeHeading(withVariant(worksheet.kind->title(), worksheet, index));
    paper.writeNameAndClass();
    for (const QString& rule : worksheet.kind->statement().rules) {
        paper.writeParagraph(rule, 14);
    }
}

/// Draws the next numbered box, and returns the room inside it.
QRectF takeBox(Paper& paper, const QString& title, const Session& session) {
    constexpr double titleHeight = 20;
    constexpr double allTextHeight = 110;
    const QRectF cell = paper.takeCell(paper.cellFor(session.state().extent(), allTextHeight));
    const QRectF room = cell.adjusted(10, 9, -10, -9);
    drawLabel(paper.painter(), {room.topLeft(), QSizeF(room.width(), titleHeight)}, title, printed(13, true));
    return room.adjusted(0, titleHeight, 0, 0);
}

void drawQuestion(Paper& paper, const Worksheet& worksheet, int index, Question& question,
                  const std::stop_token& stop) {
    Session session(snapshotOf(*worksheet.kind, question.input, firstViewOf(*worksheet.kind, Mode::Try)));
    session.waitUntilIdle(stop);
    question.solved = session.snapshot().state;
    const QRectF room = takeBox(paper, questionName(worksheet, index), session);
    const QRectF given = room.adjusted(0, 0, 0, -workingHeight - answerHeight);
    const QRectF board =
        drawTextBlock(paper.painter(), given, Tr::tr("Input"), question.input, TextFlow::OneColumn);
    paper.drawView(board.adjusted(0, 0, 0, -4), worksheet.theme, session, session.moment().step);
    paper.drawRuledLines({given.bottomLeft(), QSizeF(room.width(), workingHeight)});
    paper.drawBlank(room, Tr::tr("Answer"));
}

void drawAnswer(Paper& paper, const Worksheet& worksheet, int index, const Question& question,
                const std::stop_token& stop) {
    Session session({worksheet.kind, question.solved, {}, lastStep});
    session.waitUntilIdle(stop);
    const QString name = withVariant(questionName(worksheet, index), worksheet, index);
    const QRectF room = takeBox(paper, name + " · " + session.state().result().title, session);
    const QRectF board = drawTextBlock(paper.painter(), room.adjusted(0, 0, 0, -12), Tr::tr("Output"),
                                       session.state().outputPreview(), TextFlow::Columns);
    paper.drawView(board.adjusted(0, 0, 0, -4), worksheet.theme, session, session.moment().step);
    drawLabel(paper.painter(), room, question.origin, {9, quietInk, Qt::AlignRight | Qt::AlignBottom});
}

} // namespace

QStringList inputsOf(const Lesson& lesson, const PuzzleKind& kind) {
    QStringList inputs;
    for (const LessonScene& scene : lesson) {
        if (scene.snapshot.kind == &kind) {
            inputs += scene.snapshot.state->input();
        }
    }
    inputs.removeDuplicates();
    return inputs;
}

FileResult<void> writeMaterial(const Worksheet& worksheet, QIODevice& file, const Progress& progress) {
    return chooseQuestions(worksheet, progress).map([&](std::vector<Question> questions) {
        const auto count = static_cast<int>(questions.size());
        Paper paper(
            file, Tr::tr("%1 · Worksheet %2").arg(worksheet.kind->title(), QString::number(worksheet.seed)));
        for (int index = 0; index < count && progress.reach(count + index, worksheetPasses * count);
             ++index) {
            if (index % worksheet.count == 0) {
                beginSheet(paper, worksheet, index);
            }
            drawQuestion(paper, worksheet, index, questions[index], progress.stop);
        }
        paper.turnPage();
        paper.writeHeading(Tr::tr("Answer key"));
        for (int index = 0; index < count && progress.reach(2 * count + index, worksheetPasses * count);
             ++index) {
            drawAnswer(paper, worksheet, index, questions[index], progress.stop);
        }
    });
}

} // namespace triptych::ui
