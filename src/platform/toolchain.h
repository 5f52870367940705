// This holds what this system's compilers need, so that a program fares here as it does on the
// judge.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"

namespace cirno::platform {

struct Toolchain {
  std::string_view cpp_dialect;  // what follows -std=, before the year
  std::string_view c_dialect;
  bool has_sanitizers;
  Phrase how_to_get;  // advice when there is no compiler
};

const Toolchain& toolchain();

// Returns C code that a confined program must be linked with: see Command::is_confined.
std::string_view confinement_source();

// Returns where a compiler may be that is not on PATH, the likeliest first.
std::vector<std::filesystem::path> compiler_folders();

std::vector<std::string> link_flags(std::size_t stack_bytes);

// Returns the most stack that a program can have, where the run cannot choose it.
std::optional<std::size_t> stack_cap(bool built_by_user);

// Says whether the system lets a program in this folder start.
bool allows_programs(const std::filesystem::path& folder);

// Entries NAME=value that let a program find the shared libraries beside `compiler`.
std::vector<std::string> library_environment(const std::filesystem::path& compiler);

// Says whether every compiler can open a file by this path.
bool suits_compilers(const std::filesystem::path& path);

// Returns where to make a temporary folder, the best first. `usual` is the system's own choice.
std::vector<std::filesystem::path> temporary_places(const std::filesystem::path& usual);

}  // namespace cirno::platform
