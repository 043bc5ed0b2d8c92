#pragma once

#include "core/catalog/catalog.h"
#include "core/common/step_number.h"
#include "ui/common/wording/language.h"

#include <QCommandLineParser>
#include <QMap>

namespace triptych::app {

/// A command line, first declared and then parsed. Every misuse throws `Exit`, with the way to get help.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Arguments)

public:
    /// `words` starts with the program's name. `command` is empty for the program's own arguments.
    Arguments(QStringList words, QString command, const QString& description);

    /// An operand whose name is in square brackets may be left out.
    void addOperand(const QString& name, const QString& description);
    /// Without a `valueName` it is a switch.
    void addOption(const QString& name, const QString& valueName, const QString& description);
    /// An option that makes sense for some puzzles only.
    void addOption(const QString& name, const QString& valueName, const QString& description,
                   const QList<PuzzleId>& puzzles);
    void addPuzzleOption();
    /// Leaves whatever follows the first operand for a command to parse.
    void stopAtFirstOperand();

    /// Answers `--help` and `--version` by printing and throwing `Exit`.
    void parse();
    void refuseOptionsOfOtherPuzzles(PuzzleId puzzle) const;
    [[noreturn]] void refuse(const QString& sentence) const;

    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }
    [[nodiscard]] QStringList optionsGiven() const { return m_parser.optionNames(); }
    [[nodiscard]] bool has(const QString& name) const { return m_parser.isSet(name); }
    [[nodiscard]] QString text(const QString& name) const { return m_parser.value(name); }
    /// Of an option that may be given more than once.
    [[nodiscard]] QStringList texts(const QString& name) const { return m_parser.values(name); }
    [[nodiscard]] std::optional<StepNumber> number(const QString& name, StepNumber least,
                                                   StepNumber most = absl::Int128Max()) const;
    [[nodiscard]] PuzzleId puzzleNamed(const QString& name) const;
    /// Reads the file, or standard input for "-", as the puzzle that `--puzzle` names, if it names one.
    [[nodiscard]] AnyPuzzle readPuzzle(const QString& path) const;

private:
    void checkOperands() const;

    QStringList m_words;
    QString m_command;
    QCommandLineParser m_parser;
    QStringList m_operandNames;
    bool m_takesMoreOperands = false;
    QMap<QString, QList<PuzzleId>> m_puzzlesOfOption;
};

/// Applies `--lang`, or else the usual language. It comes first, since help texts are translated when
/// declared.
void chooseLanguage(const QStringList& words, ui::Language usual = ui::systemLanguage());

} // namespace triptych::app
