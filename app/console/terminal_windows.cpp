#include "app/console/terminal.h"

#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>

namespace triptych::app::terminal {
namespace {

std::atomic<InterruptHandler> interruptHandler = nullptr;

BOOL WINAPI onConsoleEvent(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        return FALSE;
    }
    interruptHandler.load()(ExitCode::Interrupted);
    return TRUE;
}

/// The window's program starts with no console, so it borrows that of its parent. It does so only when it
/// needs one, because closing a console ends every program that uses it.
void attachToParentConsole() {
    [[maybe_unused]] static const bool isAttached = [] {
        constexpr std::array<DWORD, 3> streams{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
        std::array<HANDLE, streams.size()> inherited{};
        std::ranges::transform(streams, inherited.begin(), GetStdHandle);
        const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
        // Attaching may replace a redirection.
        for (std::size_t index = 0; index < streams.size(); ++index) {
            const DWORD type = GetFileType(inherited[index]);
            if (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE) {
                SetStdHandle(streams[index], inherited[index]);
            }
        }
        return attached;
    }();
}

HANDLE handleOf(Stream stream) {
    attachToParentConsole();
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// Calls WriteFile or WriteConsoleW until it has taken everything.
template <typename Character, typename Write>
bool writeAll(HANDLE handle, std::basic_string_view<Character> text, Write writeSome) {
    constexpr std::size_t mostAtOnce = 1U << 20U;
    while (!text.empty()) {
        DWORD written = 0;
        const auto count = static_cast<DWORD>(std::min(text.size(), mostAtOnce));
        if (writeSome(handle, text.data(), count, &written, nullptr) == 0) {
            return false;
        }
        text.remove_prefix(written);
    }
    return true;
}

} // namespace

void prepareInput() {
    // Text mode would end a UTF-16 file at its first byte 26. At the keyboard that byte is Ctrl-Z, the end.
    if (const int input = _fileno(stdin); input >= 0 && _isatty(input) == 0) {
        _setmode(input, _O_BINARY);
    }
}

void catchInterrupts(InterruptHandler handler) {
    interruptHandler = handler;
    attachToParentConsole();
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

bool isTerminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

WriteEnd write(Stream stream, std::string_view text) {
    // A console takes UTF-16, whatever its code page. Files and pipes get the same bytes as on Unix.
    const HANDLE handle = handleOf(stream);
    if (isTerminal(stream) ? writeAll<wchar_t>(handle, QString::fromUtf8(text).toStdWString(), WriteConsoleW)
                           : writeAll(handle, text, WriteFile)) {
        return WriteEnd::Written;
    }
    switch (GetLastError()) {
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return WriteEnd::PipeClosed;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return WriteEnd::DiskFull;
    default:
        return WriteEnd::Failed;
    }
}

} // namespace triptych::app::terminal
