#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/ranges.h"
#include "base/strings.h"
#include "judge/trial.h"

namespace cirno {

// A wording is a fixed part of a line of the output.
struct Wording {
  std::string words;
  std::string ending{};  // the mark that ends its line, after the values
};

// A saying is a line of the right answers, or the words between two numbers of one.
struct Saying {
  std::string text;  // as it would be written between quotes
  bool is_usual =
      false;  // it is no mere data: several answers have it, or the failing case's is short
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
  bool rounds_halves_down = false;  // so that any division may be a halving
  std::string restart_word{};       // it is printed where a program has to reset its state

  std::vector<std::size_t> array_sizes{};  // that a program needs, the smallest first
  std::size_t longest_list = 0;            // of the input, in items
  std::size_t longest_output = 0;          // in bytes
  // On a small input, a right program uses only the start of any large array of objects.
  bool arrays_may_shrink = false;

  // These are learnt from the cases, where the problem has no wordings.
  std::vector<Saying> sayings{};
  std::string short_answer{};              // of the failing case, if that is one short line
  std::set<std::size_t> decimals{};        // with which the answers print fractions
  std::string characters{};                // of the failing input
  std::vector<long long> input_numbers{};  // its first few
  bool has_large_numbers = false;          // the failing case has some that no int holds
  bool has_fractions = false;

  // Nothing is known of a user's own problem but its cases.
  bool is_learnt() const { return wordings.empty(); }
  // The first case is the one that fails. A saying must be in ASCII, or in the encoding of the
  // source.
  void learn_from(std::span<const Case> cases, bool source_is_utf8);

  // Says whether the text is one of these words, in any letter case.
  static bool is_among(std::string_view text, const std::vector<std::string>& words) {
    return has_item(words, in_capitals(text));
  }
};

}  // namespace cirno
