#include "app/cli/run_arguments.h"

#include "app/console/console.h"
#include "ui/common/wording/tr.h"

#include <QRegularExpression>

namespace triptych::app {

using ui::CompilerPaths;
using ui::RunSettings;

namespace {

using ui::Tr;

CompilerPaths compilerPathsFrom(const Arguments& arguments) {
    QStringList names;
    for (const ui::Compiler& compiler : ui::compilers()) {
        names += compiler.name;
    }
    CompilerPaths paths;
    for (const QString& text : arguments.texts("compiler")) {
        if (!text.contains(u'=') || !names.contains(text.section(u'=', 0, 0))) {
            arguments.refuse(Tr::tr("--compiler takes NAME=PATH, not “%1”. The names are: %2.")
                                 .arg(text, names.join(", ")));
        }
        paths.insert(text.section(u'=', 0, 0), text.section(u'=', 1));
    }
    return paths;
}

QStringList fileNamesFrom(const Arguments& arguments) {
    static const QRegularExpression suffix(R"(\.(inp|out)$)", QRegularExpression::CaseInsensitiveOption);
    QStringList names = arguments.texts("name");
    for (QString& name : names) {
        if (name.isEmpty() || name.contains(u'/') || name.contains(u'\\')) {
            arguments.refuse(Tr::tr("--name takes a file's name with no folder, not “%1”.").arg(name));
        }
        name.remove(suffix);
    }
    return names;
}

} // namespace

QStringList addRunOptions(Arguments& arguments) {
    arguments.addOption("time-limit", "SECONDS",
                        Tr::tr("Processor time for one input. The default suits the puzzle."));
    arguments.addOption("memory-limit", "MB", Tr::tr("Memory for one input. The default is 512."));
    arguments.addOption("name", "NAME", Tr::tr("Programs may also read NAME.INP and write NAME.OUT."));
    arguments.addOption("compiler", "NAME=PATH", Tr::tr("Where a compiler is, as in g++=/opt/gcc/bin/g++."));
    arguments.addOption("unconfined", {}, Tr::tr("Run programs with your own rights, with no sandbox."));
    return {"time-limit", "memory-limit", "name", "compiler", "unconfined"};
}

RunSettings runSettingsFrom(const Arguments& arguments) {
    const auto usualMegabytes = static_cast<int>(ui::RunLimits().memoryBytes / ui::megabyte);
    RunSettings settings{.timeLimit = arguments.duration("time-limit"),
                         .memoryLimitBytes =
                             arguments.count("memory-limit", 8, 65'536, usualMegabytes) * ui::megabyte,
                         .compilerPaths = compilerPathsFrom(arguments),
                         .fileNames = fileNamesFrom(arguments),
                         .isConfined = ui::platformConfines() && !arguments.has("unconfined")};
    if (!settings.isConfined) {
        remark(Tr::tr("Programs run with your own rights: they can read and change your files."));
    } else if (const auto works = ui::checkConfinement(); !works) {
        throw Exit{
            .message =
                Tr::tr(
                    "Nothing was run, because the sandbox cannot start: %1\nIf you trust the programs with your files, add --unconfined.")
                    .arg(works.error())};
    }
    return settings;
}

} // namespace triptych::app
