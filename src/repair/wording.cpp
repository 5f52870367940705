#include "repair/wording.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/printable.h"
#include "base/strings.h"
#include "judge/compare.h"

namespace cirno {
namespace {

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
    const auto nearest =
        std::find_if(wordings.begin(), wordings.end(), [&](const Wording& wording) {
          const std::string official = without_layout(wording.words);
          return !letters.empty() && 2 * edit_distance(letters, official) <= official.size();
        });
    if (nearest != wordings.end()) {
      part = nearest->words;
      ending = nearest->ending;
    } else if (letters.empty() && !ending.empty() && !result.ends_with(' ') &&
               !result.ends_with('=') && !text.starts_with('%')) {
      part = std::exchange(ending, "");
    }
    goes_on = !text.empty();
    const std::size_t kept = kept_length(text, vocabulary);
    result.append(part).append(text.substr(0, kept));
    text.remove_prefix(kept);
  }
  return result;
}

}  // namespace

std::vector<Rewording> rewordings(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<Rewording> found;
  if (text.size() > kScreenWidth) return found;
  const auto change_to = [&](std::string other, Cost cost) {
    found.push_back({std::move(other), cost});
  };
  const std::string right = reworded_string(text, vocabulary);
  change_to(right, kTypical);
  if (!contains(text, "\\n") && (right.ends_with('.') || right.ends_with(':')))
    change_to(right + "\\n", kCommon);
  if (without_layout(replaced(text, "\\n", "")).empty()) {
    for (const char* mark : {".", ":", ""})
      change_to(mark + std::string(contains(text, "\\n") ? "\\n" : ""), kCommon);
  }
  const bool is_word = Vocabulary::is_among(text, vocabulary.words);
  const bool is_keyword = Vocabulary::is_among(text, vocabulary.keywords);
  for (const std::string& other : vocabulary.words) {
    const std::size_t distance = edit_distance(text, other);
    if (is_word && distance > 0) {
      const bool is_alike = is_keyword == Vocabulary::is_among(other, vocabulary.keywords);
      change_to(other, is_alike && (distance < 2 || is_keyword) ? kCommon + 2 : kRare);
    } else if (2 * distance <= other.size() && text.size() > 1) {
      change_to(other, kTypical);
    }
    if (text.size() == 1 && is_letter(text[0])) change_to(other.substr(0, 1), kCommon + 2);
  }
  return found;
}

}  // namespace cirno
