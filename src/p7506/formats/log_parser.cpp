#include "p7506/formats/log_parser.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/numbers.h"
#include "p7506/formats/log.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

// Runs of letters and digits; a number keeps its minus.
std::vector<std::string_view> words_in(std::string_view line) {
  constexpr std::size_t kMostWords = 24;
  std::vector<std::string_view> words;
  for (std::size_t at = 0; at < line.size() && words.size() < kMostWords; ++at) {
    const std::size_t start = at;
    if (line[at] == '-' && at + 1 < line.size() && is_digit(line[at + 1])) ++at;
    while (at < line.size() && (is_letter(line[at]) || is_digit(line[at]))) ++at;
    if (at > start) words.push_back(line.substr(start, at - start));
  }
  return words;
}

bool starts_like(std::string_view word, std::string_view upper) {
  return word.size() >= upper.size() &&
         std::equal(upper.begin(), upper.end(), word.begin(),
                    [](char wanted, char c) { return wanted == to_upper(c); });
}

}  // namespace

ParsedLine parse_log_line(std::string_view line) {
  using Kind = ParsedLine::Kind;
  const std::vector<std::string_view> words = words_in(line);
  if (words.empty()) return {};
  const auto has = [&](std::string_view start, std::size_t first) {
    return std::any_of(words.begin() + first, words.end(),
                       [&](std::string_view word) { return starts_like(word, start); });
  };
  if (words.size() <= 2 && starts_like(words[0], "ROU") && is_digit(words.back().back()))
    return {Kind::Round};
  if (has("USE", 1) || has("NOW", 1)) {
    const auto card = std::find_if(words.begin() + 1, words.end(), [](std::string_view word) {
      return parse_card(word).has_value();
    });
    const std::optional<Score> p = parse_whole<Score>(words.back());
    if (card == words.end() || !p || card == words.begin() + 1) return {Kind::GarbledMove};
    return {Kind::Play, card[-2], *parse_card(*card), *p};
  }
  if (!has("LOS", 1) && !has("GAME", 1)) return {};
  return words[0] == "lost" && !has("LOS", 1) ? ParsedLine{Kind::GarbledMove}
                                              : ParsedLine{Kind::Loss, words[0]};
}

std::string reworded(std::string_view output) {
  std::string text;
  std::uint32_t rounds = 0;
  while (!output.empty()) {
    const std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    switch (const ParsedLine parsed = parse_log_line(line); parsed.kind) {
      case ParsedLine::Kind::Other: continue;
      case ParsedLine::Kind::Round: text += round_line(++rounds); break;
      case ParsedLine::Kind::Play: text += play_line(parsed.player, parsed.card, parsed.p); break;
      case ParsedLine::Kind::Loss: text += loss_line(parsed.player); break;
      case ParsedLine::Kind::GarbledMove: text += line; break;
    }
    text += '\n';
  }
  return text;
}

}  // namespace cirno
