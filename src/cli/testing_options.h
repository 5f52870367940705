// What the commands that test a program have in common.
#pragma once

#include <vector>

#include "cli/command.h"
#include "native/native_options.h"
#include "stress/options.h"

namespace cirno::cli {

// `first`, and then the options that say how a program is built and tested.
std::vector<Option> with_testing_options(std::vector<Option> first);

StressOptions stress_options_of(const Arguments& arguments);
NativeOptions native_options_of(const std::string& file, const Arguments& arguments,
                                const JudgeLimits& limits);

}  // namespace cirno::cli
