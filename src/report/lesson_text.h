#pragma once

#include <string>

#include "report/terminal_text.h"
#include "stress/lesson.h"

namespace cirno {

std::string lesson_text(const Lesson& lesson, const TextStyle& style);

}  // namespace cirno
