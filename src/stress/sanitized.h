// Runs a program's sanitized build.
#pragma once

#include <memory>
#include <optional>

#include "stress/options.h"
#include "stress/report.h"

namespace cirno {

// The sanitizers are a second opinion: where they cannot be built or run, they have none.
class Sanitizers {
 public:
  Sanitizers(Compiler& compiler, const ProgramFacts& facts, const StressOptions& options)
      : compiler_(compiler), facts_(facts), options_(options) {}

  std::optional<SanitizerFinding> on_failure(const Failure& failure);

  // After they have been asked.
  bool are_available() const { return program_ && *program_; }

  // On the user's games, some small ones, the rare situations and the extremes.
  std::optional<SanitizedPass> on_passing_program();

 private:
  // Up to the first that does not end normally.
  std::vector<Trial> run(std::span<const Game> games);

  Compiler& compiler_;
  const ProgramFacts& facts_;
  const StressOptions& options_;
  std::optional<std::unique_ptr<Executor>> program_;
};

}  // namespace cirno
