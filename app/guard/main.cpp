// triptych-guard MILLISECONDS MEMORY-BYTES OUTPUT-BYTES PROGRAM [ARGUMENT...]
//
// Runs one program within limits, ends whatever it leaves behind, and writes "ENDING NUMBER MILLISECONDS
// PEAK-BYTES" to descriptor 3. It is a program of its own because it must be the parent inside the sandbox:
// neither QProcess nor bubblewrap passes on what a process used.

#include "app/guard/family.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <optional>
#include <span>
#include <string>

namespace triptych::guard {
namespace {

using namespace std::chrono_literals;

constexpr int reportDescriptor = 3;
constexpr int maxThreads = 64;
constexpr std::chrono::nanoseconds watchInterval = 20ms;

struct Limits {
    std::chrono::milliseconds time;
    std::int64_t memoryBytes;
    std::int64_t outputBytes;
};

struct Ending {
    /// exit, signal, time, waiting, memory, output, processes, stopped or unstartable.
    std::string word;
    int number = 0;
    std::int64_t peakBytes = 0;
};

void limit(int resource, std::int64_t most) {
    rlimit present{};
    getrlimit(resource, &present);
    const rlim_t lowered = std::min(present.rlim_max, static_cast<rlim_t>(most));
    const rlimit wanted{lowered, lowered};
    setrlimit(resource, &wanted);
}

/// The kernel's limits only back up `watch`, which can tell one cause from another and sums over processes.
void limitThisProcess(const Limits& limits, bool isInSandbox) {
    limit(RLIMIT_CPU, limits.time / 1s + 2);
    limit(RLIMIT_DATA, 2 * limits.memoryBytes + (std::int64_t{1} << 30U));
    limit(RLIMIT_STACK, limits.memoryBytes);
    limit(RLIMIT_FSIZE, limits.outputBytes + 1);
    limit(RLIMIT_CORE, 0);
    // Outside a user namespace this would count all of the user's processes.
    if (isInSandbox) {
        limit(RLIMIT_NPROC, 4 * maxThreads);
    }
}

/// The child's id, or else `errno` negated.
pid_t start(std::span<char*> command, const Limits& limits) {
    const bool isInSandbox = getpid() == 1;
    std::array<int, 2> errors{};
    const pid_t child = pipe2(errors.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (child == 0) {
        sigset_t none{};
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        std::signal(SIGPIPE, SIG_DFL);
        setsid();
        limitThisProcess(limits, isInSandbox);
        execv(command.front(), command.data());
        const int cause = errno;
        _exit(write(errors[1], &cause, sizeof cause) > 0 ? 127 : 126);
    }
    int cause = errno;
    close(errors[1]);
    return child > 0 && read(errors[0], &cause, sizeof cause) == 0 ? child : -cause;
}

/// Reaps what has ended, and says how the program itself did, if it is among them.
std::optional<Ending> reap(pid_t program) {
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (ended == program && WIFEXITED(status)) {
            return Ending{"exit", WEXITSTATUS(status)};
        }
        if (ended == program) {
            return Ending{WTERMSIG(status) == SIGXFSZ ? "output" : "signal", WTERMSIG(status)};
        }
    }
    return std::nullopt;
}

rusage reapedUsage() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

std::int64_t millisecondsOf(const rusage& usage) {
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

Ending watch(pid_t program, const Limits& limits, const sigset_t& signals) {
    const timespec interval{0, watchInterval.count()};
    auto lastLook = std::chrono::steady_clock::now();
    // Time spent waiting for a core is not counted, so that a busy machine changes no verdict.
    std::chrono::nanoseconds waited{};
    while (true) {
        if (sigtimedwait(&signals, nullptr, &interval) == SIGTERM) {
            return {"stopped"};
        }
        if (const std::optional<Ending> ending = reap(program)) {
            return *ending;
        }
        const FamilyUsage usage = familyUsage();
        const auto now = std::chrono::steady_clock::now();
        waited += usage.isBusy ? 0ns : std::min(now - lastLook, 2 * watchInterval);
        lastLook = now;
        if (usage.threads > maxThreads) {
            return {"processes", maxThreads};
        }
        if (usage.residentBytes > limits.memoryBytes) {
            return {"memory", 0, usage.residentBytes};
        }
        if (usage.writtenBytes > limits.outputBytes) {
            return {"output"};
        }
        if (usage.milliseconds + millisecondsOf(reapedUsage()) > limits.time.count()) {
            return {"time"};
        }
        if (waited > limits.time + 1s) {
            return {"waiting"};
        }
    }
}

int run(std::span<char*> arguments) {
    if (arguments.size() < 5 || fcntl(reportDescriptor, F_SETFD, FD_CLOEXEC) != 0) {
        std::fputs("triptych-guard is started by Triptych, and is of no use alone.\n", stderr);
        return 2;
    }
    const Limits limits{std::chrono::milliseconds(std::stoll(arguments[1])), std::stoll(arguments[2]),
                        std::stoll(arguments[3])};
    sigset_t signals{};
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGTERM);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // Otherwise the program could reach the report through /proc.
    prctl(PR_SET_DUMPABLE, 0);

    const pid_t program = start(arguments.subspan(4), limits);
    const Ending ending = program > 0 ? watch(program, limits, signals) : Ending{"unstartable", -program};
    endFamily();
    const rusage usage = reapedUsage();
    const std::string report =
        ending.word + ' ' + std::to_string(ending.number) + ' ' + std::to_string(millisecondsOf(usage)) +
        ' ' + std::to_string(std::max<std::int64_t>(ending.peakBytes, usage.ru_maxrss * 1024));
    return write(reportDescriptor, report.data(), report.size()) > 0 ? 0 : 2;
}

} // namespace
} // namespace triptych::guard

int main(int argc, char** argv) {
    return triptych::guard::run({argv, static_cast<std::size_t>(argc)});
}
