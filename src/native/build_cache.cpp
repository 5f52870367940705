#include "native/build_cache.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "base/fingerprint.h"
#include "platform/system.h"

namespace cirno {
namespace {

constexpr std::size_t kMostBuilds = 40;
constexpr std::uintmax_t kMostCacheBytes = 128 << 20;
constexpr std::string_view kBuildEnding = ".build";

std::optional<platform::fs::path> cached_path(std::string_view key) {
  const std::string name = formatted("{:016x}-{}{}", fingerprint(key), key.size(), kBuildEnding);
  for (const auto& [variable, below] : {std::pair{"CIRNO_CACHE", "."},
                                        {"XDG_CACHE_HOME", "cirno"},
                                        {"LOCALAPPDATA", "cirno"},
                                        {"HOME", ".cache/cirno"}}) {
    if (const auto folder = platform::environment(variable))
      return platform::to_path(*folder) / below / name;
  }
  return std::nullopt;
}

void trim_cache(const platform::fs::path& folder) {
  std::vector<std::pair<platform::fs::file_time_type, platform::fs::path>> builds;
  std::error_code error;
  for (platform::fs::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    if (entry->path().extension() == kBuildEnding)
      builds.emplace_back(entry->last_write_time(error), entry->path());
  }
  std::sort(builds.rbegin(), builds.rend());
  std::uintmax_t bytes = 0;
  for (std::size_t i = 0; i < builds.size(); ++i) {
    const std::uintmax_t size = platform::fs::file_size(builds[i].second, error);
    bytes += error ? 0 : size;
    if (i >= kMostBuilds || bytes > kMostCacheBytes) platform::fs::remove(builds[i].second, error);
  }
}

}  // namespace

bool fetch_build(std::string_view key, const platform::fs::path& to) {
  const std::optional<platform::fs::path> cached = cached_path(key);
  std::error_code error;
  if (!cached || !platform::fs::copy_file(*cached, to, error)) return false;
  platform::fs::last_write_time(*cached, platform::fs::file_time_type::clock::now(), error);
  return true;
}

void keep_build(std::string_view key, const platform::fs::path& built) {
  const std::optional<platform::fs::path> cached = cached_path(key);
  if (!cached) return;
  std::error_code error;
  platform::fs::create_directories(cached->parent_path(), error);
  try {
    // Another run must never find half a file.
    const platform::TemporaryFolder draft(cached->parent_path());
    if (platform::fs::copy_file(built, draft.path() / "build", error))
      std::ignore = platform::move(draft.path() / "build", *cached);
  } catch (const Error&) {
    return;
  }
  trim_cache(cached->parent_path());
}

}  // namespace cirno
