#include "tests/support/test_registry.h"
#include "tests/ui/program_run.h"
#include "ui/document/session.h"

#include <QRegularExpression>
#include <QTest>

namespace triptych::tests {

/// The Why views against the real model program.
class HanoiProgramTest : public QObject {
    Q_OBJECT

    static QString markerOf(const QString& entry) { return entry.section(u':', 0, 0); }

    static QStringList markersOf(const QStringList& run) {
        QStringList markers;
        std::ranges::transform(run, std::back_inserter(markers), markerOf);
        return markers;
    }

    /// An entry of a view's run as a pattern for the program's. A dash claims no value, so it matches any.
    static QRegularExpression patternOf(QString entry) {
        entry.replace("∞", u'1' + QString(40, u'0')).replace(QRegularExpression("[SG]"), "4");
        entry.replace("true", "True").replace("false", "False").replace("|", "\\|").replace("–", "[^|]*");
        return QRegularExpression(QRegularExpression::anchoredPattern(entry.replace(u' ', " ?")));
    }

    static ui::Snapshot opened(const QString& input, const QString& view) {
        return ui::readSnapshot("hanoi", {input}, view).value();
    }

    static QStringList weighingVariables() {
        return {"n",
                "p, q",
                "[globals().get(name) for name in 'abc']",
                "direct.get((n, p, q))",
                "detour.get((n, p, q))",
                "weigh(n, p, q) if marker in ('weigh-base', 'weigh-stay', 'weigh-best') else None"};
    }

    static void addInputs() {
        QTest::addColumn<QString>("input");
        for (const char* input : {"1 3\nxnht", "12 1\nth", "31221 13213\nxhtnh"}) {
            QTest::newRow(qPrintable(QString(input).simplified())) << input;
        }
    }

    static QString unbroken(QString text) { return text.replace(u' ', QChar::Nbsp); }

private slots:
    void theRecursionRunsTheProgramsLinesWithItsVariables_data() { addInputs(); }
    void theRecursionRunsTheProgramsLinesWithItsVariables() {
        QFETCH(QString, input);
        const ui::Session session(opened(input, "recursion"));
        const ui::CodeTrace& code = *session.view().code;
        const bool towers = code.excerpt() == "towers";
        const QStringList run = runOfView(code, session.narration().length());

        // A return lights its caller's line again, and a choice stays lit after the rule that it asks for.
        QStringList shown;
        auto entry = run.begin();
        for (int step = 0; step <= session.narration().length(); ++step) {
            const QStringList lines(entry, entry + code.linesOf(step).size());
            entry += lines.size();
            if (lines.size() > 1 || step == 0 || !session.narration().stepLabel(step).startsWith("Return")) {
                shown += lines;
            }
            if (markerOf(lines.back()) == "tower-choose") {
                shown.swapItemsAt(shown.size() - 1, shown.size() - 2);
            }
        }
        QStringList markers = markersOf(shown);
        markers.removeDuplicates();
        QStringList ran =
            runOfProgram("hanoi", input, markers,
                         towers ? QStringList{"n", "a", "b", "6 - a - b if marker[:5] != 'tower' else c",
                                              "allowed(n, a, b)", "moves"}
                                : QStringList{"n", "p, q", "[globals().get(name) for name in 'abc']",
                                              "direct.get((n, p, q))", "detour.get((n, p, q))", "moves"});
        if (towers) {
            // The table is filled first, and asks for the rules too.
            ran.remove(1, markersOf(ran).indexOf("tower-start") - 1);
        }
        QCOMPARE(markersOf(shown), markersOf(ran));
        for (int index = 0; index < shown.size(); ++index) {
            QVERIFY2(patternOf(shown[index]).match(ran[index]).hasMatch(),
                     qPrintable(shown[index] + " is " + ran[index]));
        }
        QVERIFY(markers.contains(towers ? "tower-base" : "arrange-base"));
        QVERIFY(!shown.filter("-choose").first().contains("–"));
    }

    void theTableAndTheRoutesShowTheProgramsVariables_data() { addInputs(); }
    void theTableAndTheRoutesShowTheProgramsVariables() {
        QFETCH(QString, input);
        for (const QString view : {"table", "routes"}) {
            const ui::Session session(opened(input, view));
            const QStringList shown = runOfView(*session.view().code, session.narration().length());
            QStringList markers = markersOf(shown);
            markers.removeDuplicates();
            const QStringList ran = runOfProgram("hanoi", input, markers, weighingVariables());
            // The table skips some cells, and the routes also take theirs from the top down.
            qsizetype found = 0;
            for (const QString& entry : shown) {
                if (markerOf(entry).endsWith("start")) {
                    continue;
                }
                found = ran.indexOf(patternOf(entry), view == "table" ? found : 0);
                QVERIFY2(found >= 0, qPrintable(view + ": " + entry));
            }
            QVERIFY(shown.filter("weigh-best").filter("–").isEmpty());
            QVERIFY(markers.contains("weigh-best") && markers.contains("weigh-base"));
        }
    }

    void bothRoutesAreWeighedFromAScatteredPosition() {
        const ui::Session session(opened("12 11\nth", "routes"));
        QVERIFY(session.narration().sentence(1).endsWith("That is " + unbroken("2 + 1 + 2 = 5.")));
        QVERIFY(session.narration().sentence(2).endsWith("That is " + unbroken("0 + 1 + 1 + 1 + 1 = 4.")));
        QVERIFY(session.narration().sentence(3).contains("the detour is shorter: 4 moves"));
    }

    void aForbiddenRouteIsRefusedWithItsRule() {
        const ui::Session session(opened("1 3\nhnt", "routes"));
        QCOMPARE(session.narration().sentence(1),
                 "Disk 3 may not go straight to peg 3: a white disk moves only to a neighbouring peg.");
    }

    void pointingAtAVariableFindsItOnTheBoardOrInTheTable() {
        const ui::Canvas canvas{{0, 0, 600, 400}, {0, 0, 600, 400}, ui::lightTheme()};
        for (const char* id : {"recursion", "routes", "table"}) {
            const ui::Session session(opened("1 3\nhnt", id));
            const ui::PuzzleView& view = session.view();
            const auto variables =
                view.code->variablesAfter(1, static_cast<int>(view.code->linesOf(1).size()) - 1);
            QVERIFY2(view.painter->rectOf(variables.front().values.front().place.value(), canvas, {1}), id);
            if (const auto cell = variables.back().values.front().place) {
                QVERIFY2(view.figure->rectOf(*cell, canvas, {1}), id);
            }
        }
    }
};

TRIPTYCH_TEST(HanoiProgramTest)

} // namespace triptych::tests

#include "hanoi_program_test.moc"
