#include "tests/ui/program_run.h"

#include <QProcess>

#include <stdexcept>

namespace triptych::tests {

QStringList runOfProgram(const QString& puzzle, const QString& input, const QStringList& markers,
                         const QStringList& expressions) {
    const QString root = TRIPTYCH_SOURCE_DIR;
    QProcess python;
    python.start("python3",
                 QStringList{"-X", "utf8", root + "/tests/ui/trace_program.py",
                             root + "/resources/programs/" + puzzle + "/program.py", markers.join(u' ')} +
                     expressions);
    python.write(input.toUtf8());
    python.closeWriteChannel();
    if (!python.waitForFinished(-1) || python.exitStatus() != QProcess::NormalExit ||
        python.exitCode() != 0) {
        throw std::runtime_error("python3 failed: " + python.readAllStandardError().toStdString());
    }
    return QString::fromUtf8(python.readAllStandardOutput()).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
}

QStringList runOfView(const ui::CodeTrace& code, StepNumber lastStep) {
    QStringList run;
    for (StepNumber step = 0; step <= lastStep; ++step) {
        const QStringList lines = code.linesOf(step);
        for (int line = 0; line < lines.size(); ++line) {
            QStringList variables;
            for (const ui::Variable& variable : code.variablesAfter(step, line)) {
                QStringList texts;
                for (const ui::Variable::Value& value : variable.values) {
                    texts += value.text;
                }
                variables += texts.join(u' ');
            }
            run += lines[line] + ": " + variables.join(" | ");
        }
    }
    return run;
}

} // namespace triptych::tests
