#pragma once

#include <span>

#include "p7506/problem/game_fault.h"
#include "repair/vocabulary.h"

namespace cirno {

// This is all that the search for edits knows of P7506: its numbers and words, and the weights that
// each fault gives to the kinds of edits.
Vocabulary game_vocabulary();
Clues clues_to(const GameFault& fault, std::span<const GameFault> all, const Subtask& subtask);

}  // namespace cirno
