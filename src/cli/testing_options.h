// This holds what the commands that test a program have in common.
#pragma once

#include <vector>

#include "cli/command.h"
#include "cli/problem_choice.h"
#include "native/native_options.h"
#include "stress/options.h"

namespace cirno::cli {

// Returns `first`, and then the options for a trusted program, a generator, and building and
// running.
std::vector<Option> with_trusted_options(std::vector<Option> first);
// Does the same, and adds the options that choose the cases.
std::vector<Option> with_testing_options(std::vector<Option> first);

// Returns the limits, with what the user has set in place of their own.
JudgeLimits limits_of(const Arguments& arguments, JudgeLimits limits);

// Returns those of these options that were given, as a shell takes them, each after a space.
std::string repeated(const Arguments& arguments, std::initializer_list<std::string_view> options);

WarningSink warnings_in(Language language);

StressOptions stress_options_of(const Arguments& arguments, const ChosenProblem& chosen);
NativeOptions native_options_of(const std::string& file, const Arguments& arguments,
                                const JudgeLimits& limits);

}  // namespace cirno::cli
