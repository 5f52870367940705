// A patch changes a file's bytes. All that they do not touch stays as it is: encoding, line ends,
// layout.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "repair/edit.h"

namespace cirno {

struct Replacement {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string text{};

  std::size_t end() const { return offset + length; }
  bool operator==(const Replacement&) const = default;
};

// The replacements are in the order of the file, and do not touch.
using Patch = std::vector<Replacement>;

// A new statement gets a line of its own where its neighbours have one.
Patch patch_of(const Edit& edit, const Tokens& tokens);

std::string patched(std::string_view bytes, std::span<const Replacement> patch);

// Says whether one changes bytes that the other does, or bytes next to them.
bool touch(const Patch& one, const Patch& other);

// They change the same bytes, and must not touch.
Patch together(Patch one, const Patch& other);

// `later` changes what `earlier` made of `bytes`. Returns both as one patch of `bytes`.
Patch combined(std::string_view bytes, Patch earlier, const Patch& later);

// Says where a byte of the patched text came from.
std::size_t offset_before(const Patch& patch, std::size_t offset);

struct DiffLine {
  char sign;           // ' ', '-' or '+'
  std::size_t number;  // in the old file, from 1; for an added line, that of the next old one
  std::string text;    // with its line end
};
using Hunk = std::vector<DiffLine>;

// Returns the changed lines, with three lines of context.
std::vector<Hunk> hunks_of(std::string_view bytes, const Patch& patch);

// Returns a unified diff with three lines of context, in the file's own bytes.
std::string unified_diff(std::string_view file, std::string_view bytes, const Patch& patch);

}  // namespace cirno
