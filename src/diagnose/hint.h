#pragma once

#include <string_view>

#include "text/message.h"

namespace cirno {

// Advice on a fault that is no misreading of the rules.
struct Hint {
  std::string_view id;  // public: JSON carries it
  Message text;
};

}  // namespace cirno
