// Advice on a shrunk failure that no misreading explains.
#pragma once

#include <optional>

#include "base/random.h"
#include "judge/steadiness.h"
#include "p7506/diagnose/size.h"
#include "p7506/diagnose/wrong_line.h"
#include "p7506/rules/promises.h"
#include "source/hint.h"

namespace cirno {

struct HintInquiry {
  const Failure& failure;
  const std::optional<WrongLine>& wrong_line;
  const ProgramFacts& facts;
  // A sanitizer or the compiler has shown a cause, so what merely suits the verdict is left unsaid.
  bool cause_is_known;
  Tester& program;
  const Subtask& subtask;
  Random& random;
};

// That the program uses files in place of its standard streams, or others than it was to use. A
// missing return may end it before it reads.
std::optional<Hint> hint_on_files(const RunResult& run, const ProgramFacts& facts,
                                  bool lacks_return);

Hint hint_on_size(SizeKind size, const HintInquiry& inquiry);
std::optional<Hint> hint_on_small_game(const HintInquiry& inquiry);
Hint hint_on_unsteadiness(Steadiness steadiness);

}  // namespace cirno
