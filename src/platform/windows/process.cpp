// A run on Windows: starts the program in a job, measures it each tick, and reads its exit code.
#include <sstream>
#include <utility>

#include "base/formatted.h"
#include "platform/process.h"
#include "platform/windows/job.h"
#include "platform/windows/program_streams.h"
#include "platform/windows/start.h"
#include "platform/windows/text.h"

namespace cirno::platform {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

std::optional<Crash> crash_of(DWORD exit_code) {
  switch (exit_code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR:
    case EXCEPTION_DATATYPE_MISALIGNMENT:
    case 0xC0000374:  // the heap is corrupt
      return Crash::BadAccess;
    case EXCEPTION_STACK_OVERFLOW: return Crash::StackOverflow;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
    case EXCEPTION_FLT_DIVIDE_BY_ZERO: return Crash::Arithmetic;
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_PRIV_INSTRUCTION:
    case EXCEPTION_BREAKPOINT: return Crash::IllegalInstruction;
    case 3:           // abort() in msvcrt
    case 0x40000015:  // the same, reported as a fault
    case 0xC0000409:  // abort() in the Universal CRT
    case 0x20474343:  // an uncaught exception of g++
    case 0xE06D7363:  // an uncaught exception of Visual C++
      return Crash::Abort;
    case 0xC0000135:  // a DLL is not found,
    case 0xC0000139:  // lacks a function,
    case 0xC000007B:  // or is for another processor
      return Crash::MissingLibrary;
    // Any other error status; `return -1` is not one.
    default: return exit_code >> 28 == 0xC ? std::optional(Crash::Other) : std::nullopt;
  }
}

// Unlike the standard library, this sees the aliases by which the Store installs Python.
bool is_file(const fs::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

}  // namespace

// Programs inherit this mode: no dialog for a crash or a missing DLL.
void prepare_for_processes() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }

RunResult run_process(const Command& command, std::string_view input, const RunLimits& limits,
                      const std::atomic<bool>& cancelled) {
  if (cancelled) return {.ending = RunEnding::Cancelled};
  const Handle input_file = temporary_file(input);
  const Handle output_file = temporary_file();
  ErrorPipe errors(limits.error_bytes);
  Job job(limits);
  const auto usage = [&] {
    const std::optional<std::uint64_t> written = job.written_bytes();
    errors.drain();  // after the count, so that no write to a stream is taken for one to a file
    Usage total = job.usage();
    total.output_bytes = file_size(output_file);
    const std::uint64_t streams = total.output_bytes + errors.drained_bytes();
    total.file_bytes = written                  ? *written - std::min(*written, streams)
                       : command.owns_directory ? bytes_in(command.directory)
                                                : 0;
    return total;
  };

  const Handle program =
      start(command, {input_file.get(), output_file.get(), errors.writer()}, job.handle());
  std::optional<RunEnding> stopped_by;
  for (auto last = Clock::now();
       !stopped_by && WaitForSingleObject(program.get(), limits.tick.count()) == WAIT_TIMEOUT;) {
    const auto now = Clock::now();
    const auto waited = now - std::exchange(last, now);
    errors.drain();  // first, so that a program held up by a full pipe does not look idle
    // A machine that was suspended adds next to nothing.
    job.measure(std::min<std::chrono::microseconds>(
        std::chrono::duration_cast<std::chrono::microseconds>(waited), 2 * limits.tick));
    stopped_by = cancelled ? RunEnding::Cancelled : passed_limit(usage(), limits);
  }
  job.end(program);
  while (errors.drain()) continue;

  const Usage used = usage();
  if (!stopped_by) stopped_by = passed_limit(used, limits);
  RunResult result;
  result.output = read_file(output_file, limits.output_bytes);
  result.errors = errors.kept();
  result.all_error_bytes = errors.drained_bytes();
  result.read_input = position_in(input_file) > 0;
  result.cpu_time = used.cpu_time;
  result.peak_memory_bytes = used.memory_bytes;
  DWORD exit_code = 0;
  check(GetExitCodeProcess(program.get(), &exit_code), "GetExitCodeProcess");
  if (stopped_by) {
    result.ending = *stopped_by;
  } else if (const std::optional<Crash> crash = crash_of(exit_code)) {
    result.ending = RunEnding::Crashed;
    result.crash = *crash;
    result.crash_code = formatted("0x{:08X}", exit_code);
  } else {
    result.exit_code = static_cast<int>(exit_code);
  }
  if (was_refused_memory(result, used)) result.ending = RunEnding::MemoryLimit;
  return result;
}

std::optional<fs::path> find_program(std::string_view name) {
  const fs::path given = widen(name);
  fs::path executable = given;
  if (_wcsicmp(given.extension().c_str(), L".exe") != 0) executable += L".exe";
  if (given.has_parent_path()) {
    if (DWORD kind = 0; GetBinaryTypeW(given.c_str(), &kind)) return given;
    return is_file(executable) ? std::optional(executable) : std::nullopt;
  }
  const wchar_t* const search_path = _wgetenv(L"PATH");
  std::wistringstream folders(search_path != nullptr ? search_path : L"");
  for (std::wstring folder; std::getline(folders, folder, L';');) {
    std::erase(folder, L'"');
    if (!folder.empty() && is_file(folder / executable)) return folder / executable;
  }
  return std::nullopt;
}

}  // namespace cirno::platform
