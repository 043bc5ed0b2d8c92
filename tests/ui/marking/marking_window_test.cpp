#include "tests/support/scratch_folder.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "ui/common/wording/language.h"
#include "ui/shell/marking/marking_window.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QTextDocumentFragment>
#include <QThreadPool>

namespace triptych::tests {

class MarkingWindowTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    [[nodiscard]] Widget* child(const QString& name) const {
        return m_window->findChild<Widget*>(name);
    }
    [[nodiscard]] QTableView* table() const { return child<QTableView>("marks"); }
    [[nodiscard]] QString label(const QString& name) const { return child<QLabel>(name)->text(); }
    [[nodiscard]] QString cell(int row, int column, int role = Qt::DisplayRole) const {
        return table()->model()->index(row, column).data(role).toString();
    }

    void startMarking(const QString& answers = "class") const {
        child<QLineEdit>("testsFolder")->setText(m_folder.filePath("tests"));
        child<QLineEdit>("answersFolder")->setText(m_folder.filePath(answers));
        QTest::keyClick(child<QLineEdit>("answersFolder"), Qt::Key_Return);
    }

    void markClass() const {
        startMarking();
        QTRY_COMPARE(label("status"), "Marked 2 students on 2 tests.");
    }

    ScratchFolder m_folder;
    std::unique_ptr<ui::MarkingWindow> m_window;

private slots:
    void initTestCase() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_folder.write("tests/grid.inp", task::linksInput);
        m_folder.write("tests/king.inp", task::knightsInput);
        m_folder.write("class/An &amp; Ba/grid.out", task::linksPartial);
        m_folder.write("class/Chi/GRID.OUT", task::linksFull);
        m_folder.write("class/Chi/king.out", "10");
    }

    void init() {
        m_window = std::make_unique<ui::MarkingWindow>();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void cleanup() {
        m_window.reset();
        QThreadPool::globalInstance()->waitForDone();
        ui::setLanguage(ui::Language::English);
    }

    void showsTotalsScoresAndReasons() const {
        QVERIFY(!child<QPushButton>("mark")->isEnabled());
        markClass();
        QCOMPARE(QStringList({cell(0, 0), cell(0, 1), cell(0, 2)}), QStringList({"1.31", "1.31", "–"}));
        QCOMPARE(QStringList({cell(1, 0), cell(1, 1), cell(1, 2)}), QStringList({"3.00", "2", "1"}));
        QTest::keyClick(table(), Qt::Key_Right);
        QCOMPARE(label("reason"),
                 "An &amp; Ba, king: 0 out of 1. There is no answer: neither king.out nor king.txt.");
    }

    void enterReplaysAnAnswerThatExists() const {
        markClass();
        QByteArrayList replays;
        connect(m_window.get(), &ui::MarkingWindow::replayRequested,
                [&replays](const ui::AnyPuzzle& puzzle, const ui::StudentAnswer& answer) {
                    replays << QByteArray::fromStdString(puzzle.input()) << answer.bytes;
                });
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Return, Qt::Key_Down, Qt::Key_Left, Qt::Key_Return}) {
            QTest::keyClick(table(), key);
        }
        QCOMPARE(replays, QByteArrayList({task::linksInput, task::linksFull}));
    }

    void programsRunOnlyOnTheirButtonAndAFailureCanBeShrunk() {
        if (!ui::platformConfines() || !ui::checkConfinement()) {
            QSKIP("Without a sandbox, the window would stop to ask.");
        }
        m_folder.write("coders/Vu An/knights.py", "print(10)");
        m_folder.write("coders/Le Binh/knights.py", "print(11)");
        child<QCheckBox>("runPrograms")->setChecked(true);
        startMarking("coders");
        QCOMPARE(child<QPushButton>("mark")->text(), "Run and &mark");
        child<QPushButton>("mark")->click();
        QTRY_COMPARE_WITH_TIMEOUT(table()->model()->rowCount(), 2, 60'000);
        QVERIFY2(cell(0, 2).startsWith("Right\n0.") && cell(1, 2).startsWith("Wrong answer\n"),
                 qPrintable(cell(0, 2)));
        table()->setCurrentIndex(table()->model()->index(1, 2));
        QString shrunk;
        connect(m_window.get(), &ui::MarkingWindow::shrinkRequested,
                [&shrunk](const QString& path) { shrunk = path; });
        child<QPushButton>("shrink")->click();
        QCOMPARE(shrunk, m_folder.filePath("coders/Le Binh/knights.py"));
    }

    void namesNeverBecomeMarkup() const {
        markClass();
        QCOMPARE(child<QLabel>("reason")->textFormat(), Qt::PlainText);
        QCOMPARE(child<QLabel>("status")->textFormat(), Qt::PlainText);
        const QString tooltip = cell(0, 1, Qt::ToolTipRole);
        QVERIFY(QTextDocumentFragment::fromHtml(tooltip).toPlainText().simplified().startsWith(
            "An &amp; Ba, grid"));
    }

    void aWrongFolderIsExplainedAndTheScoresStay() const {
        markClass();
        startMarking("nowhere");
        QTRY_VERIFY(label("status").startsWith("There is no folder"));
        QCOMPARE(cell(1, 0), "3.00");
    }

    void aCancelledRunIsNeverShown() const {
        startMarking();
        QCOMPARE(child<QPushButton>("mark")->text(), "&Cancel");
        QTest::mouseClick(child<QPushButton>("mark"), Qt::LeftButton);
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(label("status"), "Marking was cancelled.");
        QCOMPARE(table()->model()->rowCount(), 0);
        markClass();
    }

    void savesTheTable() const {
        markClass();
        QTest::mouseClick(child<QPushButton>("save"), Qt::LeftButton);
        auto* dialog = m_window->findChild<QFileDialog*>();
        QVERIFY(dialog);
        static_cast<QDialog*>(dialog)->accept();
        QVERIFY(m_folder.read("class/scores.xlsx").startsWith("PK"));
    }

    void reasonsFollowTheLanguage() const {
        markClass();
        QTest::keyClick(table(), Qt::Key_Right);
        ui::setLanguage(ui::Language::Vietnamese);
        QTRY_COMPARE(m_window->windowTitle(), "Chấm bài");
        QTRY_VERIFY(label("reason").contains("Không có bài làm"));
    }

    void everyControlIsNamedAndExplained() const {
        markClass();
        for (const QWidget* widget : m_window->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (!widget->inherits("QLabel")) {
                QVERIFY2(!widget->toolTip().isEmpty() && !widget->accessibleName().isEmpty(),
                         widget->metaObject()->className());
            }
        }
    }
};

TRIPTYCH_TEST(MarkingWindowTest)

} // namespace triptych::tests

#include "marking_window_test.moc"
