#include "repair/wording.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include "base/formatted.h"
#include "base/printable.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "judge/compare.h"

namespace cirno {
namespace {

constexpr std::size_t kMostSayingsForALine = 10;

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = diagonal + (to_upper(letter) == to_upper(b[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({changed, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

// A conversion, a line end or a word of the input stays as it is between the fixed parts.
std::size_t kept_length(std::string_view text, const Vocabulary& vocabulary) {
  if (text.starts_with("\\n")) return 2;
  if (text.starts_with('%')) return std::min(text.find_first_of("dsciuf"), text.size() - 1) + 1;
  if (text.starts_with('{') && contains(text, "}")) return text.find('}') + 1;
  std::size_t longest = 0;
  for (const std::string& word : vocabulary.words) {
    if (text.starts_with(word)) longest = std::max(longest, word.size());
  }
  return longest;
}

// The text of a string, with each part that is nearly official made so.
std::string reworded_string(std::string_view text, const Vocabulary& vocabulary) {
  const std::vector<Wording>& wordings = vocabulary.wordings;
  std::string result;
  std::string ending;
  for (bool goes_on = true; goes_on;) {
    std::size_t length = 0;
    while (length < text.size() && kept_length(text.substr(length), vocabulary) == 0) ++length;
    std::string part(text.substr(0, length));
    text.remove_prefix(length);
    const std::string letters = without_layout(part);
    const auto* const nearest = first_where(wordings, [&](const Wording& wording) {
      const std::string official = without_layout(wording.words);
      return !letters.empty() && 2 * edit_distance(letters, official) <= official.size();
    });
    if (nearest != nullptr) {
      part = nearest->words;
      ending = nearest->ending;
    } else if (letters.empty() && !ending.empty() && !result.ends_with(' ') &&
               !result.ends_with('=') && !starts_with_any(text, {"%", "{"})) {
      part = std::exchange(ending, "");
    }
    goes_on = !text.empty();
    const std::size_t kept = kept_length(text, vocabulary);
    result.append(part).append(text.substr(0, kept));
    text.remove_prefix(kept);
  }
  return result;
}

// A hole is where the program puts a value: a conversion, or Python's braces.
std::size_t hole_length(std::string_view text) {
  if (text.starts_with('{') && text.find('}') != text.npos) return text.find('}') + 1;
  return conversion_length(text);
}

std::vector<std::string_view> pieces_and_holes(std::string_view text) {
  std::vector<std::string_view> all;
  while (!text.empty()) {
    std::size_t fixed = 0;
    while (fixed < text.size() && hole_length(text.substr(fixed)) == 0)
      fixed += text.substr(fixed).starts_with("%%") ? 2 : 1;
    for (const std::string_view piece : pieces_of(text.substr(0, fixed))) all.push_back(piece);
    text.remove_prefix(fixed);
    if (!text.empty()) all.push_back(text.substr(0, hole_length(text)));
    text.remove_prefix(hole_length(text));
  }
  return all;
}

// Gives a conversion for real numbers as many decimals as the answer has.
std::string filled(std::string_view hole, std::string_view piece) {
  if (!hole.starts_with('%') || !hole.ends_with('f')) return std::string(hole);
  constexpr std::size_t kUsualDecimals = 6;
  const std::size_t letters = hole.find_first_of("lLf");
  if (decimals_of(piece) == kUsualDecimals && !contains(hole, ".")) return std::string(hole);
  return formatted("{}.{}{}", hole.substr(0, std::min(hole.find('.'), letters)), decimals_of(piece),
                   hole.substr(letters));
}

struct Alignment {
  std::size_t distance;  // in characters
  std::string text;      // the saying, with her holes in the places of its values
};

// Returns nothing if the saying has no value for one of the holes.
std::optional<Alignment> aligned(const std::vector<std::string_view>& own,
                                 std::string_view saying) {
  constexpr std::size_t kImpossible = 1'000'000;
  const std::vector<std::string_view> right = pieces_of(saying);
  const auto is_hole = [](std::string_view piece) { return hole_length(piece) > 0; };
  const auto to_change = [&](std::size_t i, std::size_t j) -> std::size_t {
    if (own[i] == right[j]) return 0;
    if (!is_hole(own[i])) return std::max<std::size_t>(1, edit_distance(own[i], right[j]));
    const bool takes_words = contains("sc}", own[i].substr(own[i].size() - 1));
    return is_numeral(right[j]) || (takes_words && right[j] != " ") ? 0 : kImpossible;
  };
  const auto to_drop = [&](std::size_t i) { return is_hole(own[i]) ? kImpossible : own[i].size(); };
  // This is the distance between what is left of both from each pair of places on.
  std::vector left(own.size() + 1, std::vector<std::size_t>(right.size() + 1, kImpossible));
  left.back().back() = 0;
  for (std::size_t i = own.size() + 1; i-- > 0;) {
    for (std::size_t j = right.size() + 1; j-- > 0;) {
      if (i < own.size()) left[i][j] = std::min(left[i][j], to_drop(i) + left[i + 1][j]);
      if (j < right.size()) left[i][j] = std::min(left[i][j], right[j].size() + left[i][j + 1]);
      if (i < own.size() && j < right.size())
        left[i][j] = std::min(left[i][j], to_change(i, j) + left[i + 1][j + 1]);
    }
  }
  if (left[0][0] >= kImpossible) return std::nullopt;
  const bool is_format =
      any_of(own, [](std::string_view piece) { return conversion_length(piece) > 0; });
  Alignment found{left[0][0], ""};
  for (std::size_t i = 0, j = 0; j < right.size();) {
    const bool is_matched = i < own.size() && left[i][j] == to_change(i, j) + left[i + 1][j + 1];
    if (!is_matched && i < own.size() && left[i][j] == to_drop(i) + left[i + 1][j]) {
      ++i;
      continue;
    }
    found.text += is_matched && is_hole(own[i]) ? filled(own[i], right[j])
                  : is_format                   ? replaced(right[j], "%", "%%")
                                                : std::string(right[j]);
    i += is_matched ? 1 : 0;
    ++j;
  }
  return found;
}

// The nearest saying is the likeliest. A line that is one already may have been meant as another.
std::vector<Rewording> sayings_for(std::string_view line, const Vocabulary& vocabulary) {
  const std::vector<std::string_view> own = pieces_and_holes(line);
  std::multimap<double, std::pair<std::string, bool>> by_difference;
  for (const auto& [saying, is_usual] : vocabulary.sayings) {
    if (auto found = aligned(own, saying)) {
      const auto size = static_cast<double>(std::max(line.size(), found->text.size()));
      by_difference.emplace(static_cast<double>(found->distance) / size,
                            std::pair(std::move(found->text), is_usual));
    }
  }
  std::vector<Rewording> found;
  for (auto& [difference, entry] : by_difference) {
    auto& [text, is_usual] = entry;
    const bool is_near = difference < 0.5 || without_layout(text) == without_layout(line);
    if (found.size() < kMostSayingsForALine && (is_near || is_usual))
      found.push_back({std::move(text), is_near && found.empty() ? kTypical
                                        : is_near                ? kCommon
                                                                 : kCommon + 6});
  }
  return found;
}

std::vector<Rewording> learnt_rewordings(std::string_view text, const Vocabulary& vocabulary) {
  constexpr std::string_view kLineEnd = "\\n";
  std::vector<Rewording> found;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find(kLineEnd, begin), text.size());
    for (const auto& [line, cost] : sayings_for(text.substr(begin, end - begin), vocabulary)) {
      if (end > begin) found.push_back({std::string(text).replace(begin, end - begin, line), cost});
    }
    begin = end + kLineEnd.size();
  }
  // Spaces and line ends go missing or astray.
  const std::string whole(text);
  for (const std::string_view blank : {std::string_view(" "), kLineEnd}) {
    const std::string_view other = blank == " " ? kLineEnd : " ";
    found.push_back({whole + std::string(blank), kTypical + 4});
    found.push_back({std::string(blank) + whole, kCommon + 4});
    if (text.ends_with(blank))
      found.push_back({whole.substr(0, text.size() - blank.size()), kTypical + 4});
    if (text.starts_with(blank)) found.push_back({whole.substr(blank.size()), kCommon});
    found.push_back({replaced(text, blank, other), kCommon});
    found.push_back({replaced(text, blank, ""), kCommon + 2});
  }
  found.push_back({replaced(text, "/n", kLineEnd), kTypical - 2});
  return found;
}

}  // namespace

std::string_view without_last_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \r\n") + 1);
}

std::vector<std::string_view> pieces_of(std::string_view text) {
  std::vector<std::string_view> pieces;
  const auto end_of = [&](std::size_t at, auto belongs) {
    while (at < text.size() && belongs(text[at])) ++at;
    return at;
  };
  while (!text.empty()) {
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    std::size_t size = end_of(sign, is_digit);
    if (size == sign) {
      size = std::max<std::size_t>(end_of(0, is_letter), text.starts_with('\\') ? 2 : 1);
    } else if (text.substr(size).starts_with('.') && end_of(size + 1, is_digit) > size + 1) {
      size = end_of(size + 1, is_digit);
    }
    pieces.push_back(text.substr(0, size));
    text.remove_prefix(pieces.back().size());
  }
  return pieces;
}

bool is_numeral(std::string_view piece) {
  return is_digit(piece.back()) && !piece.starts_with('\\');
}

std::size_t decimals_of(std::string_view numeral) {
  return contains(numeral, ".") ? numeral.size() - numeral.find('.') - 1 : 0;
}

std::size_t conversion_length(std::string_view text) {
  if (!text.starts_with('%')) return 0;
  const std::size_t last = text.find_first_not_of("-+#0123456789.lLhzI", 1);
  return last != text.npos && contains("diufeEgGxXocs", text.substr(last, 1)) ? last + 1 : 0;
}

std::vector<Rewording> rewordings(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<Rewording> found;
  if (text.size() > 2 * kScreenWidth) return found;
  if (vocabulary.is_learnt()) return learnt_rewordings(text, vocabulary);
  const std::string right = reworded_string(text, vocabulary);
  found.push_back({right, kTypical});
  if (!contains(text, "\\n") && (right.ends_with('.') || right.ends_with(':')))
    found.push_back({right + "\\n", kCommon});
  if (without_layout(replaced(text, "\\n", "")).empty()) {
    for (const char* mark : {".", ":", ""})
      found.push_back({mark + std::string(contains(text, "\\n") ? "\\n" : ""), kCommon});
  }
  const bool is_word = Vocabulary::is_among(text, vocabulary.words);
  const bool is_keyword = Vocabulary::is_among(text, vocabulary.keywords);
  for (const std::string& other : vocabulary.words) {
    const std::size_t distance = edit_distance(text, other);
    if (is_word && distance > 0) {
      const bool is_alike = is_keyword == Vocabulary::is_among(other, vocabulary.keywords);
      found.push_back({other, is_alike && (distance < 2 || is_keyword) ? kCommon + 2 : kRare});
    } else if (2 * distance <= other.size() && text.size() > 1) {
      found.push_back({other, kTypical});
    }
    if (text.size() == 1 && is_letter(text[0])) found.push_back({other.substr(0, 1), kCommon + 2});
  }
  return found;
}

}  // namespace cirno
