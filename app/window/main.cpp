#include "app/console/console.h"
#include "app/window/application.h"
#include "app/window/export_command.h"
#include "app/window/open_window.h"
#include "ui/common/wording/tr.h"
#include "ui/shell/preferred_language.h"

namespace triptych::app {
namespace {

using ui::Tr;

ExitCode run() {
    const QStringList words = QCoreApplication::arguments();
    chooseLanguage(words, ui::preferredLanguage().value_or(ui::systemLanguage()));
    Arguments arguments(words, {}, Tr::tr("Shows, step by step, how three olympiad puzzles are solved."));
    arguments.addOperand(
        "[FILE]", Tr::tr("A puzzle's text, or a .triptych file. With --export, - reads standard input."));
    arguments.addOption("present", {}, Tr::tr("Start in full screen, for a projector."));
    addExportOptions(arguments);
    arguments.parse();

    if (wantsExport(arguments)) {
        runExport(arguments);
        return ExitCode::Success;
    }
    if (!canOpenWindows()) {
        throw Exit{
            .message = Tr::tr(
                "There is no display to open the window on. “triptych FILE --export OUT” and “triptych-cli” work without one.")};
    }
    return static_cast<ExitCode>(openWindow(arguments.operands().value(0), arguments.has("present")));
}

} // namespace
} // namespace triptych::app

int main(int argc, char** argv) {
    const auto application = triptych::app::makeApplication(argc, argv);
    QCoreApplication::setOrganizationName("Triptych");
    QCoreApplication::setApplicationName("triptych");
    QCoreApplication::setApplicationVersion(TRIPTYCH_VERSION);
    return triptych::app::runToExit(triptych::app::run);
}
