#pragma once

#include <string>
#include <vector>

#include "base/strings.h"
#include "source/source_text.h"

namespace cirno {

// Returns the flags that choose the parts of tape.h for a generator with this code.
inline std::vector<std::string> tape_macros(std::string_view live_code) {
  std::vector<std::string> flags;
  // Her own variable may be called time.
  if (contains_any(live_code, {"time(", "time ("})) flags.emplace_back("-DCIRNO_TAPE_CLOCK");
  // The engines' header takes long to compile.
  if (has_word(live_code,
               {"mt19937", "mt19937_64", "minstd_rand", "default_random_engine", "random_device"}))
    flags.emplace_back("-DCIRNO_TAPE_ENGINES");
  return flags;
}

}  // namespace cirno
