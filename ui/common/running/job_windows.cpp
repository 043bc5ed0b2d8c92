#include "ui/common/running/job_windows.h"

#include <psapi.h>

#include <algorithm>
#include <array>
#include <span>

namespace triptych::ui {
namespace {

using namespace std::chrono_literals;

/// The unit of the system's clocks.
using Ticks = std::chrono::duration<qint64, std::ratio<1, 10'000'000>>;

constexpr DWORD mostProcessesAlive = 2 * Job::maxProcesses;

/// JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for all.
struct ProcessList {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, mostProcessesAlive> ids;
};

/// All zeros if the system does not say.
template <typename Information>
Information informationOn(HANDLE job, JOBOBJECTINFOCLASS kind) {
    Information information{};
    QueryInformationJobObject(job, kind, &information, sizeof information, nullptr);
    return information;
}

PROCESS_MEMORY_COUNTERS memoryOf(HANDLE process) {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(process, &counters, sizeof counters);
    return counters;
}

Ticks timeOfThread(HANDLE thread) {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(thread, &unused, &unused, &kernel, &user);
    const auto ticks = [](FILETIME time) {
        return Ticks(qint64{time.dwHighDateTime} << 32U | time.dwLowDateTime);
    };
    return ticks(kernel) + ticks(user);
}

} // namespace

Job::Job(const RunLimits& limits) : m_job(CreateJobObjectW(nullptr, nullptr)) {
    // These limits are only a fallback for polling `usage`. The system checks the time seldom, and its limit
    // on memory counts a large array that is never touched.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION wanted{};
    JOBOBJECT_BASIC_LIMIT_INFORMATION& basic = wanted.BasicLimitInformation;
    basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                       JOB_OBJECT_LIMIT_JOB_TIME | JOB_OBJECT_LIMIT_JOB_MEMORY |
                       JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    basic.PerJobUserTimeLimit.QuadPart = Ticks(limits.time + 2s).count();
    basic.ActiveProcessLimit = mostProcessesAlive;
    wanted.JobMemoryLimit = static_cast<SIZE_T>(2 * limits.memoryBytes + 1024 * megabyte);
    if (SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &wanted, sizeof wanted) ==
        0) {
        m_job.reset();
    }
}

bool Job::start(const PROCESS_INFORMATION& program) {
    m_process.reset(program.hProcess);
    m_thread.reset(program.hThread);
    return AssignProcessToJobObject(m_job.get(), m_process.get()) != 0 &&
           ResumeThread(m_thread.get()) != static_cast<DWORD>(-1);
}

std::optional<DWORD> Job::waitForExit(std::chrono::milliseconds most) const {
    DWORD code = 0;
    const bool hasEnded =
        WaitForSingleObject(m_process.get(), static_cast<DWORD>(most.count())) == WAIT_OBJECT_0 &&
        GetExitCodeProcess(m_process.get(), &code) != 0;
    return hasEnded ? std::optional(code) : std::nullopt;
}

Job::Usage Job::usage() const {
    const auto totals = informationOn<JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION>(
        m_job.get(), JobObjectBasicAndIoAccountingInformation);
    const Ticks ofJob(totals.BasicInfo.TotalUserTime.QuadPart + totals.BasicInfo.TotalKernelTime.QuadPart);

    const auto list = informationOn<ProcessList>(m_job.get(), JobObjectBasicProcessIdList);
    SIZE_T resident = 0;
    for (const ULONG_PTR id : std::span(list.ids).first(list.listed)) {
        const OwnedHandle process(
            OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(id)));
        resident += process ? memoryOf(process.get()).WorkingSetSize : 0;
    }
    // Wine keeps no totals for a job, but does know a thread's time. The peak shows what came and went
    // unseen.
    return {.time = duration_cast<std::chrono::milliseconds>(std::max(ofJob, timeOfThread(m_thread.get()))),
            .residentBytes =
                static_cast<qint64>(std::max(resident, memoryOf(m_process.get()).PeakWorkingSetSize)),
            .writtenBytes = static_cast<qint64>(totals.IoInfo.WriteTransferCount),
            .processes = static_cast<int>(list.assigned)};
}

void Job::end() {
    if (!m_process) {
        return;
    }
    // It may never have joined the job.
    TerminateProcess(m_process.get(), 1);
    // A process that is stuck in a driver must not hold Triptych up for ever.
    const auto deadline = std::chrono::steady_clock::now() + 10s;
    while (std::chrono::steady_clock::now() < deadline) {
        TerminateJobObject(m_job.get(), 1);
        const auto totals = informationOn<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION>(
            m_job.get(), JobObjectBasicAccountingInformation);
        if (waitForExit(0ms) && totals.ActiveProcesses == 0) {
            return;
        }
        Sleep(1);
    }
}

} // namespace triptych::ui
