#pragma once

#include <string>

#include "stress/report.h"

namespace cirno {

// One object on one line. Its fields are public.
std::string json_report(const Report& report);

}  // namespace cirno
