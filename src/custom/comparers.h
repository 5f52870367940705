#pragma once

#include "base/sheet.h"
#include "custom/helper.h"
#include "judge/trial.h"

namespace cirno {

// Numbers may differ by `eps`, absolute or relative. Other words must be equal, and spacing is
// free.
Comparer::Result compare_within(double eps, const Case& test, std::string_view output);

// Shows both outputs from the first word that is too far off.
part::Difference difference_within(double eps, const Case& test, const Trial& trial);

// Calls a checker as testlib expects: with the files of the input, the output and the answer.
Comparer::Result ask_checker(const Helper& checker, const Case& test, const std::string& output);

}  // namespace cirno
