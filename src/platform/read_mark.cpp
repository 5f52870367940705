#include "platform/read_mark.h"

#include <sys/stat.h>
#include <utime.h>

#include <ctime>

namespace cirno::platform {
namespace {

// A day in 2001. A system that updates these times only now and then does update one so old.
constexpr std::time_t kLongAgo = 1'000'000'000;

bool has_mark(const fs::path& file) {
#ifdef _WIN32
  struct _stat64 status {};
  return _wstat64(file.c_str(), &status) == 0 && status.st_atime == kLongAgo;
#else
  struct stat status {};
  return stat(file.c_str(), &status) == 0 && status.st_atime == kLongAgo;
#endif
}

}  // namespace

void mark_unread(const fs::path& file) {
#ifdef _WIN32
  _utimbuf times{kLongAgo, std::time(nullptr)};
  _wutime(file.c_str(), &times);
#else
  const utimbuf times{kLongAgo, std::time(nullptr)};
  utime(file.c_str(), &times);
#endif
}

std::optional<bool> was_read(const fs::path& file) {
  // The program may have put a link or a pipe in its place.
  std::error_code error;
  if (!fs::is_regular_file(fs::symlink_status(file, error))) return std::nullopt;
  if (!has_mark(file)) return true;
  // The mark proves something only if reading does take it away.
  if (!start_if_readable(file, 1) || has_mark(file)) return std::nullopt;
  return false;
}

}  // namespace cirno::platform
