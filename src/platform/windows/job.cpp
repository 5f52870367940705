#include "platform/windows/job.h"

#include <psapi.h>
#include <winternl.h>

#include <algorithm>
#include <span>

namespace cirno::platform {
namespace {

using std::chrono::microseconds;

// Windows promises memory when it is asked for, touched or not, so the job's own limit is only a
// guard for the machine. It leaves room for the largest static array that a program can have.
constexpr std::size_t kUntouchedBytes = std::size_t{2} << 30;

microseconds sum_of(LARGE_INTEGER user, LARGE_INTEGER kernel) {
  return microseconds((user.QuadPart + kernel.QuadPart) / 10);
}

PROCESS_MEMORY_COUNTERS memory_of(const Handle& process) {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(process.get(), &counters, sizeof counters);
  return counters;
}

struct Activity {
  microseconds cpu_time{0};
  bool runnable = false;
};

// Only the list of all the system's threads tells one that sleeps from one that waits for a core.
Activity activity_of(const std::vector<DWORD>& ids) {
  constexpr auto kTooSmall = static_cast<NTSTATUS>(0xC0000004);
  std::vector<std::byte> list;
  NTSTATUS status = kTooSmall;
  for (ULONG size = 1 << 18; status == kTooSmall; size *= 2) {
    list.resize(size);
    status = NtQuerySystemInformation(SystemProcessInformation, list.data(), size, nullptr);
  }

  Activity activity;
  for (const std::byte* entry = list.data(); NT_SUCCESS(status);) {
    const auto* process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(entry);
    if (std::ranges::count(ids, HandleToULong(process->UniqueProcessId)) != 0) {
      activity.cpu_time += sum_of(process->UserTime, process->KernelTime);
      const auto* threads = reinterpret_cast<const SYSTEM_THREADS*>(process + 1);
      for (const SYSTEM_THREADS& thread : std::span(threads, process->NumberOfThreads)) {
        activity.runnable |= thread.State >= StateReady && thread.State <= StateStandby;
      }
    }
    if (process->NextEntryOffset == 0) break;
    entry += process->NextEntryOffset;
  }
  return activity;
}

}  // namespace

Job::Job(const RunLimits& limits)
    : job_(checked(CreateJobObjectW(nullptr, nullptr), "CreateJobObjectW")),
      messages_(checked(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1),
                        "CreateIoCompletionPort")) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
  DWORD& flags = rules.BasicLimitInformation.LimitFlags;
  flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!limits.reserves_address_space && limits.memory_bytes < SIZE_MAX / 2) {
    flags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
    rules.JobMemoryLimit = limits.memory_bytes + kUntouchedBytes;
  }
  JOBOBJECT_ASSOCIATE_COMPLETION_PORT port{nullptr, messages_.get()};
  check(
      SetInformationJobObject(handle(), JobObjectExtendedLimitInformation, &rules, sizeof rules) &&
          SetInformationJobObject(handle(), JobObjectAssociateCompletionPortInformation, &port,
                                  sizeof port),
      "SetInformationJobObject");
}

void Job::measure(microseconds waited) {
  const std::vector<DWORD> ids = member_ids();
  usage_.processes = std::max(usage_.processes, ids.size());
  std::uint64_t together = 0;
  for (const DWORD id : ids) {
    const PROCESS_MEMORY_COUNTERS memory = memory_of(open_member(id));
    together += memory.WorkingSetSize;
    usage_.memory_bytes = std::max({usage_.memory_bytes, together, memory.PeakWorkingSetSize});
  }

  Activity activity{accounted_cpu_time()};
  // The slow look is for a job that seems to stand still, as every job does under Wine.
  if (activity.cpu_time <= usage_.cpu_time) activity = activity_of(ids);
  if (activity.cpu_time > usage_.cpu_time) {
    usage_.cpu_time = activity.cpu_time;
  } else if (!activity.runnable) {
    usage_.idle_time += waited;
  }
}

void Job::end(const Handle& program) {
  // Termination only begins the end, and a member may have started another in the meantime.
  std::vector<Handle> running;
  do {
    running.clear();
    for (const DWORD id : member_ids()) {
      if (Handle member = open_member(id);
          member && WaitForSingleObject(member.get(), 0) == WAIT_TIMEOUT) {
        running.push_back(std::move(member));
      }
    }
    check(TerminateJobObject(handle(), EXIT_FAILURE), "TerminateJobObject");
    for (const Handle& member : running) WaitForSingleObject(member.get(), INFINITE);
  } while (!running.empty());
  WaitForSingleObject(program.get(), INFINITE);

  usage_.cpu_time = std::max(usage_.cpu_time, accounted_cpu_time());
  usage_.memory_bytes = std::max(usage_.memory_bytes, memory_of(program).PeakWorkingSetSize);
  DWORD message = 0;
  ULONG_PTR key = 0;
  OVERLAPPED* process = nullptr;
  while (GetQueuedCompletionStatus(messages_.get(), &message, &key, &process, 0)) {
    usage_.reserved_too_much |= message == JOB_OBJECT_MSG_JOB_MEMORY_LIMIT;
  }
}

std::optional<std::uint64_t> Job::written_bytes() const {
  JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION account{};
  if (!QueryInformationJobObject(handle(), JobObjectBasicAndIoAccountingInformation, &account,
                                 sizeof account, nullptr)) {
    return std::nullopt;
  }
  return account.IoInfo.WriteTransferCount;
}

// At most one more than kMostProcesses.
std::vector<DWORD> Job::member_ids() const {
  struct {
    DWORD assigned, listed;
    ULONG_PTR ids[kMostProcesses + 1];
  } list{};
  check(QueryInformationJobObject(handle(), JobObjectBasicProcessIdList, &list, sizeof list,
                                  nullptr) ||
            GetLastError() == ERROR_MORE_DATA,
        "QueryInformationJobObject");
  return {list.ids, list.ids + list.listed};
}

// Null when the process has gone, even if its id has passed to a stranger.
Handle Job::open_member(DWORD id) const {
  Handle process(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE, id));
  BOOL is_member = FALSE;
  if (!process || !IsProcessInJob(process.get(), handle(), &is_member) || !is_member) return {};
  return process;
}

microseconds Job::accounted_cpu_time() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  check(QueryInformationJobObject(handle(), JobObjectBasicAccountingInformation, &account,
                                  sizeof account, nullptr),
        "QueryInformationJobObject");
  return sum_of(account.TotalUserTime, account.TotalKernelTime);
}

}  // namespace cirno::platform
