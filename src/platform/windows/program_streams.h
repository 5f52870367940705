// The standard streams of a program. None of them needs a thread, and their handles can be
// inherited.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "platform/windows/handle.h"

namespace cirno::platform {

// A regular file, positioned at its start, that goes with its last handle.
Handle temporary_file(std::string_view content = {});
std::uint64_t file_size(const Handle& file);
std::uint64_t position_in(const Handle& file);
std::string read_file(const Handle& file, std::size_t most_bytes);

// Keeps the end of standard error and drops the rest.
class ErrorPipe {
 public:
  explicit ErrorPipe(std::size_t kept_bytes);

  HANDLE writer() const { return writer_.get(); }

  // Returns whether there was anything to read.
  bool drain();

  const std::string& kept() const { return kept_; }
  std::uint64_t drained_bytes() const { return drained_bytes_; }

 private:
  Handle reader_, writer_;
  std::size_t kept_bytes_;
  std::string kept_;
  std::uint64_t drained_bytes_ = 0;
};

}  // namespace cirno::platform
