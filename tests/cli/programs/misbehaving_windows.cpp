// A student's program for job_test.cpp. Its first argument says what it does.

#include <windows.h>

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace {

void startAnother(const wchar_t* behaviour) {
    std::wstring path(MAX_PATH, L'\0');
    GetModuleFileNameW(nullptr, path.data(), MAX_PATH);
    std::wstring commandLine = std::wstring(L"child ") + behaviour;
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION process{};
    if (CreateProcessW(path.c_str(), commandLine.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &startup, &process) != 0) {
        std::printf("%lu\n", process.dwProcessId);
        std::fflush(stdout);
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::string behaviour = argc > 1 ? argv[1] : "";
    volatile int zero = 0;
    // Wine would start its debugger inside the job. This ends the program with the exception's code, as
    // Windows does.
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
    if (behaviour == "echo") {
        for (int index = 2; index < argc; ++index) {
            std::printf("[%s]", argv[index]);
        }
        std::putchar(std::getchar());
    } else if (behaviour == "touch") {
        return *reinterpret_cast<volatile int*>(std::intptr_t{zero});
    } else if (behaviour == "divide") {
        return argc / zero;
    } else if (behaviour == "loop") {
        while (zero == 0) {
        }
    } else if (behaviour == "flood") {
        while (std::puts("1234567890") >= 0) {
        }
    } else if (behaviour == "hold") {
        const std::vector<char> kept(40 << 20, 'x');
        Sleep(INFINITE);
        return kept[zero];
    } else if (behaviour == "hold-twice") {
        startAnother(L"hold");
        startAnother(L"hold");
        Sleep(INFINITE);
    } else if (behaviour == "leave") {
        startAnother(L"sleep");
    } else if (behaviour == "sleep") {
        Sleep(INFINITE);
    } else {
        return -1;
    }
    return 0;
}
