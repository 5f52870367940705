#pragma once

#include <string>

#include "base/printable.h"
#include "platform/files.h"
#include "platform/system.h"

namespace cirno::cli {

// This is one line on a terminal that is written over, and gone at the end. Elsewhere it prints
// nothing.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(const std::string& text) {
    if (!on_terminal_ || text == shown_) return;
    platform::print_notice('\r' + padded(text, columns_of(shown_)) + (text.empty() ? "\r" : ""));
    shown_ = text;
  }

  // Lines that stay.
  void print_above(const std::string& text) {
    show("");
    if (on_terminal_) platform::print_notice(text);
  }

 private:
  bool on_terminal_ = platform::is_terminal(platform::kErrors);
  std::string shown_;
};

}  // namespace cirno::cli
