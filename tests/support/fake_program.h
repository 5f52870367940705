// These programs play P7506 in this process.
#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "p7506/diagnose/game_tester.h"
#include "p7506/diagnose/prediction.h"
#include "p7506/problem/game_problem.h"
#include "support/games.h"
#include "support/scripted_program.h"

namespace cirno::test {

inline constexpr Budget kAmple{100'000, std::chrono::hours(1)};

inline RunResult played(const Game& game, const RuleVariant& variant = {}) {
  return {.output = predicted_log(game, variant)};
}

inline RuleVariant truncating_division() {
  RuleVariant variant;
  for (const Phase phase : kAllPhases) variant.in(phase).division_truncates = true;
  return variant;
}

struct FakeProgram : ScriptedProgram {
  using Behaviour = std::function<RunResult(const Game&)>;

  explicit FakeProgram(const Behaviour& behaviour, Duration each_run = Duration(1))
      : ScriptedProgram([behaviour](const Task& task) { return behaviour(parse(task.input)); },
                        each_run) {}
};

}  // namespace cirno::test
