#include "app/console/console.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace triptych::app {
namespace {

struct Console {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::Console)
};

std::atomic<bool> interruptIsDeferred = false;
std::atomic<bool> interruptWasRequested = false;

void onInterrupt(int signal) {
    if (!interruptIsDeferred) {
        std::_Exit(128 + signal);
    }
    interruptWasRequested = true;
}

bool errorsGoToTerminal() {
    constexpr int standardError = 2;
    return isatty(standardError) != 0;
}

void writeToStandardError(const QString& text) {
    std::fputs(text.toUtf8().constData(), stderr);
}

} // namespace

void handleSignals() {
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

int runToExit(const std::function<ExitCode()>& program) {
    try {
        return static_cast<int>(program());
    } catch (const Exit& exit) {
        if (!exit.message.isEmpty()) {
            remark(exit.message);
        }
        return static_cast<int>(exit.code);
    } catch (const std::bad_alloc&) {
        remark(Console::tr("There is not enough memory."));
        return static_cast<int>(ExitCode::Unusable);
    }
}

void print(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0) {
        return;
    }
    const int cause = errno;
    // A reader such as `head` has all that it wants, which calls for no message.
    if (cause == EPIPE) {
        throw Exit{ExitCode::PipeClosed};
    }
    throw Exit{.message = cause == ENOSPC
                              ? Console::tr("The output is incomplete: the disk is full.")
                              : Console::tr("The output is incomplete (%1).").arg(qt_error_string(cause))};
}

void printLine(const QString& line) {
    print((line + u'\n').toStdString());
}

void remark(const QString& line) {
    writeToStandardError(line + u'\n');
}

DeferredInterrupt::DeferredInterrupt() {
    interruptIsDeferred = true;
}

DeferredInterrupt::~DeferredInterrupt() {
    interruptIsDeferred = false;
}

bool DeferredInterrupt::requested() const {
    return interruptWasRequested;
}

ProgressLine::~ProgressLine() {
    if (m_width > 0) {
        // The terminal echoes Ctrl-C as two more characters.
        writeToStandardError(u'\r' + QString(m_width + 2, u' ') + u'\r');
    }
}

void ProgressLine::show(const QString& text) {
    if (errorsGoToTerminal()) {
        m_width = std::max(m_width, text.size());
        writeToStandardError(u'\r' + text.leftJustified(m_width));
    }
}

} // namespace triptych::app
