#pragma once

#include <algorithm>
#include <exception>
#include <vector>

#include "platform/files.h"
#include "platform/system.h"

namespace cirno {

inline double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.at(values.size() / 2);
}

// Gives `int measure(words)` the arguments, and turns what it throws into an exit code.
int run_bench(int argc, char** argv, const auto& measure) {
  try {
    return measure(platform::start(argc, argv));
  } catch (const Interrupted&) {
    return 130;
  } catch (const std::exception& error) {
    platform::print_notice(formatted("{}\n", error.what()));
    return 2;
  }
}

}  // namespace cirno
