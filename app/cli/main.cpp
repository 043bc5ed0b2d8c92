#include "app/cli/commands.h"
#include "app/console/console.h"

#include <QCoreApplication>

#include <algorithm>

namespace triptych::app {
namespace {

struct Program {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Program)
};

struct Command {
    QString name;
    QString summary;
    ExitCode (*run)(Arguments&);
};

std::vector<Command> allCommands() {
    return {
        {"solve", Program::tr("Print the answer to a puzzle, as the task asks for it."), solve},
        {"analyse", Program::tr("Say how many full covers a grid has, and how hard it is."), analyse},
        {"check", Program::tr("Score an answer, and name its first fault."), check},
        {"generate", Program::tr("Print a random puzzle. A seed always gives the same one."), generate},
        {"mark", Program::tr("Score a class's answers, as a CSV table."), mark},
    };
}

QString overview(const std::vector<Command>& commands) {
    QStringList lines{Program::tr("Solves three olympiad puzzles: knights, links and hanoi."),
                      {},
                      Program::tr("Commands:")};
    for (const Command& command : commands) {
        lines += QStringLiteral("  ") + command.name.leftJustified(10) + command.summary;
    }
    return lines.join(u'\n');
}

ExitCode dispatch(const QStringList& words) {
    chooseLanguage(words);
    const std::vector<Command> commands = allCommands();
    Arguments own(words, {}, overview(commands));
    own.addOperand("COMMAND", Program::tr("One of the above. Each has its own --help."));
    own.stopAtFirstOperand();
    own.parse();

    // The command's name stands where a program's would.
    const QStringList commandWords = own.operands();
    const auto command = std::ranges::find(commands, commandWords.first(), &Command::name);
    if (command == commands.end()) {
        own.refuse(Program::tr("There is no command “%1”. Choose solve, check, generate or mark.")
                       .arg(commandWords.first()));
    }
    Arguments arguments(commandWords, command->name, command->summary);
    return command->run(arguments);
}

} // namespace
} // namespace triptych::app

int main(int argc, char** argv) {
    triptych::app::handleSignals();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("triptych-cli");
    QCoreApplication::setApplicationVersion(TRIPTYCH_VERSION);
    return triptych::app::runToExit([] { return triptych::app::dispatch(QCoreApplication::arguments()); });
}
