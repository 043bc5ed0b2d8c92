// triptych.com, which a command prompt prefers to triptych.exe. A prompt does not wait for a window's
// program, so `triptych --export` would return before its file, its messages and its exit code. This program
// waits.

#include <windows.h>

#include <cstdio>
#include <string>

namespace {

/// As `ExitCode::Unusable`.
constexpr DWORD cannotStart = 2;

std::wstring windowProgram() {
    constexpr DWORD longestPath = 32'768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path.substr(0, path.rfind(L'.')) + L".exe";
}

/// The started program shares the console, and decides for itself what Ctrl-C means.
BOOL WINAPI keepWaiting(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT ? TRUE : FALSE;
}

} // namespace

int main() {
    SetConsoleCtrlHandler(keepWaiting, TRUE);
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process{};
    std::wstring commandLine = GetCommandLineW();
    if (CreateProcessW(windowProgram().c_str(), commandLine.data(), nullptr, nullptr, TRUE, 0, nullptr,
                       nullptr, &startup, &process) == 0) {
        std::fprintf(stderr,
                     "triptych.exe, which belongs beside this program, cannot be started (error %lu).\n",
                     GetLastError());
        return cannotStart;
    }
    DWORD code = cannotStart;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &code);
    return static_cast<int>(code);
}
