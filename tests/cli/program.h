#pragma once

#include <QProcess>

/// Runs the real triptych-cli, on a system whose language is English.
namespace triptych::tests {

struct Ended {
    /// -1 for a crash.
    int code = -1;
    QString out;
    QString err;
};

/// `line` is split at spaces and double quotes.
[[nodiscard]] Ended runCli(const QString& line, const QByteArray& input = {}, const QString& folder = {});

/// For pipes, redirections and terminals. `$CLI` is the program.
void startShell(QProcess& shell, const QString& script, const QString& folder = {});
[[nodiscard]] Ended runShell(const QString& script, const QByteArray& input = {}, const QString& folder = {});

} // namespace triptych::tests
