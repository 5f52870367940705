// A keeper is a small process that runs one program at a time for Cirno. Being a process of its
// own, it inherits that program's orphans and nobody else's, lends it none of Cirno's memory, and
// can still clean up after Cirno is killed.
#pragma once

#include <array>

#include "platform/linux/call_filter.h"
#include "platform/linux/descriptor.h"
#include "platform/usage.h"

namespace cirno::platform {

struct KeeperRequest {
  RunLimits limits;
  std::size_t argument_count = 0;  // with the program's own name
  bool owns_directory = false;
  bool is_confined = false;
};

// The files in memory that go with a request. The words each end in NUL: the directory, the
// arguments, then the environment.
enum RequestFile { kWordsFile, kInputFile, kOutputFile, kErrorsFile };
using RequestFiles = std::array<OwnedDescriptor, 4>;

struct KeeperReply {
  int error = 0;  // errno, when the program could not be started
  std::optional<RunEnding> stopped_by;
  int wait_status = 0;
  std::uint64_t stack_bytes = 0;
  Usage usage;
  std::uint64_t error_bytes = 0;  // in all; the file holds the last of them, as a ring
};

// Answers each KeeperRequest with a KeeperReply until the other end stops sending, which also
// cancels a run. All signals must be blocked.
void keep(const OwnedDescriptor& socket, const CallFilter& filter = {});

// Cirno starts itself in a sandbox with one of these as its only argument, to be the keeper there.
inline constexpr std::string_view kKeepPrograms = "--keep-programs";
inline constexpr std::string_view kKeepTools = "--keep-tools";

// Returns only if that is not how this process was started. Its socket is standard input, and
// gets one byte when it is ready.
void keep_sandbox_if_asked(std::span<char* const> arguments);

}  // namespace cirno::platform
