// What this system's compilers need, so that a program fares here as it does on the judge.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "text/message.h"

namespace cirno::platform {

struct Toolchain {
  std::string_view dialect;  // what follows -std=, before the year
  bool has_sanitizers;
  bool links_small_stack;  // into a program that the user builds herself
  Phrase how_to_get;       // advice when there is no compiler
};

const Toolchain& toolchain();

// Where a compiler may be that is not on PATH, the likeliest first.
std::vector<std::filesystem::path> compiler_folders();

std::vector<std::string> link_flags(std::size_t stack_bytes);

// Entries NAME=value that let a program find the shared libraries beside `compiler`.
std::vector<std::string> library_environment(const std::filesystem::path& compiler);

// Whether every compiler can open a file by this path.
bool suits_compilers(const std::filesystem::path& path);

// Where to make a temporary folder, the best first. `usual` is the system's own choice.
std::vector<std::filesystem::path> temporary_places(const std::filesystem::path& usual);

}  // namespace cirno::platform
