#include "ui/common/running/compilers.h"

#include "ui/common/files/reading.h"
#include "ui/common/running/compiler_search.h"
#include "ui/common/wording/tr.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <array>

namespace triptych::ui {
namespace {

constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

QStringList onWindows(const QStringList& arguments) {
    return isWindows ? arguments : QStringList();
}

/// GCC keeps its parts in lib/gcc/TARGET/VERSION.
bool isGcc4Or5(const QString& compilerPath) {
    const QDir targets(QFileInfo(compilerPath).path() + "/../lib/gcc");
    return std::ranges::any_of(
        targets.entryList(QDir::Dirs | QDir::NoDotAndDotDot), [&](const QString& target) {
            return !QDir(targets.filePath(target)).entryList({"4.[89]*", "5.*"}, QDir::Dirs).isEmpty();
        });
}

} // namespace

std::span<const Compiler> compilers() {
    // Python's -I keeps a student's own "random.py" from hiding the library's. On Windows the stack's size is
    // fixed in the executable, and is small by default. Free Pascal takes less than 64 MB.
    static const std::array all{
        Compiler{"g++",
                 "C++",
                 {"cpp", "cc", "cxx"},
                 "g++",
                 "MinGW-w64",
                 onWindows({"-static", "-Wl,--stack,268435456"}) +
                     QStringList{"-O2", "-pipe", "-DONLINE_JUDGE", "-o", compiledName(), "-x", "c++"}},
        Compiler{"fpc",
                 "Pascal",
                 {"pas", "pp"},
                 "fp-compiler",
                 "Free Pascal",
                 onWindows({"-Cs66060288"}) +
                     QStringList{"-O2", "-l-", "-v0e", "-dONLINE_JUDGE", "-o" + compiledName()}},
        Compiler{isWindows ? "python" : "python3",
                 "Python",
                 {"py"},
                 "python3",
                 "Python 3",
                 {"-I", "-m", "py_compile"},
                 {"-I", "-B", "-X", "utf8"}}};
    return all;
}

const Compiler* compilerFor(const QString& sourcePath) {
    const QString suffix = QFileInfo(sourcePath).suffix().toLower();
    const auto all = compilers();
    const auto found =
        std::ranges::find_if(all, [&suffix](const Compiler& each) { return each.suffixes.contains(suffix); });
    return found == all.end() ? nullptr : &*found;
}

QString compiledName() {
    return isWindows ? "program.exe" : "program";
}

QString nameForCompiler(const QString& path) {
    QString name = QFileInfo(path).fileName();
    if (isWindows) {
        static const QRegularExpression accents(R"(\p{M})");
        static const QRegularExpression notAscii("[^ -~]");
        name = name.normalized(QString::NormalizationForm_D).remove(accents);
        name.replace(u'đ', u'd').replace(u'Đ', u'D').replace(notAscii, "_");
    }
    return name;
}

bool isProgramFile(const QString& path) {
    const QFileInfo file(path);
    if (compilerFor(path) || !file.isFile()) {
        return file.isFile();
    }
    return isWindows ? file.suffix().toLower() == u"exe" : startOfFile(path, 4) == "\177ELF";
}

FileResult<QString> locateCompiler(const Compiler& compiler, const CompilerPaths& paths) {
    if (const QString chosen = paths.value(compiler.name); !chosen.isEmpty()) {
        const QFileInfo file(chosen.contains(u'/') || chosen.contains(u'\\')
                                 ? chosen
                                 : QStandardPaths::findExecutable(chosen));
        if (!file.isFile() || !file.isExecutable()) {
            return tl::unexpected(Tr::tr("“%1”, which was chosen for %2, is not a program that can be run.")
                                      .arg(QDir::toNativeSeparators(chosen), compiler.language));
        }
        return file.absoluteFilePath();
    }
    if (QString found = searchForCompiler(compiler.name); !found.isEmpty()) {
        return found;
    }
    return tl::unexpected(
        Tr::tr("%1 programs need %2, which was not found. Install %3, or say where it is.")
            .arg(compiler.language, compiler.name, isWindows ? compiler.windowsPackage : compiler.package));
}

QStringList compileArgumentsOf(const Compiler& compiler, const QString& compilerPath) {
    // Before version 6, as in Dev-C++ 5, GCC takes a program for C++98 unless it is told otherwise.
    const bool isOld = isWindows && compiler.name == u"g++" && isGcc4Or5(compilerPath);
    return isOld ? QStringList{"-std=gnu++1y"} + compiler.compileArguments : compiler.compileArguments;
}

QStringList installationOf(const QString& compilerPath) {
    QStringList parts;
    for (const QString& path : {compilerPath, QFileInfo(compilerPath).canonicalFilePath()}) {
        if (path.startsWith("/usr/")) {
            continue;
        }
        // Only these parts, since the prefix itself may be the user's home.
        const QString folder = QFileInfo(path).path();
        parts += folder.endsWith("/bin") ? folder : path;
        for (const char* part : {"lib", "lib64", "libexec", "include"}) {
            parts += QDir::cleanPath(folder + "/../" + part);
        }
    }
    parts.removeDuplicates();
    return parts;
}

} // namespace triptych::ui
