#include "native/patch_target.h"

#include "base/ranges.h"

namespace cirno {

PatchTarget patch_target(const std::string& file, const platform::fs::path& here) {
  namespace fs = platform::fs;
  const auto resolved = [](const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    return error ? path.lexically_normal() : real;
  };
  const auto goes_up = [](const fs::path& path) { return has_item(path, ".."); };
  const fs::path given = platform::to_path(file);
  const fs::path real = resolved(here / given);
  const fs::path inside = real.lexically_relative(resolved(here));
  if (inside.empty() || goes_up(inside))
    return {platform::to_utf8(real.filename()), platform::to_utf8(real.parent_path())};
  const bool will_do = !goes_up(given) && given.lexically_normal() == inside;
  return {platform::generic_name(will_do ? given : inside)};
}

}  // namespace cirno
