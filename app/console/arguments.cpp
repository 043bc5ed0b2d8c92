#include "app/console/arguments.h"

#include "app/console/console.h"
#include "app/console/exit_code.h"
#include "ui/common/files/puzzle_file.h"

namespace triptych::app {
namespace {

QString puzzleName(PuzzleId id) {
    return QString::fromStdString(std::string(nameOf(id)));
}

QString puzzleNames(const QList<PuzzleId>& ids) {
    QStringList names;
    for (const PuzzleId id : ids) {
        names += puzzleName(id);
    }
    return names.join(QStringLiteral(", "));
}

} // namespace

Arguments::Arguments(QStringList words, QString command, const QString& description)
    : m_words(std::move(words)), m_command(std::move(command)) {
    m_parser.setApplicationDescription(description);
}

void Arguments::addOperand(const QString& name, const QString& description) {
    m_parser.addPositionalArgument(QString(name).remove(u'[').remove(u']'), description, name);
    m_operandNames += name;
}

void Arguments::addOption(const QString& name, const QString& valueName, const QString& description) {
    m_parser.addOption({name, description, valueName});
}

void Arguments::addOption(const QString& name, const QString& valueName, const QString& description,
                          const QList<PuzzleId>& puzzles) {
    addOption(name, valueName, QStringLiteral("%1: %2").arg(puzzleNames(puzzles), description));
    m_puzzlesOfOption.insert(name, puzzles);
}

void Arguments::addPuzzleOption() {
    addOption("puzzle", "NAME", tr("knights, links or hanoi. By default it is told from the text."));
}

void Arguments::stopAtFirstOperand() {
    m_parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    m_takesMoreOperands = true;
}

void Arguments::parse() {
    addOption("lang", "en|vi", tr("The language of messages. By default it is the system's."));
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    m_parser.addOption({{"v", "version"}, tr("Show the version.")});
    if (!m_parser.parse(m_words)) {
        refuse(m_parser.errorText());
    }
    if (has("lang") && !ui::languageFromCode(text("lang"))) {
        refuse(tr("--lang takes en or vi, not “%1”.").arg(text("lang")));
    }
    if (has("help")) {
        // Qt's first line would show the program's whole path, and put the options before the command.
        const QStringList syntax =
            QStringList{QCoreApplication::applicationName(), m_command} + m_operandNames;
        printLine(tr("Usage: %1 [options]").arg(syntax.join(u' ').simplified()) + u'\n' +
                  m_parser.helpText().section(u'\n', 1).trimmed().prepend(u'\n'));
        throw Exit{ExitCode::Success};
    }
    if (has("version")) {
        printLine(QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion());
        throw Exit{ExitCode::Success};
    }
    checkOperands();
}

void Arguments::checkOperands() const {
    const QStringList given = operands();
    if (given.size() > m_operandNames.size() && !m_takesMoreOperands) {
        refuse(tr("“%1” is one argument too many.").arg(given[m_operandNames.size()]));
    }
    if (given.size() < m_operandNames.size() && !m_operandNames[given.size()].startsWith(u'[')) {
        refuse(tr("%1 is missing.").arg(m_operandNames[given.size()]));
    }
}

void Arguments::refuseOptionsOfOtherPuzzles(PuzzleId puzzle) const {
    for (const auto& [name, puzzles] : m_puzzlesOfOption.asKeyValueRange()) {
        if (has(name) && !puzzles.contains(puzzle)) {
            refuse(tr("--%1 is for %2, but this puzzle is %3.")
                       .arg(name, puzzleNames(puzzles), puzzleName(puzzle)));
        }
    }
}

void Arguments::refuse(const QString& sentence) const {
    const QString invocation = (QCoreApplication::applicationName() + u' ' + m_command).trimmed();
    throw Exit{
        .message =
            QStringLiteral("%1: %2\n%3").arg(invocation, sentence, tr("See “%1 --help”.").arg(invocation))};
}

std::optional<StepNumber> Arguments::number(const QString& name, StepNumber least, StepNumber most) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const auto value = parseStepNumber(text(name).toStdString());
    if (!value || *value < least || *value > most) {
        const QString from = QString::fromStdString(toDecimal(least));
        const QString to = QString::fromStdString(toDecimal(most));
        refuse(
            most == absl::Int128Max()
                ? tr("--%1 takes a whole number from %2 up, of at most 38 digits, not “%3”.")
                      .arg(name, from, text(name))
                : tr("--%1 takes a whole number from %2 to %3, not “%4”.").arg(name, from, to, text(name)));
    }
    return value;
}

PuzzleId Arguments::puzzleNamed(const QString& name) const {
    const auto id = puzzleIdFromName(name.toLower().toStdString());
    if (!id) {
        refuse(tr("There is no puzzle “%1”. Choose knights, links or hanoi.").arg(name));
    }
    return *id;
}

AnyPuzzle Arguments::readPuzzle(const QString& path) const {
    const auto id = has("puzzle") ? std::optional(puzzleNamed(text("puzzle"))) : std::nullopt;
    auto puzzle = path == u'-' ? ui::readPuzzleFromStandardInput(id) : ui::readPuzzleFile(path, id);
    if (!puzzle) {
        throw Exit{.message = puzzle.error()};
    }
    return std::move(*puzzle);
}

void chooseLanguage(const QStringList& words, ui::Language usual) {
    QCommandLineParser parser;
    parser.addOption({"lang", {}, "code"});
    // The other options are unknown here; `Arguments::parse` judges them.
    parser.parse(words);
    ui::setLanguage(ui::languageFromCode(parser.value("lang")).value_or(usual));
}

} // namespace triptych::app
