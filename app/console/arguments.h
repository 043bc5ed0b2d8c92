#pragma once

#include "ui/common/puzzle/command.h"
#include "ui/common/wording/language.h"

#include <QCommandLineParser>

namespace triptych::app {

/// A command line, first declared and then parsed. Every misuse throws `Exit`, with the way to get help.
class Arguments final : public ui::OptionValues {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Arguments)

public:
    /// `words` starts with the program's name. `command` is empty for the program's own arguments.
    Arguments(QStringList words, QString command, const QString& description);

    /// An operand whose name is in square brackets may be left out.
    void addOperand(const QString& name, const QString& description);
    /// Without a `valueName` it is a switch.
    void addOption(const QString& name, const QString& valueName, const QString& description);
    /// Leaves whatever follows the first operand for a command to parse.
    void stopAtFirstOperand();
    /// In place of `chooseLanguage`, where no help is asked for. The help texts then need no catalogue.
    void deferLanguage() { m_defersLanguage = true; }

    /// Answers `--help` and `--version` by printing and throwing `Exit`.
    void parse();
    [[noreturn]] void refuse(const QString& sentence) const override;

    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }
    [[nodiscard]] QStringList optionsGiven() const { return m_parser.optionNames(); }
    [[nodiscard]] bool has(const QString& name) const override { return m_parser.isSet(name); }
    [[nodiscard]] QString text(const QString& name) const override { return m_parser.value(name); }
    /// Of an option that may be given more than once.
    [[nodiscard]] QStringList texts(const QString& name) const { return m_parser.values(name); }

private:
    void checkOperands() const;

    QStringList m_words;
    QString m_command;
    QCommandLineParser m_parser;
    QStringList m_operandNames;
    bool m_takesMoreOperands = false;
    bool m_defersLanguage = false;
};

/// Applies `--lang`, or else the usual language. It comes first, since help texts are translated when
/// declared.
void chooseLanguage(const QStringList& words, ui::Language usual = ui::systemLanguage());

} // namespace triptych::app
