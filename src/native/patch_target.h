// This header finds the name by which a diff must call a file. `patch` refuses a name that is
// absolute, has "..", is a link, or leads through one out of the folder in which it runs.
#pragma once

#include <optional>
#include <string>

#include "platform/files.h"

namespace cirno {

struct PatchTarget {
  std::string name;
  std::optional<std::string> folder{};  // where `patch -p0` must run, if that is not `here`
};

PatchTarget patch_target(const std::string& file, const platform::fs::path& here);

}  // namespace cirno
