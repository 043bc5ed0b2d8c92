#include "app/console/terminal.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>

namespace triptych::app::terminal {
namespace {

std::atomic<InterruptHandler> interruptHandler = nullptr;

void onSignal(int signal) {
    interruptHandler.load()(signal == SIGINT ? ExitCode::Interrupted : ExitCode::Terminated);
}

std::FILE* fileOf(Stream stream) {
    return stream == Stream::Output ? stdout : stderr;
}

} // namespace

void prepareInput() {
    // Unix has no text mode.
}

void catchInterrupts(InterruptHandler handler) {
    interruptHandler = handler;
    std::signal(SIGINT, onSignal);
    std::signal(SIGTERM, onSignal);
    std::signal(SIGPIPE, SIG_IGN);
}

bool isTerminal(Stream stream) {
    return isatty(fileno(fileOf(stream))) != 0;
}

WriteEnd write(Stream stream, std::string_view text) {
    std::FILE* const file = fileOf(stream);
    if (std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0) {
        return WriteEnd::Written;
    }
    switch (errno) {
    case EPIPE:
        return WriteEnd::PipeClosed;
    case ENOSPC:
        return WriteEnd::DiskFull;
    default:
        return WriteEnd::Failed;
    }
}

} // namespace triptych::app::terminal
