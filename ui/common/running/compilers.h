#pragma once

#include "ui/common/files/file_result.h"

#include <QMap>
#include <QStringList>

#include <span>

namespace triptych::ui {

/// How the programs of one language are compiled and run.
struct Compiler {
    /// The command's usual name, such as "g++".
    QString name;
    QString language;
    /// Of source files, in lower case.
    QStringList suffixes;
    /// What to install on Debian or Ubuntu, and what on Windows.
    QString package;
    QString windowsPackage;
    /// They are followed by the source file, and make the executable `compiledName()`.
    QStringList compileArguments;
    /// For an interpreter: what runs the source file. Compiling then only checks the syntax.
    QStringList runArguments{};
};

/// Where the user says that each compiler is, by its `name`.
using CompilerPaths = QMap<QString, QString>;

[[nodiscard]] std::span<const Compiler> compilers();
/// Null if the name does not end as a source file's does.
[[nodiscard]] const Compiler* compilerFor(const QString& sourcePath);
[[nodiscard]] QString compiledName();
/// What to call the copy of a program's file. Most compilers for Windows cannot open a Vietnamese name.
[[nodiscard]] QString nameForCompiler(const QString& path);
/// Whether it is a source file or a native executable. Nothing is run to find out.
[[nodiscard]] bool isProgramFile(const QString& path);

/// The compiler's absolute path, or a sentence that says what to install.
[[nodiscard]] FileResult<QString> locateCompiler(const Compiler& compiler, const CompilerPaths& paths);
/// The `compileArguments`, adjusted to the copy of the compiler that is at that path.
[[nodiscard]] QStringList compileArgumentsOf(const Compiler& compiler, const QString& compilerPath);
/// What a compiler outside the system's own folders needs to read of its installation.
[[nodiscard]] QStringList installationOf(const QString& compilerPath);

} // namespace triptych::ui
