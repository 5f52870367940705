#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"

namespace cirno::cli {

// This holds what the user typed, by the name of the option. A value that does not fit throws an
// Error that says what would.
struct Arguments {
  Language language = Language::English;
  std::map<std::string, std::vector<std::string>, std::less<>> values;

  std::span<const std::string> all(std::string_view name) const;
  bool has(std::string_view name) const { return !all(name).empty(); }
  std::optional<std::string> text(std::string_view name) const;
  std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least,
                                      std::uint64_t most) const;
  std::optional<double> decimal(std::string_view name, double least, double most) const;
  // The index of the value among `choices`.
  std::optional<std::size_t> choice(std::string_view name,
                                    const std::vector<std::string_view>& choices) const;
};

}  // namespace cirno::cli
