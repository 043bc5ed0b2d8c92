#include "tests/cli/program.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace triptych::tests {
namespace {

QString cliPath() {
    return QCoreApplication::applicationDirPath() + "/triptych-cli";
}

void startIn(QProcess& process, const QString& folder, const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("LANGUAGE");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("SHELL", "/bin/sh");
    environment.insert("CLI", cliPath());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
}

Ended feedAndWait(QProcess& process, const QByteArray& input) {
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    // Unlike QString::fromUtf8, this keeps a byte-order mark.
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    return {ended ? process.exitCode() : -1, decode(process.readAllStandardOutput()),
            decode(process.readAllStandardError())};
}

} // namespace

Ended runCli(const QString& line, const QByteArray& input, const QString& folder) {
    QProcess process;
    startIn(process, folder, cliPath(), QProcess::splitCommand(line));
    return feedAndWait(process, input);
}

void startShell(QProcess& shell, const QString& script, const QString& folder) {
    startIn(shell, folder, "sh", {"-c", script});
}

Ended runShell(const QString& script, const QByteArray& input, const QString& folder) {
    QProcess shell;
    startShell(shell, script, folder);
    return feedAndWait(shell, input);
}

} // namespace triptych::tests
