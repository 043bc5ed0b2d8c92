#include "app/window/export_command.h"

#include "app/console/console.h"
#include "app/window/export_request.h"
#include "ui/common/wording/tr.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace triptych::app {

namespace {

using ui::Tr;

QList<QCommandLineOption> exportOptions() {
    return {
        {"export",
         Tr::tr(
             "Write FILE as a picture (.png, .svg), an animation (.gif), a storyboard (.pdf) or a web page (.html), and open no window."),
         "OUT"},
        {"step", Tr::tr("The step to show, or the first of the range: a number from 0, or last."), "K"},
        {"to", Tr::tr("The last step of an animation or a storyboard. The default is the end."), "K"},
        {"size", Tr::tr("In pixels. The default is 1920x1080, or 960x540 for an animation."), "WxH"},
        {"view", Tr::tr("The view to export, such as watch or try. A wrong name lists them all."), "ID"},
        {"theme", Tr::tr("light, dark or print. The default is light, or print for a PDF."), "NAME"},
        {"caption", Tr::tr("Your own words, in place of the step's sentence."), "TEXT"},
        {"code", Tr::tr("The language of a view's code: pseudocode, cpp, pascal or python."), "NAME"},
        {"scene", Tr::tr("The scene to export when FILE is a lesson, from 1."), "N"},
        {"speed", Tr::tr("An animation's steps a second, from 0.25 to 50."), "N"},
        {"chapters", Tr::tr("Give a storyboard a picture for each chapter, not for each step.")},
        {"handout", Tr::tr("Make the PDF a handout of the whole lesson, with room for answers.")},
        {"worksheet", Tr::tr("Make the PDF a worksheet of N random puzzles, with an answer key."), "N"},
        {"puzzle", Tr::tr("The worksheet's puzzle, in place of FILE."), "NAME"},
        {"seed", Tr::tr("The seed of the worksheet's first puzzle. The default is 1."), "S"},
        {"shape", Tr::tr("The shape of the worksheet's puzzles, such as disks=3 or rows=6,columns=6."),
         "LIST"},
        {"rising", Tr::tr("Make the worksheet's puzzles rise from easy to hard.")},
        {"variants", Tr::tr("Make N sheets with different puzzles, and one key for all."), "N"},
        {"own-boards", Tr::tr("Begin the worksheet with the boards of FILE.")},
    };
}

ui::FileResult<ui::SaveEnd> saveUnlessInterrupted(const ui::Material& material, const QString& path) {
    const DeferredInterrupt interrupt;
    // A signal handler may do no more than set a flag, so a thread turns that into a request to stop.
    std::stop_source cancel;
    const std::jthread watcher([&](const std::stop_token& finished) {
        while (!finished.stop_requested()) {
            if (interrupt.requested()) {
                cancel.request_stop();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    });
    ProgressLine line;
    const auto report = [&line](int percent) { line.show(Tr::tr("Exporting: %1%").arg(percent)); };
    return ui::saveMaterial(material, path, {cancel.get_token(), report});
}

} // namespace

void addExportOptions(Arguments& arguments) {
    for (const QCommandLineOption& option : exportOptions()) {
        arguments.addOption(option.names().first(), option.valueName(), option.description());
    }
}

bool wantsExport(const Arguments& arguments) {
    return std::ranges::any_of(exportOptions(), [&](const QCommandLineOption& option) {
        return arguments.has(option.names().first());
    });
}

void runExport(const Arguments& arguments) {
    handleSignals();
    const auto end = saveUnlessInterrupted(requestedMaterial(arguments), arguments.text("export"));
    if (!end) {
        throw Exit{.message = end.error()};
    }
    if (*end == ui::SaveEnd::Cancelled) {
        throw Exit{ExitCode::Interrupted, Tr::tr("Interrupted; nothing was saved.")};
    }
}

} // namespace triptych::app
