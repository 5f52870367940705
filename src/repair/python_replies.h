#pragma once

#include <string_view>

#include "base/numbers.h"

namespace cirno {

// Replies are what a script in python/ prints: words, each with one blank after it, and bytes.
class Replies {
 public:
  explicit Replies(std::string_view text) : rest_(text) {}

  bool at_end() const { return rest_.empty(); }
  // Says whether all that was asked for was there.
  bool is_whole() const { return is_whole_; }

  std::string_view bytes(std::size_t size) {
    is_whole_ = is_whole_ && size <= rest_.size();
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view word() {
    const std::string_view taken = bytes(rest_.find_first_of(" \n"));
    bytes(1);
    return taken;
  }

  template <typename Number = std::size_t>
  Number number() {
    const std::optional<Number> value = parse_start<Number>(word());
    if (!value) is_whole_ = false;
    return value.value_or(0);
  }

 private:
  std::string_view rest_;
  bool is_whole_ = true;
};

}  // namespace cirno
