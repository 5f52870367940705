#pragma once

#include <string>
#include <vector>

#include "repair/proposals.h"

namespace cirno {

struct Test {
  std::string code;  // it binds more tightly than &&
  Cost cost;
};

// Compares so many of the values near the token with small numbers, and with one another.
std::vector<Test> new_tests(const Proposals& to, std::size_t token, std::size_t values = kNone);

}  // namespace cirno
