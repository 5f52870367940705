#pragma once

#include <string>

#include "p7506/explain/lesson.h"
#include "report/terminal_text.h"

namespace cirno {

std::string lesson_text(const Lesson& lesson, const TextStyle& style);

}  // namespace cirno
