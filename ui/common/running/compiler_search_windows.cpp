#include "ui/common/running/compiler_search.h"

#include <QCollator>
#include <QDir>
#include <QMap>
#include <QSettings>
#include <qt_windows.h>

#include <algorithm>

namespace triptych::ui {
namespace {

/// Where installers put each command, under one of `programFolders`. Those with newer compilers come first.
QStringList usualPlacesOf(const QString& name) {
    static const QMap<QString, QStringList> places{
        {"g++",
         {"CodeBlocks/MinGW/bin", "msys64/ucrt64/bin", "msys64/mingw64/bin",
          "Embarcadero/Dev-Cpp/TDM-GCC-*/bin", "TDM-GCC-*/bin", "MinGW*/bin", "Dev-Cpp/MinGW*/bin"}},
        {"fpc", {"FPC/*/bin/*-win*", "lazarus/fpc/*/bin/*-win*"}},
        {"python", {"Python/Python3*", "Python3*"}}};
    return places.value(name);
}

/// Schools often keep their programs on a second disk.
QStringList programFolders() {
    QStringList folders;
    if (const QString own = qEnvironmentVariable("LOCALAPPDATA"); !own.isEmpty()) {
        folders += own + "/Programs";
    }
    for (const QFileInfo& drive : QDir::drives()) {
        const QString root = drive.filePath();
        if (GetDriveTypeW(QDir::toNativeSeparators(root).toStdWString().c_str()) == DRIVE_FIXED) {
            folders += {root + "Program Files", root + "Program Files (x86)", root};
        }
    }
    return folders;
}

QStringList newestFirst(QStringList versions) {
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(versions, [&collator](const QString& a, const QString& b) { return collator(b, a); });
    return versions;
}

/// The folders under `root` that fit a path with wildcards.
QStringList foldersMatching(const QString& root, const QString& pattern) {
    QStringList folders{root};
    for (const QString& part : pattern.split(u'/')) {
        QStringList deeper;
        for (const QDir folder : folders) {
            for (const QString& entry :
                 newestFirst(folder.entryList({part}, QDir::Dirs | QDir::NoDotAndDotDot))) {
                deeper += folder.filePath(entry);
            }
        }
        folders = deeper;
    }
    return folders;
}

/// Python and Code::Blocks record their folders, wherever those are.
QStringList registeredFolders(const QString& name) {
    QStringList folders;
    for (const char* key : {R"(HKEY_CURRENT_USER\Software)", R"(HKEY_LOCAL_MACHINE\Software)",
                            R"(HKEY_LOCAL_MACHINE\Software\WOW6432Node)"}) {
        QSettings software(key, QSettings::NativeFormat);
        if (name == u"g++" && software.contains("CodeBlocks/Path")) {
            folders += software.value("CodeBlocks/Path").toString() + "/MinGW/bin";
        } else if (name == u"python") {
            software.beginGroup("Python/PythonCore");
            for (const QString& version : newestFirst(software.childGroups())) {
                if (version.startsWith(u'3')) {
                    folders += software.value(version + "/InstallPath/Default").toString();
                }
            }
        }
    }
    return folders;
}

} // namespace

QString searchForCompiler(const QString& name) {
    QStringList folders = qEnvironmentVariable("PATH").remove(u'"').split(u';');
    // Windows comes with a python.exe there that only advertises the Store. Every program would fail with it.
    folders.removeIf(
        [](const QString& folder) { return QDir(QDir::cleanPath(folder)).dirName() == u"WindowsApps"; });
    folders += registeredFolders(name);
    const QStringList roots = programFolders();
    for (const QString& place : usualPlacesOf(name)) {
        for (const QString& root : roots) {
            folders += foldersMatching(root, place);
        }
    }
    // A relative entry could lead to a file that a student handed in.
    for (const QDir folder : folders) {
        if (const QFileInfo file(folder, name + ".exe"); folder.isAbsolute() && file.isFile()) {
            return file.absoluteFilePath();
        }
    }
    return {};
}

} // namespace triptych::ui
