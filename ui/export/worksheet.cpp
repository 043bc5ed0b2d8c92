#include "ui/export/worksheet.h"

#include "ui/document/session.h"
#include "ui/export/paper.h"
#include "ui/export/text_block.h"

#include <QCoreApplication>

#include <algorithm>

namespace triptych::ui {

namespace {

struct Question {
    quint64 seed = 0;
    QString input;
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
    [[nodiscard]] bool advance() { return m_progress.reach(++m_done, std::size_t{3} * m_worksheet.count); }

    void writeIntroduction(Paper& paper) const;
    /// Draws the next numbered box, and returns the room inside it.
    [[nodiscard]] QRectF takeBox(Paper& paper, const QString& title, const Session& session) const;
    void drawWithText(Paper& paper, QRectF room, const Session& session, const TextBlock& block) const;
    void drawQuestion(Paper& paper, int number, const Session& session) const;
    void drawAnswer(Paper& paper, int number, const Session& session) const;

    const Worksheet& m_worksheet;
    const PuzzleKind& m_kind;
    const Progress& m_progress;
    std::vector<Question> m_questions;
    std::size_t m_done = 0;
};

/// A word, and a line after it to write on.
void drawBlank(QPainter& painter, const QRectF& box, const QString& label) {
    Lettering lettering = printed(12);
    lettering.alignment = Qt::AlignLeft | Qt::AlignBottom;
    drawLabel(painter, box, label, lettering);
    painter.setPen(QPen(Qt::black, 0.6));
    painter.drawLine(box.bottomLeft() + QPointF(widthOf(label, lettering) + 6, -2),
                     box.bottomRight() - QPointF(0, 2));
}

tl::expected<void, QString> WorksheetMaker::chooseQuestions() {
    if (m_worksheet.count < 1 || m_worksheet.count > mostWorksheetPuzzles) {
        return tl::unexpected(tr("A worksheet holds from 1 to %1 puzzles.").arg(mostWorksheetPuzzles));
    }
    constexpr int mostRepeatsInARow = 200;
    int repeats = 0;
    for (quint64 seed = m_worksheet.seed; std::ssize(m_questions) < m_worksheet.count; ++seed) {
        const auto input = m_kind.description().randomInput(m_worksheet.shape, seed, m_progress.stop);
        if (m_progress.stop.stop_requested()) {
            break;
        }
        if (!input) {
            return tl::unexpected(input.error());
        }
        if (std::ranges::find(m_questions, *input, &Question::input) == m_questions.end()) {
            m_questions.push_back({seed, *input});
            repeats = 0;
            std::ignore = advance();
        } else if (++repeats == mostRepeatsInARow) {
            return tl::unexpected(
                tr("Only %n different puzzle(s) of this shape turned up. Ask for fewer, or for larger ones.",
                   nullptr, static_cast<int>(m_questions.size())));
        }
    }
    return {};
}

bool WorksheetMaker::write(QIODevice& file) {
    Paper paper(file, tr("%1 · Worksheet %2").arg(m_kind.title(), QString::number(m_worksheet.seed)));
    writeIntroduction(paper);

    const QString tryView = firstViewOf(m_kind, Mode::Try);
    std::vector<Snapshot> answers;
    for (const Question& question : m_questions) {
        Session session(snapshotOf(m_kind, question.input, tryView));
        session.waitUntilIdle(m_progress.stop);
        answers.push_back({&m_kind, session.snapshot().state, {}, lastStep});
        drawQuestion(paper, static_cast<int>(answers.size()), session);
        if (!advance()) {
            return false;
        }
    }

    paper.turnPage();
    paper.writeHeading(tr("Answer key"));
    int number = 0;
    for (const Snapshot& answer : answers) {
        Session session(answer);
        session.waitUntilIdle(m_progress.stop);
        drawAnswer(paper, ++number, session);
        if (!advance()) {
            return false;
        }
    }
    return !m_progress.stop.stop_requested();
}

void WorksheetMaker::writeIntroduction(Paper& paper) const {
    paper.writeHeading(m_kind.title());
    const QRectF line = paper.take(26);
    drawBlank(paper.painter(), line.adjusted(0, 0, -line.width() * 0.36, 0), tr("Name"));
    drawBlank(paper.painter(), line.adjusted(line.width() * 0.68, 0, 0, 0), tr("Date"));
    paper.take(14);
    for (const QString& rule : m_kind.statement().rules) {
        paper.writeParagraph(rule, 14);
    }
}

QRectF WorksheetMaker::takeBox(Paper& paper, const QString& title, const Session& session) const {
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

void WorksheetMaker::drawQuestion(Paper& paper, int number, const Session& session) const {
    const QRectF room = takeBox(paper, tr("Puzzle %1").arg(number), session);
    drawWithText(paper, room.adjusted(0, 0, 0, -28), session,
                 {tr("Input"), m_questions[number - 1].input, room.width(), TextBlock::Flow::OneColumn});
    drawBlank(paper.painter(), room, tr("Answer"));
}

void WorksheetMaker::drawAnswer(Paper& paper, int number, const Session& session) const {
    const QRectF room = takeBox(
        paper, tr("Puzzle %1 · %2").arg(QString::number(number), session.state().result().title), session);
    drawWithText(paper, room.adjusted(0, 0, 0, -12), session,
                 {tr("Output"), session.state().outputPreview(), room.width(), TextBlock::Flow::Columns});
    drawLabel(paper.painter(), room, tr("Seed %1").arg(m_questions[number - 1].seed),
              {9, quietInk, Qt::AlignRight | Qt::AlignBottom});
}

} // namespace

FileResult<SaveEnd> save(const Worksheet& worksheet, const QString& path, const Progress& progress) {
    WorksheetMaker maker(worksheet, progress);
    return maker.chooseQuestions().and_then(
        [&] { return saveStreamed(path, [&](QIODevice& file) { return maker.write(file); }); });
}

} // namespace triptych::ui
