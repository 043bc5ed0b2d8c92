#include "core/links/format.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "tests/ui/window_driver.h"
#include "ui/puzzles/links/paint/board_painter.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QJsonArray>
#include <QMenu>
#include <QTest>

namespace triptych::tests {

/// The connection grid in the real window, by mouse and by keys.
class LinksWindowTest : public QObject {
    Q_OBJECT

    static constexpr const char* solved = "Full cover: 2 points";

    void open(const QString& input, const QString& view) { m_driver->open("links", input, view); }
    QString input() { return m_driver->session().state().input(); }

    QPointF at(Cell cell) {
        const GridSize size = links::readDraft(input().toStdString())->puzzle.size;
        return ui::links::layoutOf(size, m_driver->canvas()).centreOf(cell);
    }

    void drag(const links::Path& cells) {
        QList<QPointF> points;
        for (const Cell cell : cells) {
            points += at(cell);
        }
        m_driver->drag(points);
    }

    /// Arrows by their initials, "." for Enter and "x" for Delete.
    void keys(const QString& script) {
        const QMap<QChar, Qt::Key> meanings{{u'u', Qt::Key_Up},     {u'r', Qt::Key_Right},
                                            {u'd', Qt::Key_Down},   {u'l', Qt::Key_Left},
                                            {u'.', Qt::Key_Return}, {u'x', Qt::Key_Delete}};
        for (const QChar letter : script) {
            m_driver->key(meanings.value(letter));
        }
    }

    std::unique_ptr<WindowDriver> m_driver;

private slots:
    void init() { m_driver = std::make_unique<WindowDriver>(); }
    void cleanup() { m_driver.reset(); }

    void theTasksExampleIsPlayedToTheEndByMouse() {
        open(task::linksInput, "try");
        drag({{0, 0}, {0, 3}, {2, 3}, {2, 1}, {3, 1}, {3, 0}, {2, 0}});
        QCOMPARE(m_driver->readouts(), "Pairs: 1/3; Cover: 11/16; Score: 0.34375");
        drag({{1, 2}, {1, 0}});
        drag({{3, 2}, {3, 3}});
        QCOMPARE(m_driver->text("headline"), solved);
        QCOMPARE(m_driver->step(), 13);
        m_driver->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_driver->readouts(), "Pairs: 2/3; Cover: 14/16; Score: 0.875");
    }

    void theTasksExampleIsPlayedToTheEndByKeysAlone() {
        open(task::linksInput, "try");
        keys(".rrrddlldlu"
             "u.rr"
             "dd.r");
        QCOMPARE(m_driver->text("headline"), solved);
        keys("x");
        QCOMPARE(m_driver->readouts(), "Pairs: 2/3; Cover: 14/16; Score: 0.875");
    }

    void aStrokeAtAnEarlierStepStartsAVariation() {
        open(task::linksInput, "try");
        drag({{1, 2}, {1, 0}});
        m_driver->session().apply({.seekTo = 0});
        drag({{3, 2}, {3, 3}});
        QCOMPARE(m_driver->readouts(), "Pairs: 1/3; Cover: 2/16; Score: 0.0625");
        QCOMPARE(m_driver->session().state().saved().attempt["variations"].toArray().size(), 1);
    }

    void anIllegalStepNamesItsRule() {
        open(task::linksInput, "try");
        keys(".d");
        QCOMPARE(m_driver->text("sentence"), "A path never passes through another colour's end.");
    }

    void aHintBlamesTheFirstMistakeAndFinishingMendsIt() {
        open(task::linksInput, "try");
        drag({{0, 0}, {0, 1}, {2, 1}, {2, 0}});
        QCOMPARE(m_driver->text("headline"), "Cut off: G");
        m_driver->press("hint");
        QVERIFY(m_driver->text("sentence")
                    .startsWith("This drawing cannot be finished. Look at row 1, column 2."));
        m_driver->press("hint");
        QVERIFY(
            m_driver->text("sentence")
                .startsWith("The first mistake was at step 2. Suppose a path goes from (1, 2) to (2, 2)."));
        m_driver->press("finish");
        QCOMPARE(m_driver->text("headline"), solved);
    }

    void aHintSaysWhereThenWhyAndThenMoves() {
        open(task::linksInput, "try");
        m_driver->press("hint");
        QVERIFY(m_driver->text("sentence").startsWith("Look at row 1, column 1."));
        m_driver->press("hint");
        QVERIFY(m_driver->text("sentence").startsWith("R has only one way to go on from here."));
        QCOMPARE(m_driver->step(), 0);
        m_driver->press("hint");
        QCOMPARE(m_driver->text("sentence"), "A link is drawn from (1, 1) to (1, 2).");
    }

    void withoutAssistanceNoPairIsSaidToBeCutOff() {
        open(task::linksInput, "try");
        const auto unassisted = m_driver->session().state().clone();
        unassisted->assisted = false;
        m_driver->session().apply({unassisted});
        drag({{0, 0}, {0, 1}, {2, 1}, {2, 0}});
        QCOMPARE(m_driver->text("headline"), "Your turn");
    }

    void fragmentsAndCrossesAreDrawnJoinedAndSaved() {
        open(task::linksInput, "try");
        drag({{0, 2}, {0, 3}, {2, 3}});
        m_driver->click((at({2, 0}) * 0.55 + at({2, 1}) * 0.45));
        drag({{0, 0}, {0, 2}});
        QCOMPARE(m_driver->readouts(), "Pairs: 0/3; Cover: 6/16; Score: 0");
        const ui::SavedState saved = m_driver->session().state().saved();
        QCOMPARE(saved.attempt["strokes"].toArray(),
                 QJsonArray({"fragment 1 3 RDD", "cross 3 1 R", "1 1 RRRDD"}));
        QVERIFY(m_driver->session().kind().read(saved).value()->saved() == saved);
    }

