#include "ui/export/worksheet.h"

#include "ui/document/session.h"
#include "ui/export/paper.h"
#include "ui/export/text_block.h"

#include <QCoreApplication>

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

class WorksheetMaker {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::WorksheetMaker)

public:
    WorksheetMaker(const Worksheet& worksheet, const Progress& progress)
        : m_worksheet(worksheet), m_kind(*worksheet.kind), m_progress(progress) {}

    /// Succeeds early when it is cancelled.
    [[nodiscard]] tl::expected<void, QString> chooseQuestions();
    [[nodiscard]] bool write(QIODevice& file);

private:
    /// Each puzzle is generated, asked and answered.
    [[nodiscard]] bool advance() {
        return m_progress.reach(++m_done, std::size_t{3} * m_worksheet.count * m_worksheet.variants);
    }
    /// For the puzzle at that place on a sheet, from 0.
    [[nodiscard]] RandomShape shapeAt(int place) const;
    [[nodiscard]] QString originOf(quint64 seed, const RandomShape& shape) const;
    [[nodiscard]] QString withVariant(const QString& title, int index) const;
    void writeIntroduction(Paper& paper, int index) const;
    /// Draws the next numbered box, and returns the room inside it.
    [[nodiscard]] static QRectF takeBox(Paper& paper, const QString& title, const Session& session);
    void drawWithText(Paper& paper, QRectF room, const Session& session, const TextBlock& block) const;
    void drawQuestion(Paper& paper, int index, const Session& session) const;
    void drawAnswer(Paper& paper, int index, const Session& session) const;

    const Worksheet& m_worksheet;
    const PuzzleKind& m_kind;
    const Progress& m_progress;
    /// Sheet after sheet.
    std::vector<Question> m_questions;
    std::size_t m_done = 0;
};

tl::expected<void, QString> WorksheetMaker::chooseQuestions() {
    if (m_worksheet.count < 1 || m_worksheet.count > mostWorksheetPuzzles) {
        return tl::unexpected(tr("A worksheet holds from 1 to %1 puzzles.").arg(mostWorksheetPuzzles));
    }
    if (m_worksheet.variants < 1 || m_worksheet.variants > mostWorksheetVariants) {
        return tl::unexpected(tr("A worksheet has from 1 to %1 variants.").arg(mostWorksheetVariants));
    }
    constexpr int mostRepeatsInARow = 200;
    int repeats = 0;
    quint64 nextSeed = m_worksheet.seed;
    while (std::ssize(m_questions) < qsizetype{m_worksheet.count} * m_worksheet.variants) {
        const int place = static_cast<int>(m_questions.size()) % m_worksheet.count;
        if (place < m_worksheet.ownInputs.size()) {
            m_questions.push_back({m_worksheet.ownInputs[place]});
            std::ignore = advance();
            continue;
        }
        const quint64 seed = nextSeed++;
        const RandomShape shape = shapeAt(place);
        const auto input = m_kind.description().randomInput(shape, seed, m_progress.stop);
        if (m_progress.stop.stop_requested()) {
            break;
        }
        if (!input) {
            return tl::unexpected(input.error());
        }
        // Where a shape has few puzzles, different sheets may share some.
        const auto others = repeats < mostRepeatsInARow / 2 ? m_questions.begin() : m_questions.end() - place;
        if (std::ranges::find(others, m_questions.end(), *input, &Question::input) == m_questions.end()) {
            m_questions.push_back({*input, originOf(seed, shape)});
            repeats = 0;
            std::ignore = advance();
        } else if (++repeats == mostRepeatsInARow) {
            return tl::unexpected(
                tr("Only %n different puzzle(s) of this shape turned up. Ask for fewer, or for larger ones.",
                   nullptr, place));
        }
    }
    return {};
}

RandomShape WorksheetMaker::shapeAt(int place) const {
    constexpr int grades = 3;
    RandomShape shape = m_worksheet.shape;
    if (m_worksheet.rises) {
        const auto own = static_cast<int>(m_worksheet.ownInputs.size());
        shape["difficulty"] = 1 + grades * (place - own) / (m_worksheet.count - own);
    }
    return shape;
}

