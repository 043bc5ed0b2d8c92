#include "tests/bench/process.h"

#include <QProcess>

#include <algorithm>
#include <array>
#include <limits>

namespace triptych::bench {

Command commandFrom(const std::string& line) {
    QStringList words = QProcess::splitCommand(QString::fromStdString(line));
    Command command{.program = words.isEmpty() ? std::string() : words.takeFirst().toStdString()};
    for (const QString& word : std::as_const(words)) {
        command.arguments.push_back(word.toStdString());
    }
    return command;
}

Finished runProcess(const Command& command) {
    QStringList arguments;
    for (const std::string& argument : command.arguments) {
        arguments += QString::fromStdString(argument);
    }
    QProcess process;
    if (!command.keepOutput) {
        process.setStandardOutputFile(QProcess::nullDevice());
    }
    const auto began = std::chrono::steady_clock::now();
    process.start(QString::fromStdString(command.program), arguments);
    process.write(command.input.data(), static_cast<qint64>(command.input.size()));
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(static_cast<int>(command.patience.count()));

    Finished finished{.time = std::chrono::steady_clock::now() - began};
    if (!ended) {
        process.kill();
        process.waitForFinished();
    } else if (process.exitStatus() == QProcess::NormalExit) {
        finished.exitCode = process.exitCode();
    }
    finished.output = process.readAllStandardOutput().toStdString();
    finished.errors = process.readAllStandardError().toStdString();
    return finished;
}

std::optional<Duel> timeInTurn(const Command& first, const Command& second, int rounds) {
    std::array<std::vector<std::chrono::duration<double>>, 2> times;
    for (int run = 0; run < 2 * rounds; ++run) {
        const Finished finished = runProcess(run % 2 == 0 ? first : second);
        if (finished.exitCode != 0) {
            return std::nullopt;
        }
        times[run % 2].push_back(finished.time);
    }
    std::ranges::for_each(times, std::ranges::sort);
    return Duel{times[0][rounds / 2], times[1][rounds / 2]};
}

// The system would charge a direct child with this large process's own memory.
double peakMegabytes(Command command) {
    command.arguments.insert(command.arguments.begin(), {"--format=\n%M", command.program});
    command.program = "time";
    command.keepOutput = false;
    const Finished finished = runProcess(command);
    bool isNumber = false;
    const double kilobytes =
        QString::fromStdString(finished.errors).trimmed().section(u'\n', -1).toDouble(&isNumber);
    // GNU time keeps the codes from 125 up for a program that did not run, or was killed.
    const bool ran = finished.exitCode && *finished.exitCode < 125;
    return ran && isNumber ? kilobytes / 1024 : std::numeric_limits<double>::infinity();
}

} // namespace triptych::bench
