// Cirno's side of a run on Linux: hands the command to a keeper and reads its report.
#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <sstream>

#include "platform/linux/keeper.h"
#include "platform/linux/launcher.h"
#include "platform/linux/ulimit.h"
#include "platform/process.h"

namespace cirno::platform {
namespace {

namespace fs = std::filesystem;

Launcher& launcher() {
  static Launcher instance;
  return instance;
}

std::string words_of(const Command& command, const Keepers& keepers) {
  std::map<std::string_view, std::string_view> environment;
  const auto set = [&](std::string_view entry) {
    environment[entry.substr(0, entry.find('='))] = entry;
  };
  for (const std::string_view entry : keepers.environment()) set(entry);
  for (const std::string& entry : command.environment) set(entry);

  std::string words;
  const auto add = [&](std::string_view word) {
    if (word.find('\0') != std::string_view::npos) {
      throw std::system_error(EINVAL, std::generic_category(), command.program.string());
    }
    words.append(word).push_back('\0');
  };
  add(fs::absolute(command.directory.empty() ? "." : command.directory).native());
  add(fs::absolute(command.program).native());
  for (const std::string& argument : command.arguments) add(argument);
  for (const auto& [name, entry] : environment) add(entry);
  return words;
}

KeeperReply ask_keeper(Keepers& keepers, KeeperRequest request, const RequestFiles& files,
                       const std::atomic<bool>& cancelled) {
  OwnedDescriptor keeper = keepers.take_keeper();
  const bool sent = send_message(keeper, bytes_of(request), files);
  pollfd answer{keeper.get(), POLLIN, 0};
  while (sent && !cancelled && poll(&answer, 1, request.limits.tick.count()) <= 0) continue;

  const bool hanging_up = answer.revents == 0;
  if (hanging_up) shutdown(keeper.get(), SHUT_WR);
  KeeperReply reply;
  if (!receive_message(keeper, bytes_of(reply))) {
    throw std::system_error(ECHILD, std::generic_category(), "recvmsg");
  }
  if (!hanging_up) keepers.give_back(std::move(keeper));
  return reply;
}

Crash crash_of(int signal, bool overflowed_stack) {
  switch (signal) {
    case SIGSEGV: return overflowed_stack ? Crash::StackOverflow : Crash::BadAccess;
    case SIGBUS: return Crash::BadAccess;
    case SIGFPE: return Crash::Arithmetic;
    case SIGABRT: return Crash::Abort;
    case SIGILL:
    case SIGTRAP: return Crash::IllegalInstruction;
    default: return Crash::Other;
  }
}

std::string name_of(int signal) {
  const char* const name = sigabbrev_np(signal);
  return "SIG" + (name != nullptr ? name : std::to_string(signal));
}

// The kernel answers static arrays larger than the machine with SIGSEGV, before the program starts.
bool is_too_large_to_load(const fs::path& program) {
  const OwnedDescriptor file(open(program.c_str(), O_RDONLY | O_CLOEXEC));
  const auto read_at = [&](auto& record, off_t offset) {
    return pread(file.get(), &record, sizeof record, offset) == sizeof record;
  };
  ElfW(Ehdr) header{};
  if (!read_at(header, 0) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) return false;
  struct sysinfo machine {};
  sysinfo(&machine);
  ElfW(Phdr) segment{};
  for (int i = 0; i < header.e_phnum && read_at(segment, header.e_phoff + i * sizeof segment);
       ++i) {
    if (segment.p_type == PT_LOAD &&
        segment.p_memsz / machine.mem_unit > machine.totalram + machine.totalswap) {
      return true;
    }
  }
  return false;
}

bool is_executable(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

void prepare_for_processes() {
  launcher();
  // Each run makes and frees an input and two logs. Giving their pages back each time would cost
  // more than filling them.
  constexpr int kKeptBytes = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, kKeptBytes);
  mallopt(M_TRIM_THRESHOLD, 2 * kKeptBytes);
}

RunResult run_process(const Command& command, std::string_view input, const RunLimits& limits,
                      const std::atomic<bool>& cancelled) {
  return run_with(launcher(), command, input, limits, cancelled);
}

RunResult run_with(Keepers& keepers, const Command& command, std::string_view input,
                   const RunLimits& limits, const std::atomic<bool>& cancelled) {
  if (cancelled) return {.ending = RunEnding::Cancelled};
  const RequestFiles files{memory_file(words_of(command, keepers)), memory_file(input),
                           memory_file(), memory_file()};
  const KeeperReply reply = ask_keeper(
      keepers, {limits, command.arguments.size() + 1, command.owns_directory, command.is_confined},
      files, cancelled);
  if (reply.error != 0) {
    throw std::system_error(reply.error, std::generic_category(), command.program.string());
  }

  RunResult result;
  result.output = read_file(files[kOutputFile], limits.output_bytes);
  result.errors = read_file(files[kErrorsFile]);
  if (reply.error_bytes > limits.error_bytes)
    std::rotate(result.errors.begin(),
                result.errors.begin() + reply.error_bytes % limits.error_bytes,
                result.errors.end());
  result.filled_stack = reply.stack_bytes > limits.memory_bytes / 2;
  result.all_error_bytes = reply.error_bytes;
  result.read_input = lseek(files[kInputFile].get(), 0, SEEK_CUR) > 0;
  const int signal =
      !reply.stopped_by && WIFSIGNALED(reply.wait_status) ? WTERMSIG(reply.wait_status) : 0;
  result.cpu_time = reply.usage.cpu_time;
  result.peak_memory_bytes = reply.usage.memory_bytes;
  if (reply.stopped_by) {
    result.ending = *reply.stopped_by;
  } else if (WIFEXITED(reply.wait_status)) {
    result.exit_code = WEXITSTATUS(reply.wait_status);
  } else if (signal == SIGXFSZ) {
    result.ending = RunEnding::FileLimit;
  } else {
    result.ending = RunEnding::Crashed;
    result.crash = crash_of(signal, reply.stack_bytes > limits.memory_bytes);
    result.crash_code = name_of(signal);
  }
  const bool refused = was_refused_memory(result, reply.usage);
  reject_if_cut_by_ulimit(result, limits, signal, reply.usage.output_bytes, refused);
  if (refused || (result.crash == Crash::BadAccess && is_too_large_to_load(command.program))) {
    result.ending = RunEnding::MemoryLimit;
  }
  return result;
}

std::optional<fs::path> find_program(std::string_view name) {
  if (name.find('/') != std::string_view::npos) {
    return is_executable(name) ? std::optional<fs::path>(name) : std::nullopt;
  }
  const char* const search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (fs::path candidate = fs::path(folder) / name; is_executable(candidate)) return candidate;
  }
  return std::nullopt;
}

}  // namespace cirno::platform
