#include "tests/support/test_registry.h"
#include "tests/ui/links/links_session.h"
#include "tests/ui/program_run.h"

#include <QTest>

namespace triptych::tests {

/// The grid's Why views against the model program.
class LinksWhyTest : public QObject {
    Q_OBJECT

    static QStringList shown(const QString& input, const QString& view, const QStringList& markers) {
        const auto session = grid::opened({input}, view);
        QStringList run = runOfView(*session->view().code, session->narration().length());
        run.removeIf([&](const QString& line) { return !markers.contains(line.section(u':', 0, 0)); });
        return run;
    }

private slots:
    void theSearchShowsTheProgramsVariables_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QStringList>("endings");
        QTest::newRow("five colours") << grid::example("five-colours") << QStringList{"stranded", "full"};
        QTest::newRow("no cover") << "4\n....\n..B.\n.A..\nB.A.\n"
                                  << QStringList{"deadEnd", "stranded", "unreachable"};
    }

    void theSearchShowsTheProgramsVariables() {
        QFETCH(QString, input);
        QFETCH(QStringList, endings);
        const QStringList markers{"remember", "allJoined",   "full",     "askDeadEnd",     "deadEnd",
                                  "regions",  "askStranded", "stranded", "askUnreachable", "unreachable",
                                  "pick",     "extend",      "undo"};
        const QStringList run = shown(input, "search", markers);
        for (const QString& ending : endings) {
            QVERIFY(!run.filter(ending + u':').isEmpty());
        }
        QCOMPARE(run, runOfProgram("links", input, markers,
                                   {"p", "tip[p]", "cell", "exits", "k if marker == 'unreachable' else None",
                                    "score"}));
    }

    void readingShowsTheProgramsVariables() {
        const QString input = grid::example("greedy");
        const QStringList markers{"size", "store", "firstEnd", "secondEnd"};
        QCOMPARE(shown(input, "input", markers),
                 runOfProgram("links", input, markers, {"n", "cell", "p", "tip.get(p)"}));
    }

    void theOutputShowsTheProgramsVariables() {
        const QString input = grid::example("five-colours");
        QCOMPARE(shown(input, "numbers", {"print"}),
                 runOfProgram("links", input, {"print"}, {"cell", "answer[cell]"}));
    }

    void theExampleOfRouteThenFillShowsEveryKindOfStep() {
        const QString input = grid::example("route-then-fill");
        for (const char* marker : {"ripUp", "raise"}) {
            QVERIFY2(!shown(input, "route", {marker}).isEmpty(), marker);
        }
        for (const char* marker : {"stretch", "flip"}) {
            QVERIFY2(!shown(input, "fill", {marker}).isEmpty(), marker);
        }
        const auto session = grid::opened({input}, "fill");
        QCOMPARE(session->headlineAt(session->narration().length()).title, "No holes left");
    }

    void aHeadlineDescribesThePresentStep() {
        const auto session = grid::opened({grid::example("task")}, "watch");
        QCOMPARE(session->headlineAt(0).title, "3 pairs to join");
        QCOMPARE(session->headlineAt(0).detail, "At the end: a full cover, for 2 points.");
        QCOMPARE(session->headlineAt(12).title, "2 of 3 pairs joined");
        QCOMPARE(session->headlineAt(13).title, "Full cover: 2 points");
    }
};

TRIPTYCH_TEST(LinksWhyTest)

} // namespace triptych::tests

#include "links_why_test.moc"
