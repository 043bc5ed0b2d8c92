#include "app/cli/commands.h"
#include "app/console/console.h"
#include "ui/common/wording/tr.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdlib>

namespace triptych::app {
namespace {

using ui::Tr;

struct Command {
    QString name;
    QString summary;
    ExitCode (*run)(Arguments&);
};

std::vector<Command> allCommands() {
    return {
        {"solve", Tr::tr("Print the answer to a puzzle, as the task asks for it."), solve},
        {"analyse", Tr::tr("Say how many full covers a grid has, and how hard it is."), analyse},
        {"check", Tr::tr("Score an answer, and name its first fault."), check},
        {"generate", Tr::tr("Print a random puzzle. A seed always gives the same one."), generate},
        {"mark", Tr::tr("Score a class's answers or programs, as a table."), mark},
        {"program", Tr::tr("Print the whole program that the Why views teach."), program},
        {"test", Tr::tr("Find the smallest input on which a program fails."), test},
        {"make-tests", Tr::tr("Write a set of tests in Themis's folders."), makeTests},
    };
}

QString overview(const std::vector<Command>& commands) {
    QStringList lines{
        Tr::tr("Solves three olympiad puzzles: knights, links and hanoi."), {}, Tr::tr("Commands:")};
    for (const Command& command : commands) {
        lines += QStringLiteral("  ") + command.name.leftJustified(12) + command.summary;
    }
    return lines.join(u'\n');
}

/// Whether it may ask for help or for a language. One dash may start several short options.
bool mayNeedCatalogue(const QString& word) {
    return word.startsWith("--help") || word.startsWith("--lang") ||
           (word.size() > 1 && word[0] == u'-' && word[1] != u'-');
}

ExitCode dispatch(const QStringList& words) {
    for (const Command& command : allCommands()) {
        if (command.name == words.value(1) && std::ranges::none_of(words, mayNeedCatalogue)) {
            Arguments arguments(words.mid(1), command.name, {});
            arguments.deferLanguage();
            return command.run(arguments);
        }
    }
    chooseLanguage(words);
    const std::vector<Command> commands = allCommands();
    Arguments own(words, {}, overview(commands));
    own.addOperand("COMMAND", Tr::tr("One of the above. Each has its own --help."));
    own.stopAtFirstOperand();
    own.parse();

    // The command's name stands where a program's would.
    const QStringList commandWords = own.operands();
    const auto command = std::ranges::find(commands, commandWords.first(), &Command::name);
    if (command == commands.end()) {
        own.refuse(Tr::tr("There is no command “%1”.").arg(commandWords.first()));
    }
    Arguments arguments(commandWords, command->name, command->summary);
    return command->run(arguments);
}

} // namespace
} // namespace triptych::app

int main(int argc, char** argv) {
    triptych::app::handleSignals();
    // There is no event loop, so setting GLib up would only slow the start.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("triptych-cli");
    QCoreApplication::setApplicationVersion(TRIPTYCH_VERSION);
    const int code =
        triptych::app::runToExit([] { return triptych::app::dispatch(QCoreApplication::arguments()); });
#if defined(NDEBUG) && defined(Q_OS_UNIX)
    // All output is flushed, so unloading Qt's libraries would only delay the end. Debug builds still do it,
    // since the leak check runs then.
    std::_Exit(code);
#else
    return code;
#endif
}
