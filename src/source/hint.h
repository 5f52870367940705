#pragma once

#include <optional>
#include <string_view>

#include "base/message.h"
#include "source/source_text.h"

namespace cirno {

// Advice on a fault that is no misreading of the rules. Each follows from something that was seen.
struct Hint {
  std::string_view id;  // public: JSON carries it
  Message text;
  std::optional<SourceLine> where{};
};

}  // namespace cirno