QString WorksheetMaker::originOf(quint64 seed, const RandomShape& shape) const {
    QString origin = tr("Seed %1").arg(seed);
    for (const RandomOption& option : m_kind.description().randomOptions()) {
        if (m_worksheet.rises && option.id == "difficulty") {
            origin += " · " + option.choices.value(shape.value(option.id));
        }
    }
    return origin;
}

QString WorksheetMaker::withVariant(const QString& title, int index) const {
    return m_worksheet.variants == 1
               ? title
               : tr("%1 · Variant %2").arg(title, QString::number(index / m_worksheet.count + 1));
}

bool WorksheetMaker::write(QIODevice& file) {
    Paper paper(file, tr("%1 · Worksheet %2").arg(m_kind.title(), QString::number(m_worksheet.seed)));
    for (int index = 0; index < std::ssize(m_questions); ++index) {
        if (index % m_worksheet.count == 0) {
            writeIntroduction(paper, index);
        }
        Session session(snapshotOf(m_kind, m_questions[index].input, firstViewOf(m_kind, Mode::Try)));
        session.waitUntilIdle(m_progress.stop);
        m_questions[index].solved = session.snapshot().state;
        drawQuestion(paper, index, session);
        if (!advance()) {
            return false;
        }
    }
    paper.turnPage();
    paper.writeHeading(tr("Answer key"));
    for (int index = 0; index < std::ssize(m_questions); ++index) {
        Session session({&m_kind, m_questions[index].solved, {}, lastStep});
        session.waitUntilIdle(m_progress.stop);
        drawAnswer(paper, index, session);
        if (!advance()) {
            return false;
        }
    }
    return !m_progress.stop.stop_requested();
}

void WorksheetMaker::writeIntroduction(Paper& paper, int index) const {
    if (index > 0) {
        paper.turnPage();
    }
    paper.writeHeading(withVariant(m_kind.title(), index));
    paper.writeNameAndClass();
    for (const QString& rule : m_kind.statement().rules) {
        paper.writeParagraph(rule, 14);
    }
}

QRectF WorksheetMaker::takeBox(Paper& paper, const QString& title, const Session& session) {
    constexpr double titleHeight = 20;
    constexpr double allTextHeight = 110;
    const QRectF cell = paper.takeCell(paper.cellFor(session.state().extent(), allTextHeight));
    const QRectF room = cell.adjusted(10, 9, -10, -9);
    drawLabel(paper.painter(), {room.topLeft(), QSizeF(room.width(), titleHeight)}, title, printed(13, true));
    return room.adjusted(0, titleHeight, 0, 0);
}

void WorksheetMaker::drawWithText(Paper& paper, QRectF room, const Session& session,
                                  const TextBlock& block) const {
    room.setHeight(room.height() - block.height());
    block.draw(paper.painter(), room.bottomLeft());
    paper.drawView(room.adjusted(0, 0, 0, -4), m_worksheet.theme, session, session.moment().step);
}

void WorksheetMaker::drawQuestion(Paper& paper, int index, const Session& session) const {
    const QRectF room = takeBox(paper, tr("Puzzle %1").arg(index % m_worksheet.count + 1), session);
    drawWithText(paper, room.adjusted(0, 0, 0, -workingHeight - answerHeight), session,
                 {tr("Input"), m_questions[index].input, room.width(), TextBlock::Flow::OneColumn});
    paper.drawRuledLines(
        {room.left(), room.bottom() - workingHeight - answerHeight, room.width(), workingHeight});
    paper.drawBlank(room, tr("Answer"));
}

void WorksheetMaker::drawAnswer(Paper& paper, int index, const Session& session) const {
    const QString name = withVariant(tr("Puzzle %1").arg(index % m_worksheet.count + 1), index);
    const QRectF room = takeBox(paper, name + " · " + session.state().result().title, session);
    drawWithText(paper, room.adjusted(0, 0, 0, -12), session,
                 {tr("Output"), session.state().outputPreview(), room.width(), TextBlock::Flow::Columns});
    drawLabel(paper.painter(), room, m_questions[index].origin,
              {9, quietInk, Qt::AlignRight | Qt::AlignBottom});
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

FileResult<SaveEnd> save(const Worksheet& worksheet, const QString& path, const Progress& progress) {
    WorksheetMaker maker(worksheet, progress);
    return maker.chooseQuestions().and_then(
        [&] { return saveStreamed(path, [&](QIODevice& file) { return maker.write(file); }); });
}

} // namespace triptych::ui
