// This header says what makes two failures the same one. Shrinking holds it fixed, so that it
// cannot slide from one fault of a program to another.
#pragma once

#include <functional>

#include "p7506/diagnose/game_tester.h"

namespace cirno {

// It may be called from several threads.
using SameFailure = std::function<bool(const Game&, const Trial&)>;

// Asks for the same verdict. A wrong answer also needs the same clause, a wrong effect the same
// card, and a crash the same kind.
SameFailure same_symptom(const GameFailure& failure);

// This one is for a fault of size. A write past the end of an array gives any wrong line or a
// crash, as luck has it.
SameFailure same_overrun(const GameFailure& failure);

// This one is for a model, which has no fault but the one that it stands for.
bool any_wrong_answer(const Game& game, const Trial& trial);

}  // namespace cirno
