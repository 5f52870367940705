// These hints are for a shrunk game that no misreading explains.
#pragma once

#include "base/random.h"
#include "judge/compiler.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/diagnose/size.h"
#include "p7506/diagnose/wrong_line.h"
#include "p7506/rules/promises.h"
#include "source/hint.h"

namespace cirno {

struct HintInquiry {
  const GameFailure& failure;
  const std::optional<WrongLine>& wrong_line;
  const ProgramFacts& facts;
  // A sanitizer or the compiler has shown a cause, so what merely suits the verdict is left unsaid.
  bool cause_is_known;
  GameTester& program;
  const Subtask& subtask;
  Random& random;
};

Hint hint_on_size(SizeKind size, const HintInquiry& inquiry);
std::optional<Hint> hint_on_small_game(const HintInquiry& inquiry);

}  // namespace cirno
