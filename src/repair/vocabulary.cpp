#include "repair/vocabulary.h"

#include <algorithm>
#include <climits>
#include <map>

#include "base/encoding.h"
#include "base/lines.h"
#include "base/numbers.h"
#include "base/ranges.h"
#include "repair/wording.h"

namespace cirno {
namespace {

constexpr std::size_t kLinesOfAnAnswer = 40;
constexpr std::size_t kLongestSaying = 160;
constexpr std::size_t kMostSayings = 40;
constexpr std::size_t kLongestShortAnswer = 40;
constexpr std::size_t kMostCharacters = 30;
constexpr std::size_t kMostInputNumbers = 3;
constexpr std::size_t kBytesLookedAt = 16 << 10;

bool is_part_of_a_word(char c) { return is_letter(c) || static_cast<unsigned char>(c) > '~'; }

std::string escaped(std::string_view text) {
  return replaced(replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "'", "\\'"), "??",
                  "?\\?");
}

// Lines that differ only in their numbers are one saying, and a lone number is one of its own.
class Sayings {
 public:
  void add_line(std::string_view line, std::size_t case_number) {
    const std::vector<std::string_view> pieces = pieces_of(line);
    std::string shape;
    std::string words;
    for (const std::string_view piece : pieces) {
      shape += is_numeral(piece) ? "0" : piece;
      if (!is_numeral(piece)) words += piece;
      if (is_numeral(piece)) add_words(std::exchange(words, ""), case_number);
    }
    if (words != line) add_words(words, case_number);
    add(pieces.size() == 1 ? std::string(line) : shape, line, case_number);
  }

  // Those of the failing case come first, and then the most frequent.
  std::vector<Saying> best(std::string_view short_answer) && {
    std::stable_sort(all_.begin(), all_.end(), [](const Entry& a, const Entry& b) {
      return std::pair(a.cases.contains(0), a.cases.size()) >
             std::pair(b.cases.contains(0), b.cases.size());
    });
    std::vector<Saying> sayings;
    for (const auto& [text, cases] : all_) {
      const bool is_usual = cases.size() > 1 || text == short_answer;
      if (sayings.size() < kMostSayings && (is_usual || any_of(text, is_part_of_a_word)))
        sayings.push_back({text, is_usual});
    }
    return sayings;
  }

 private:
  struct Entry {
    std::string text;
    std::set<std::size_t> cases{};
  };

  void add_words(const std::string& words, std::size_t case_number) {
    if (words.find_first_not_of(' ') != std::string::npos) add(words, words, case_number);
  }

  void add(std::string shape, std::string_view text, std::size_t case_number) {
    const auto [known, is_new] = numbers_.try_emplace(std::move(shape), all_.size());
    if (is_new) all_.push_back({escaped(text)});
    all_[known->second].cases.insert(case_number);
  }

  std::map<std::string, std::size_t> numbers_;
  std::vector<Entry> all_;
};

bool can_be_quoted(std::string_view line, bool source_is_utf8) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' '; };
  return !line.empty() && line.size() <= kLongestSaying &&
         (all_of(line, is_plain) || (source_is_utf8 == is_utf8(line) && none_of(line, is_control)));
}

}  // namespace

void Vocabulary::learn_from(std::span<const Case> cases, bool source_is_utf8) {
  const Case& failing = cases.front();
  if (const std::string_view answer = without_last_blanks(failing.expected);
      answer.size() <= kLongestShortAnswer && can_be_quoted(answer, source_is_utf8))
    short_answer = escaped(answer);
  Sayings all;
  for (const Case& test : cases) {
    LineReader lines(test.expected);
    for (std::size_t count = 0; count < kLinesOfAnAnswer; ++count) {
      const std::string_view line = without_last_blanks(lines.next().value_or(""));
      if (!can_be_quoted(line, source_is_utf8)) continue;
      all.add_line(line, &test - cases.data());
      for (const std::string_view piece : pieces_of(line)) {
        if (is_numeral(piece) && contains(piece, ".")) decimals.insert(decimals_of(piece));
      }
    }
  }
  sayings = std::move(all).best(short_answer);

  for (const std::string* text : {&failing.input, &failing.expected}) {
    for (const std::string_view piece :
         pieces_of(std::string_view(*text).substr(0, kBytesLookedAt))) {
      if (!is_numeral(piece)) continue;
      const long long value = parse_start<long long>(piece).value_or(LLONG_MAX);
      has_fractions = has_fractions || contains(piece, ".");
      has_large_numbers = has_large_numbers || value > INT_MAX || value < INT_MIN;
      if (text == &failing.input && input_numbers.size() < kMostInputNumbers && value != LLONG_MAX)
        input_numbers.push_back(value);
    }
  }
  for (const char c : std::string_view(failing.input).substr(0, kBytesLookedAt)) {
    if (c > ' ' && c <= '~' && c != '\'' && c != '\\' && characters.size() < kMostCharacters &&
        characters.find(c) == std::string::npos)
      characters += c;
  }
}

}  // namespace cirno
