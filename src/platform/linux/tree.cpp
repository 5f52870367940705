#include "platform/linux/tree.h"

#include <fcntl.h>
#include <linux/kcmp.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <iterator>
#include <sstream>

#include "platform/linux/descriptor.h"

namespace cirno::platform {
namespace {

namespace fs = std::filesystem;
using std::chrono::microseconds;
using std::chrono::seconds;

constexpr std::uint64_t kKibibyte = 1024;
constexpr std::uint64_t kRunawayAddressSpace = std::uint64_t{256} << 30;

// Empty when the process has gone, as it may at any moment.
std::string read_proc(const fs::path& path) {
  const OwnedDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  char buffer[4096];
  for (ssize_t count; (count = read(file.get(), buffer, sizeof buffer)) > 0;) {
    text.append(buffer, count);
  }
  return text;
}

fs::path proc(pid_t process) { return "/proc/" + std::to_string(process); }

std::uint64_t number_after(const std::string& text, std::string_view label) {
  const std::size_t place = text.find(label);
  return place == std::string::npos ? 0 : std::strtoull(&text[place + label.size()], nullptr, 10);
}

std::vector<pid_t> children_of(const fs::path& thread) {
  std::istringstream list(read_proc(thread / "children"));
  return {std::istream_iterator<pid_t>(list), {}};
}

std::vector<pid_t> own_children() { return children_of("/proc/thread-self"); }

// Of all its threads, and of the children that it has reaped.
microseconds cpu_time_of(pid_t process) {
  const std::string stat = read_proc(proc(process) / "stat");
  std::istringstream fields(stat.substr(stat.rfind(')') + 1));
  std::string skipped;
  for (int field = 3; field < 14; ++field) fields >> skipped;
  std::int64_t user = 0, system = 0, children_user = 0, children_system = 0;
  fields >> user >> system >> children_user >> children_system;
  return microseconds(seconds(user + system + children_user + children_system)) /
         sysconf(_SC_CLK_TCK);
}

// True of a child between vfork and exec, as in system().
bool share_memory(pid_t one, pid_t other) {
  return syscall(SYS_kcmp, one, other, KCMP_VM, 0, 0) == 0;
}

struct Member {
  pid_t id;
  pid_t parent = 0;
  std::uint64_t memory_bytes = 0;
};

// Counts the pages that a fork left shared only once. This walks page tables, so it is slow.
std::uint64_t proportional_memory(const std::vector<Member>& members, std::uint64_t enough) {
  std::uint64_t total = 0;
  for (const Member& member : members) {
    if (total > enough) break;
    if (member.memory_bytes == 0) continue;
    const std::string sums = read_proc(proc(member.id) / "smaps_rollup");
    total += (number_after(sums, "\nPss:") + number_after(sums, "\nSwapPss:")) * kKibibyte;
  }
  return total;
}

}  // namespace

bool Tree::program_has_ended() {
  while (true) {
    siginfo_t ended{};
    checked(waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT), "waitid");
    // The program stays a zombie until end(), so that its id cannot pass to a stranger.
    if (ended.si_pid == 0 || ended.si_pid == program_) return ended.si_pid == program_;
    reap(ended.si_pid);
  }
}

void Tree::measure() {
  std::vector<Member> members{{program_}};
  for (const pid_t child : own_children()) {
    if (child != program_) members.push_back({child});
  }

  Usage seen{.cpu_time = reaped_.cpu_time, .file_bytes = reaped_.file_bytes};
  bool runnable = false;
  // Parents are read before their children, so one that is reaped meanwhile never counts twice.
  for (std::size_t i = 0; i < members.size() && members.size() <= kMostProcesses; ++i) {
    const pid_t id = members[i].id;
    const bool has_own_memory = !share_memory(id, members[i].parent);
    seen.cpu_time += cpu_time_of(id);
    seen.file_bytes += number_after(read_proc(proc(id) / "io"), "\nwrite_bytes:");

    std::error_code gone;
    for (fs::directory_iterator thread(proc(id) / "task", gone), last; thread != last;
         thread.increment(gone)) {
      const std::string status = read_proc(thread->path() / "status");
      const auto bytes = [&](const char* label) { return number_after(status, label) * kKibibyte; };
      ++seen.processes;
      runnable |= status.find("\nState:\tR") != std::string::npos;
      if (has_own_memory) {
        members[i].memory_bytes =
            std::max(members[i].memory_bytes, bytes("\nVmRSS:") + bytes("\nVmSwap:"));
      }
      usage_.reserved_too_much |=
          bytes("\nVmPeak:") > kRunawayAddressSpace && !limits_.reserves_address_space;
      stack_bytes_ = std::max(stack_bytes_, bytes("\nVmStk:"));
      for (const pid_t child : children_of(thread->path())) members.push_back({child, id});
    }
    seen.memory_bytes += members[i].memory_bytes;
  }

  seen.processes = std::max(seen.processes, members.size());
  if (seen.memory_bytes > limits_.memory_bytes && members.size() > 1) {
    seen.memory_bytes = std::max(std::ranges::max(members, {}, &Member::memory_bytes).memory_bytes,
                                 proportional_memory(members, limits_.memory_bytes));
  }
  record(seen);
  // One tick, however long ago the last was: a machine that was suspended adds nothing.
  if (!runnable) usage_.idle_time += limits_.tick;
}

void Tree::end() {
  if (wait_status_) return;
  // Only our own children are killed, whose ids are safe until we reap them. Their children then
  // become ours. Killing a whole group outruns any process in it that forks.
  for (std::vector<pid_t> children{program_}; !children.empty(); children = own_children()) {
    for (const pid_t child : children) {
      kill(-child, SIGKILL);
      kill(child, SIGKILL);
    }
    for (const pid_t child : children) reap(child);
  }
  record(reaped_);
}

void Tree::reap(pid_t child) {
  int status = 0;
  rusage used{};
  wait4(child, &status, 0, &used);
  if (child == program_ && !wait_status_) wait_status_ = status;
  for (const timeval& time : {used.ru_utime, used.ru_stime}) {
    reaped_.cpu_time += seconds(time.tv_sec) + microseconds(time.tv_usec);
  }
  constexpr std::uint64_t kBlockBytes = 512;
  reaped_.file_bytes += used.ru_oublock * kBlockBytes;
  reaped_.memory_bytes = std::max(reaped_.memory_bytes, used.ru_maxrss * kKibibyte);
}

void Tree::record(const Usage& seen) {
  usage_.cpu_time = std::max(usage_.cpu_time, seen.cpu_time);
  usage_.processes = std::max(usage_.processes, seen.processes);
  usage_.memory_bytes = std::max(usage_.memory_bytes, seen.memory_bytes);
  usage_.file_bytes = std::max(usage_.file_bytes, seen.file_bytes);
}

}  // namespace cirno::platform
