#include "app/console/console.h"

#include "app/console/terminal.h"
#include "ui/common/wording/tr.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace triptych::app {
namespace {

using ui::Tr;

std::atomic<bool> interruptIsDeferred = false;
std::atomic<bool> interruptWasRequested = false;

void onInterrupt(ExitCode code) {
    if (!interruptIsDeferred) {
        std::_Exit(static_cast<int>(code));
    }
    interruptWasRequested = true;
}

void writeToStandardError(const QString& text) {
    terminal::write(terminal::Stream::Errors, text.toStdString());
}

} // namespace

void handleSignals() {
    terminal::catchInterrupts(onInterrupt);
}

int runToExit(const std::function<ExitCode()>& program) {
    terminal::prepareInput();
    try {
        return static_cast<int>(program());
    } catch (const Exit& exit) {
        if (!exit.message.isEmpty()) {
            remark(exit.message);
        }
        return static_cast<int>(exit.code);
    } catch (const std::bad_alloc&) {
        remark(Tr::tr("There is not enough memory."));
        return static_cast<int>(ExitCode::Unusable);
    }
}

void print(std::string_view bytes) {
    switch (terminal::write(terminal::Stream::Output, bytes)) {
    case terminal::WriteEnd::Written:
        return;
    case terminal::WriteEnd::PipeClosed:
        // A reader such as `head` has all that it wants, which calls for no message.
        throw Exit{ExitCode::PipeClosed};
    case terminal::WriteEnd::DiskFull:
        throw Exit{.message = Tr::tr("The output is incomplete: the disk is full.")};
    case terminal::WriteEnd::Failed:
        break;
    }
    const QString cause = qt_error_string();
    throw Exit{.message = Tr::tr("The output is incomplete (%1).").arg(cause)};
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
    if (terminal::isTerminal(terminal::Stream::Errors)) {
        m_width = std::max(m_width, text.size());
        writeToStandardError(u'\r' + text.leftJustified(m_width));
    }
}

} // namespace triptych::app
