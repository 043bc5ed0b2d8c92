#include "app/console/arguments.h"

#include "app/console/console.h"
#include "app/console/exit_code.h"

namespace triptych::app {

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

void Arguments::stopAtFirstOperand() {
    m_parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    m_takesMoreOperands = true;
}

void Arguments::parse() {
    addOption("lang", "en|vi", tr("The language of messages. By default it is the system's."));
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    m_parser.addOption({{"v", "version"}, tr("Show the version.")});
    if (m_defersLanguage) {
        ui::useSystemLanguageOnDemand();
    }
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

void Arguments::refuse(const QString& sentence) const {
    const QString invocation = (QCoreApplication::applicationName() + u' ' + m_command).trimmed();
    throw Exit{
        .message =
            QStringLiteral("%1: %2\n%3").arg(invocation, sentence, tr("See “%1 --help”.").arg(invocation))};
}

void chooseLanguage(const QStringList& words, ui::Language usual) {
    QCommandLineParser parser;
    parser.addOption({"lang", {}, "code"});
    // The other options are unknown here; `Arguments::parse` judges them.
    parser.parse(words);
    ui::setLanguage(ui::languageFromCode(parser.value("lang")).value_or(usual));
}

} // namespace triptych::app
