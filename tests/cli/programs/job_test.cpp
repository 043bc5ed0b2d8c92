#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "ui/common/files/reading.h"
#include "ui/common/running/compiler_search.h"
#include "ui/common/running/compilers.h"
#include "ui/common/running/job_windows.h"
#include "ui/common/running/work_folder.h"

#include <QScopeGuard>
#include <QTest>

#include <thread>

namespace triptych::tests {

/// What running_test.cpp tries on Linux, under a Windows job object.
class JobTest : public QObject {
    Q_OBJECT

    using enum ui::ProcessEnd::Kind;

    [[nodiscard]] ui::ProcessEnd run(const QStringList& arguments, int milliseconds = 10'000,
                                     const std::stop_token& stop = {}) {
        const ui::WorkFolder folder;
        const ui::Launch launch{
            .program = QCoreApplication::applicationDirPath() + "/misbehaving.exe",
            .arguments = arguments,
            .limits = {std::chrono::milliseconds(milliseconds), 64 * ui::megabyte, ui::megabyte}};
        const ui::ProcessEnd end = folder.run(launch, "7", stop).value();
        m_output = ui::startOfFile(folder.outputFile(), 100);
        m_lastFolder = folder.path();
        return end;
    }

    QByteArray m_output;
    QString m_lastFolder;

private slots:
    void cleanup() { QVERIFY(!QFileInfo::exists(m_lastFolder)); }

    void argumentsAndInputArriveUnchanged() {
        const ui::ProcessEnd end = run({"echo", "a b", "", "c\\\"d", "e\\"});
        QVERIFY(end.kind == Exited && end.code == 0);
        QCOMPARE(m_output, "[a b][][c\\\"d][e\\]7");
    }

    void crashesAreToldFromExitCodes() {
        const ui::ProcessEnd failed = run({});
        QVERIFY(failed.kind == Exited && failed.code == -1);
        const ui::ProcessEnd touched = run({"touch"});
        QVERIFY(touched.kind == Crashed && touched.crash == ui::ProcessEnd::Crash::BadAccess);
        QVERIFY(run({"divide"}).crash == ui::ProcessEnd::Crash::Arithmetic);
    }

    void eachLimitEndsIt() {
        QVERIFY(run({"loop"}, 200).kind == OutOfTime);
        QVERIFY(run({"sleep"}, 200).kind == Idle);
        QVERIFY(run({"flood"}).kind == TooMuchOutput);
        QVERIFY(run({"hold-twice"}).kind == OutOfMemory);
    }

    void stopEndsIt() {
        std::stop_source stop;
        const std::jthread later([&stop] {
            QTest::qSleep(300);
            stop.request_stop();
        });
        QVERIFY(run({"sleep"}, 10'000, stop.get_token()).kind == Stopped);
    }

    void nothingThatAProgramStartsOutlivesIt() {
        QVERIFY(run({"leave"}).kind == Exited);
        const DWORD id = m_output.trimmed().toUInt();
        QVERIFY(id != 0);
        const ui::OwnedHandle child(OpenProcess(SYNCHRONIZE, FALSE, id));
        QVERIFY(!child || WaitForSingleObject(child.get(), 1000) == WAIT_OBJECT_0);
    }

    void theStoresStandInForPythonIsPassedOver() {
        ScratchFolder folder;
        folder.write("WindowsApps/python.exe", "");
        const QString real = folder.write("bin/python.exe", "");
        const QScopeGuard restore([usual = qgetenv("PATH")] { qputenv("PATH", usual); });
        qputenv("PATH", (folder.filePath("WindowsApps/") + u';' + folder.filePath("bin")).toLocal8Bit());
        QCOMPARE(ui::searchForCompiler("python"), real);
    }

    void onlyAnOldGccIsToldWhichStandardToFollow() {
        ScratchFolder folder;
        const auto argumentsFor = [&folder](const QString& version) {
            folder.write(version + "/lib/gcc/mingw32/" + version + "/libgcc.a", "");
            return ui::compileArgumentsOf(*ui::compilerFor("a.cpp"),
                                          folder.write(version + "/bin/g++.exe", ""));
        };
        QVERIFY(argumentsFor("4.9.2").contains("-std=gnu++1y"));
        QVERIFY(argumentsFor("14.2.0").filter("-std=").isEmpty());
    }

    void compilersAreGivenPlainNames() { QCOMPARE(ui::nameForCompiler("Lớp/Bài Đễ №.cpp"), "Bai De _.cpp"); }
};

TRIPTYCH_TEST(JobTest)

} // namespace triptych::tests

#include "job_test.moc"