    void aPathStopsAtAWall() {
        open("2\nRR\n..\nwall 1 1 right\n", "try");
        keys(".r");
        QCOMPARE(m_driver->text("sentence"), "A path never crosses a wall.");
        keys("dru");
        QCOMPARE(m_driver->text("headline"), solved);
    }

    void finishingKeepsWhatIsDrawnWhicheverCoverItLeadsTo() {
        for (const Cell first : {Cell{0, 1}, Cell{1, 0}}) {
            open("3\nA..\n...\n..A\n", "try");
            drag({{0, 0}, first});
            m_driver->press("finish");
            QCOMPARE(m_driver->text("headline"), solved);
            QCOMPARE(m_driver->step(), 8);
        }
    }

    void everyCellThatLeadsToAFullCoverIsARightPrediction() {
        for (const Cell first : {Cell{0, 1}, Cell{1, 0}}) {
            m_driver->session().setView("watch");
            open("3\nA..\n...\n..A\n", "next");
            m_driver->click(at(first));
            QVERIFY(m_driver->text("sentence").startsWith("Right!"));
            m_driver->click(at({1, 1}));
            QVERIFY(m_driver->text("sentence").startsWith("No full cover goes your way."));
            QCOMPARE(m_driver->readouts(), "Right guesses: 1; Wrong guesses: 1");
            // Round the corner there is only one way, so nothing is asked.
            QCOMPARE(m_driver->step(), 3);
        }
    }

    void theVoteOnAFullCoverIsJudgedOnlyOnceItIsCast() {
        open("2\nA.\n.A\n", "cover");
        QCOMPARE(m_driver->text("headline"), "Is there a full cover?");
        m_driver->press("yes");
        QVERIFY(m_driver->text("sentence").startsWith("Not so. There is no full cover."));
    }

    void clickingACellExplainsItsNumber() {
        open(task::linksInput, "numbers");
        m_driver->click(at({2, 3}));
        QCOMPARE(m_driver->text("sentence").simplified(),
                 "The cell at row 3, column 4 links up and left, so its number is 1 + 8 = 9.");
    }

    void pairsArePlacedMovedAndRemovedByMouse() {
        open("2\n..\n..\n", "edit");
        m_driver->click(at({0, 0}));
        QCOMPARE(m_driver->text("headline"), "R needs its other end");
        m_driver->click(at({1, 1}));
        QCOMPARE(m_driver->text("headline"), "No full cover exists");
        drag({{1, 1}, {0, 1}});
        QCOMPARE(m_driver->text("headline"), "Exactly one full cover");
        drag({{1, 0}, {1, 1}});
        QCOMPARE(input(), "2\nRR\nGG\n");
        m_driver->click(at({0, 1}), Qt::RightButton);
        QCOMPARE(input(), "2\n..\nGG\n");
        m_driver->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(input(), "2\nRR\nGG\n");
    }

    void pairsArePlacedMovedAndRemovedByKeys() {
        open("3\n...\n...\n...\n", "edit");
        keys(".r."
             ".dd.");
        QCOMPARE(input(), "3\nR..\n...\n.R.\n");
        m_driver->key(Qt::Key_Delete, Qt::ShiftModifier);
        QCOMPARE(input(), "3\nR..\n...\n...\n");
    }

    void aWallMakesABoardsCoverUniqueAndABlockedCellSpoilsIt() {
        open("3\nA..\n...\n..A\n", "edit");
        QCOMPARE(m_driver->text("headline"), "Several full covers");
        m_driver->find<QComboBox>("piece").setCurrentIndex(1);
        emit m_driver->find<QComboBox>("piece").activated(1);
        m_driver->click(at({0, 0}) * 0.6 + at({0, 1}) * 0.4);
        QCOMPARE(m_driver->text("headline"), "Exactly one full cover");
        m_driver->find<QComboBox>("piece").setCurrentIndex(2);
        emit m_driver->find<QComboBox>("piece").activated(2);
        m_driver->click(at({1, 1}));
        QCOMPARE(input(), "3\nA..\n.#.\n..A\nwall 1 1 right\n");
        QCOMPARE(m_driver->text("headline"), "No full cover exists");
    }

    void aPruningRuleIsSwitchedOffInThePanel() {
        open("5\nR.RG.\nB..YG\n.Y...\n.O.B.\n....O\n", "search");
        const StepNumber pruned = m_driver->session().narration().length();
        m_driver->press("strandedPairs");
        QVERIFY(m_driver->session().narration().length() > pruned);
    }

    void aBoardOnWhichPruningSavesNothingSaysSo() {
        open("2\nRR\nBB\n", "search");
        QVERIFY(m_driver->text("detail").startsWith("The rules save nothing here."));
        open("5\nR.RG.\nB..YG\n.Y...\n.O.B.\n....O\n", "search");
        QVERIFY(!m_driver->text("detail").contains("save nothing"));
    }

    void theBoardIsCopiedAsAPuzzLinkAddress() {
        open("2\nRR\nBB\n", "watch");
        for (QMenu* menu : m_driver->window().findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
            emit menu->aboutToShow();
        }
        m_driver->trigger("copyPuzzLink");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("?numlin/2/2/1122"));
    }
};

TRIPTYCH_TEST(LinksWindowTest)

} // namespace triptych::tests

#include "links_window_test.moc"
