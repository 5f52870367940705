#pragma once

#include <string>

#include "stress/fix.h"

namespace cirno {

// Each of these is one object on one line. Its fields are public.
std::string json_report(const Report& report);
std::string json_of_check(const std::optional<Fault>& fault);

// `decode` makes UTF-8 of a source in an older encoding.
std::string json_fix_report(const FixReport& report,
                            const std::function<std::string(std::string_view)>& decode);

}  // namespace cirno
