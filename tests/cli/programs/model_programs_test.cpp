#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "ui/common/programs/listing.h"
#include "ui/common/testing/hunt.h"
#include "ui/puzzles/descriptions.h"

#include <QTest>

namespace triptych::tests {

class ModelProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void eachCompilesAndAgreesWithCore_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("language");
        for (const ui::PuzzleDescription* puzzle : ui::puzzleDescriptions()) {
            for (const QString language : {"cpp", "pascal", "python"}) {
                QTest::newRow(qPrintable(puzzle->id() + u'/' + language)) << puzzle->id() << language;
            }
        }
    }

    void eachCompilesAndAgreesWithCore() {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, language);
        if (!ui::platformConfines()) {
            QSKIP("The three compilers are only installed for the tests on Linux.");
        }
        const ui::CodeLanguage code = ui::codeLanguageFromId(language).value();
        ScratchFolder folder;
        const QString path =
            folder.write("model." + ui::codeFileSuffix(code), ui::modelProgram(puzzle, code).toUtf8());
        const auto program =
            ui::StudentProgram::build(path, {.isConfined = ui::checkConfinement().has_value()}, {});
        QVERIFY2(program.has_value(), qPrintable(program ? QString() : program.error().message));

        const ui::PuzzleDescription& description = *ui::puzzleDescription(puzzle);
        Random random(1);
        int runs = 0;
        for (const ui::InputFamily& family : description.testDesign().families) {
            const ui::TestBoard board =
                family.kind == ui::InputFamily::Kind::Usual ? family.make(random) : ui::TestBoard();
            if (!board.board.has_value()) {
                continue;
            }
            const ui::PreparedTest test({&description, board.board});
            // The grid program is only meant to cover small boards, and spends its whole time on others.
            if (puzzle == "links" && std::stoi(test.input) > 7) {
                continue;
            }
            const ui::TestResult result = program->run(test, {.time = std::chrono::seconds(60)}, {}, {});
            QVERIFY2(result.verdict == ui::TestVerdict::Right,
                     (test.input + result.reason.toStdString()).c_str());
            ++runs;
        }
        QVERIFY(runs >= 2);
    }
};

TRIPTYCH_TEST(ModelProgramsTest)

} // namespace triptych::tests

#include "model_programs_test.moc"
