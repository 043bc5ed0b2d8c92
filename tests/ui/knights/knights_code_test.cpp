#include "core/knights/format.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "tests/ui/program_run.h"
#include "ui/puzzles/knights/state.h"
#include "ui/puzzles/knights/views/views.h"

#include <QTest>

namespace triptych::tests {
namespace {

/// With B2 as the chosen square, and its job done.
ui::PuzzleView openedOn(ui::PuzzleView view, const QString& input) {
    const auto state = std::make_shared<ui::knights::KnightsState>(*knights::readPuzzle(input.toStdString()));
    state->settings.square = Cell{1, 1};
    if (const ui::Job job = view.model->setState(state)) {
        job({}, [](const ui::Delivery& delivery) { delivery(); });
    }
    return view;
}

// Python expressions for what the views show.
QString squareText(const QString& square) {
    return QStringLiteral("chr(65 + %1 % cols) + str(%1 // cols + 1)").arg(square);
}

QString movesText(const QString& moves) {
    return QStringLiteral("%1 if %1 < INF else '∞'").arg(moves);
}

/// Python keeps a loop's variable after the loop, where the other languages and the views do not.
QString onlyAt(const QString& markers, const QString& expression) {
    return QStringLiteral("(%2) if marker in '%1'.split() else None").arg(markers, expression);
}

/// The program's first call of a function, whose last line has `marker`.
QStringList firstCall(const QStringList& run, const QString& marker) {
    const auto last =
        std::ranges::find_if(run, [&](const QString& line) { return line.startsWith(marker + u':'); });
    return run.first(std::min(last - run.begin() + 1, run.size()));
}

} // namespace

class KnightsCodeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("input");
        QTest::newRow("the task's example") << task::knightsInput;
        QTest::newRow("a long walk") << "4 7\nG 1\nB 3 D 4 A 1\n";
        QTest::newRow("separate lanes") << "2 8\nE 2\nA 1 H 1\n";
        QTest::newRow("a knight that is stuck") << "3 3\nA 1\nB 2\n";
    }

    void theSearchShowsTheProgramsVariables() {
        QFETCH_GLOBAL(QString, input);
        const ui::PuzzleView view = openedOn(ui::knights::makeSearchView(), input);
        const QString jumping = "check label push";
        const QStringList run =
            runOfProgram("knights", input, {"start", "loop", "take", "check", "label", "push", "searched"},
                         {onlyAt("take " + jumping, squareText("s")), onlyAt("take " + jumping, "dist[s]"),
                          onlyAt(jumping, squareText("t")), onlyAt(jumping, movesText("dist[t]")),
                          u'[' + squareText("q") + " for q in queue]"});
        QCOMPARE(runOfView(*view.code, view.narration->length()), firstCall(run, "searched"));
    }

    void theLayersShowTheProgramsVariables() {
        QFETCH_GLOBAL(QString, input);
        const ui::PuzzleView view = openedOn(ui::knights::makeLayersView(), input);
        const QString jumping = "compare lower move";
        const QString withSquare = "mount store current " + jumping;
        const QStringList run = runOfProgram(
            "knights", input, {"clear", "mount", "store", "current", "compare", "lower", "move", "carried"},
            {onlyAt("current " + jumping, "cost"), onlyAt(withSquare, squareText("s")),
             onlyAt(withSquare, "walk[s]"), onlyAt(withSquare, "ride[s]"), onlyAt(jumping, squareText("t")),
             onlyAt(jumping, "ride[t]")});
        QCOMPARE(runOfView(*view.code, view.narration->length()), firstCall(run, "carried"));
    }

    void theSumShowsTheProgramsVariables() {
        QFETCH_GLOBAL(QString, input);
        const ui::PuzzleView view = openedOn(ui::knights::makeSumView(), input);
        const QString adding = "carry add lift";
        // The view shows a loop over the squares as one line, with the values after its last round.
        QStringList run;
        for (const QString& line : runOfProgram(
                 "knights", input, {"onFoot", "search", "carry", "add", "lift", "king", "best", "print"},
                 {onlyAt("search " + adding, squareText("knight")),
                  onlyAt("search " + adding, movesText("dist[cols + 1]")),
                  onlyAt(adding, movesText("ride[cols + 1]")), movesText("total[cols + 1]"),
                  "extra[cols + 1]", movesText("best")})) {
            if (!run.isEmpty() && run.last().section(u':', 0, 0) == line.section(u':', 0, 0)) {
                run.removeLast();
            }
            run += line;
        }
        QCOMPARE(runOfView(*view.code, view.narration->length()), run);
    }
};

TRIPTYCH_TEST(KnightsCodeTest)

} // namespace triptych::tests

#include "knights_code_test.moc"
