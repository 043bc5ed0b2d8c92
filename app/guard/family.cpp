#include "app/guard/family.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <sstream>
#include <vector>

namespace triptych::guard {
namespace {

namespace fs = std::filesystem;

/// What proc_pid_stat(5) says of a process or a thread.
struct Status {
    fs::path folder;
    pid_t id = 0;
    pid_t parent = 0;
    char state = 0;
    std::int64_t ticks = 0;
    std::int64_t residentPages = 0;
};

/// Nothing if it has ended meanwhile.
std::optional<Status> statusIn(const fs::path& folder) {
    std::string text;
    std::getline(std::ifstream(folder / "stat"), text, '\0');
    // The second field is a name in brackets, which may hold any character.
    std::istringstream rest(text.substr(text.rfind(')') + 1));
    const std::vector<std::string> fields(std::istream_iterator<std::string>{rest}, {});
    if (fields.size() < 22) {
        return std::nullopt;
    }
    const auto field = [&fields](int number) { return std::stoll(fields[number - 3]); };
    return Status{.folder = folder,
                  .id = std::stoi(text),
                  .parent = static_cast<pid_t>(field(4)),
                  .state = fields[0][0],
                  .ticks = field(14) + field(15) + field(16) + field(17),
                  .residentPages = field(24)};
}

std::vector<Status> statusesIn(const fs::path& folder) {
    std::vector<Status> statuses;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const char initial = entry->path().filename().native().front();
        if (const auto status = initial >= '1' && initial <= '9' ? statusIn(entry->path()) : std::nullopt) {
            statuses.push_back(*status);
        }
    }
    return statuses;
}

std::vector<Status> familyMembers() {
    const std::vector<Status> all = statusesIn("/proc");
    std::vector<Status> members;
    const auto addChildrenOf = [&](pid_t parent) {
        std::ranges::copy_if(all, std::back_inserter(members),
                             [parent](const Status& each) { return each.parent == parent; });
    };
    addChildrenOf(getpid());
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
    for (std::size_t next = 0; next < members.size(); ++next) {
        addChildrenOf(members[next].id);
    }
    return members;
}

std::int64_t bytesWrittenBy(const Status& process) {
    std::ifstream counters(process.folder / "io");
    std::string name;
    std::int64_t value = 0;
    while (counters >> name >> value) {
        if (name == "wchar:") {
            return value;
        }
    }
    return 0;
}

} // namespace

FamilyUsage familyUsage() {
    FamilyUsage usage;
    for (const Status& process : familyMembers()) {
        usage.milliseconds += process.ticks * 1000 / sysconf(_SC_CLK_TCK);
        usage.residentBytes += process.residentPages * sysconf(_SC_PAGESIZE);
        usage.writtenBytes += bytesWrittenBy(process);
        for (const Status& thread : statusesIn(process.folder / "task")) {
            ++usage.threads;
            usage.isBusy = usage.isBusy || thread.state == 'R' || thread.state == 'D';
        }
    }
    return usage;
}

void endFamily() {
    // A process may start another before it dies, so this goes on until there is no child to wait for.
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        for (const Status& process : familyMembers()) {
            kill(process.id, SIGKILL);
        }
        while (waitpid(-1, nullptr, WNOHANG) > 0) {
        }
        usleep(500);
    }
}

} // namespace triptych::guard
