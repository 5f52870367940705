#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/strings.h"

namespace cirno {

// A wording is a fixed part of a line of the output.
struct Wording {
  std::string words;
  std::string ending{};  // the mark that ends its line, after the values
};

// A vocabulary holds all that edits know of a problem. Any part of it may be empty.
struct Vocabulary {
  std::set<long long> numbers{};               // that the statement names
  std::optional<long long> limit{};            // that a value must not pass
  long long beyond_any_value = 1'000'000'000;  // for a search to start from; it can be doubled
  std::vector<std::string> words{};            // that the input holds, in capitals
  std::vector<std::string> keywords{};         // those words that a program tests one by one
  std::vector<std::string> orders{};           // of one set of letters, by which ties are broken
  std::vector<Wording> wordings{};
  std::string restart_word{};  // it is printed where a program has to reset its state

  std::vector<std::size_t> array_sizes{};  // that a program needs, the smallest first
  std::size_t longest_list = 0;            // of the input, in items
  std::size_t longest_output = 0;          // in bytes
  // On a small input, a right program uses only the start of any large array of objects.
  bool arrays_may_shrink = false;

  // Says whether the text is one of these words, in any letter case.
  static bool is_among(std::string_view text, const std::vector<std::string>& words) {
    return std::find(words.begin(), words.end(), in_capitals(text)) != words.end();
  }
};

}  // namespace cirno
