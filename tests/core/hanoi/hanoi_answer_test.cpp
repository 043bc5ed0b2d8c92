#include "core/common/error_code.h"
#include "core/hanoi/checker.h"
#include "core/hanoi/format.h"
#include "core/text/byte_stream.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace triptych::tests {
namespace {

/// The shortest list for two disks from 1 to 3. In `form`, {n} is the move's number, {d} its disk, {f} and
/// {t} its pegs, and {F} and {T} their letters.
QString listIn(const QString& form) {
    QString list;
    for (const QStringView move : {u"1112AB", u"2213AC", u"3123BC"}) {
        QString line = form;
        for (int at = 0; at < move.size(); ++at) {
            line.replace(QStringLiteral("{%1}").arg(QLatin1Char("ndftFT"[at])), move[at]);
        }
        list += line + u'\n';
    }
    return list;
}

hanoi::Review reviewOfList(const QString& list) {
    const std::string text = list.toStdString();
    ByteStream stream(text);
    return hanoi::Checker(hanoi::readPuzzle("2").value()).review(stream);
}

} // namespace

class HanoiAnswerTest : public QObject {
    Q_OBJECT

private slots:
    void movesAreReadAsProgramsPrintThem_data() {
        QTest::addColumn<QString>("form");
        for (const char* form :
             {"{n}. {f}-> {t}", "{f} {t}", "{F} -> {T}", "{F}{T}", "{n}: {F} => {T}", "{d}: {F} → {T}",
              "{n} {d} {f} {t}", "Move disk {d} from {F} to {T}", "Move disk #{d} from rod {f} to rod {t}.",
              "Move {d} from {F} to {T}", "Move {n}: {f} to {t}",
              "Step {n}: move a disk from peg {F} to peg {T}", "{n}) Move disc {d} to {T} from {F}",
              "Disk {d}: {F} --> {T}", "Chuyển đĩa {d} từ cọc {f} sang cọc {t}",
              "Chuyen 1 dia tu cot {F} sang cot {T}", "BƯỚC {n}: DI CHUYỂN ĐĨA SỐ {d} TỪ {F} ĐẾN {T}",
              "Chuye\u0302\u0309n đi\u0303a {d} tu\u031B\u0300 {F} qua {T}"}) {
            QTest::newRow(form) << QString(form);
        }
    }

    void movesAreReadAsProgramsPrintThem() {
        QFETCH(const QString, form);
        const QString list = listIn(form);
        for (const char* frame :
             {"%1", "3\n%1", "%1 3", "3\n%1Total: 3 step(s)", "Số bước: 3\n%1", "%1Tổng cộng 3 bước",
              "Bài 1\nB1\nNumber of disks: 2\n2 disks\nFrom A to C:\n%1Moves for 2 disks: 3"}) {
            QVERIFY2(reviewOfList(QString(frame).replace("%1", list)).score == 1.0, frame);
        }
    }

    void whateverIsGivenMustBeRight_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<int>("code");
        QTest::addColumn<int>("line");
        const auto row = [](const char* name, const QString& list, ErrorCode code, int line) {
            QTest::newRow(name) << list << static_cast<int>(code) << line;
        };
        using enum ErrorCode;
        const QString moves = listIn("{F}{T}");
        row("count first", "4\n" + moves, WrongTotal, 1);
        row("count last", moves + "2", WrongTotal, 4);
        row("total first", "Total moves: 4\n" + moves + "3", WrongTotal, 1);
        row("count alone", "3", WrongTotal, 1);
        row("disk", listIn("Move disk 1 from {F} to {T}"), WrongDisk, 2);
        row("number", listIn("Step {d}: {F} -> {T}"), MoveNumber, 3);
        row("neither", "1 A B\n1 A C\n1 B C", MoveNumber, 2);
        row("peg", "A -> B\nA -> D", BadPeg, 2);
        row("backward arrow", "A -> B\nC <- A", MoveExpected, 2);
        row("another language", "3\nПереместить 1 А Б", MoveExpected, 2);
        row("negation", "A -> B\nDo not move from A to C", MoveExpected, 2);
    }

    void whateverIsGivenMustBeRight() {
        QFETCH(const QString, list);
        const hanoi::Review review = reviewOfList(list);
        QCOMPARE(review.score, 0.0);
        QVERIFY(review.error);
        QTEST(static_cast<int>(review.error->code), "code");
        QTEST(review.place.line, "line");
    }

    void aLoneNumberIsTheClassicTask() {
        QCOMPARE(hanoi::writePuzzle(hanoi::readPuzzle("4\n").value()), "1 3\nhhhh\n");
        QCOMPARE(hanoi::readPuzzle("65").error().code, ErrorCode::TooManyDisks);
    }
};

TRIPTYCH_TEST(HanoiAnswerTest)

} // namespace triptych::tests

#include "hanoi_answer_test.moc"
