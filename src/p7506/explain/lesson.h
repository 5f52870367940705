// A lesson shows a clause or a misreading on the smallest game that shows it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "p7506/diagnose/fit.h"
#include "p7506/diagnose/wrong_line.h"

namespace cirno {

struct Lesson {
  Hypothesis::Part mistake;  // for a clause, its commonest misreading
  Game game;

  WrongLine wrong_line;
};

void add_lesson(Sheet& out, const Lesson& lesson);

// Returns nothing for an unknown id.
std::optional<Lesson> lesson_on(std::string_view id);

}  // namespace cirno
