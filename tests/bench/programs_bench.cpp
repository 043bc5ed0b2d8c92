#include "tests/bench/harness.h"
#include "tests/bench/process.h"
#include "ui/common/programs/listing.h"
#include "ui/common/running/compilers.h"
#include "ui/common/running/parallel.h"

#include <QProcess>
#include <QTemporaryDir>

#include <tuple>

namespace triptych::bench {
namespace {

constexpr int students = 40;

/// A made test set for the knights, and a class that has handed in the model program in C++.
class Homework {
public:
    Homework() {
        std::ignore = runProcess({.arguments = {"make-tests", "knights", task().toStdString()}});
        for (int student = 0; student < students; ++student) {
            QDir().mkpath(folderOf(student));
            QFile source(folderOf(student) + "/KNIGHTS.cpp");
            if (source.open(QIODevice::WriteOnly)) {
                source.write(ui::modelProgram("knights", ui::CodeLanguage::Cpp).toUtf8());
            }
        }
    }

    [[nodiscard]] QString task() const { return m_root.filePath("KNIGHTS"); }
    [[nodiscard]] QString contestants() const { return m_root.filePath("class"); }
    [[nodiscard]] QString folderOf(int student) const {
        return contestants() + u'/' + QString::number(student);
    }

private:
    QTemporaryDir m_root;
};

void runIn(const QString& folder, const QString& program, const QStringList& arguments,
           const QString& input) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(input);
    process.setStandardOutputFile(folder + "/output");
    process.start(program, arguments);
    process.waitForFinished(-1);
}

/// With the same compiler options and on as many cores, but with no sandbox, no limits and no checking.
void compileAndRunAlone(benchmark::State& state) {
    const Homework homework;
    const ui::Compiler& compiler = *ui::compilerFor("KNIGHTS.cpp");
    const QStringList tests = QDir(homework.task()).entryList({"Test*"});
    for ([[maybe_unused]] const auto round : state) {
        ui::forEachInParallel(students, [&](int student) {
            const QString folder = homework.folderOf(student);
            runIn(folder, ui::locateCompiler(compiler, {}).value(),
                  compiler.compileArguments + QStringList{"KNIGHTS.cpp"}, QProcess::nullDevice());
            for (const QString& test : tests) {
                runIn(folder, folder + u'/' + ui::compiledName(), {},
                      homework.task() + u'/' + test + "/KNIGHTS.INP");
            }
        });
    }
}

void markClass(benchmark::State& state) {
    const Homework homework;
    for ([[maybe_unused]] const auto round : state) {
        const Finished marked = runProcess({.arguments = {"mark", homework.task().toStdString(),
                                                          homework.contestants().toStdString(), "--run"},
                                            .patience = std::chrono::minutes(30)});
        if (QByteArray::fromStdString(marked.output).count(",20.000000,") != students) {
            state.SkipWithError("The model program did not get full marks.");
        }
    }
}

void describePrograms() {
    measure("programs/mark", markClass)->Iterations(1);
    measure("programs/mark/alone", compileAndRunAlone)->Iterations(1);
    expectFaster("programs: marking 40 students on 20 tests, against only compiling and running",
                 "programs/mark", "programs/mark/alone", 1 / 1.2);
}

} // namespace

TRIPTYCH_BENCH(describePrograms)

} // namespace triptych::bench
