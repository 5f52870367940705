#pragma once

#include <functional>
#include <string>
#include <vector>

#include "repair/proposals.h"

namespace cirno {

// A format call is one of printf or scanf, with its conversions matched to its arguments.
struct FormatCall {
  struct Conversion {
    std::size_t offset;  // in the text
    std::string written;
    const Node* argument;  // null if there are too few
  };

  const Node* call;
  Span literal;
  std::string text;  // without its quotes
  bool reads;
  std::vector<Conversion> conversions;

  // Returns the format with conversions that suit the arguments, given the type of each.
  Splice suited(const std::function<Type(const Node&)>& type_of) const;
};

// Returns that conversion, or the nearest one that reads or prints a value of the type.
std::string suited_conversion(const std::string& written, const Type& type, bool reads);

std::vector<FormatCall> format_calls(const Proposals& to);

}  // namespace cirno
