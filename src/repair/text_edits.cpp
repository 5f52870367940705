// The wording of the log, and the spelling of cards.
#include <algorithm>
#include <numeric>
#include <utility>

#include "base/printable.h"
#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/formats/log.h"
#include "p7506/rules/card_names.h"
#include "repair/proposals.h"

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

// The fixed parts of the three kinds of line: each that has words, and what ends its line.
struct Wording {
  std::string words;
  std::string ending;
};

std::vector<Wording> official_wordings() {
  std::vector<Wording> wordings;
  for (std::string line : {round_line(7), play_line("|", Card::A1, 7), loss_line("|")}) {
    line = replaced(replaced(line, name(Card::A1), "|"), "7", "|") + '|';
    for (std::size_t at = 0; at < line.size(); at = line.find('|', at) + 1) {
      const std::string part = line.substr(at, line.find('|', at) - at);
      if (part.size() > 1) wordings.push_back({part, ""});
      if (part.size() == 1) wordings.back().ending = part;
    }
  }
  return wordings;
}

// Of a conversion, a line end or a card: what stays as it is between the fixed parts.
std::size_t kept_length(std::string_view text) {
  if (text.starts_with("\\n")) return 2;
  if (text.starts_with('%')) return std::min(text.find_first_of("dsciuf"), text.size() - 1) + 1;
  for (auto card = kAllCards.rbegin(); card != kAllCards.rend(); ++card) {
    if (text.starts_with(name(*card))) return name(*card).size();
  }
  return 0;
}

// The text of a string, with each part that is nearly official made so.
std::string reworded_string(std::string_view text) {
  static const std::vector<Wording> kWordings = official_wordings();
  std::string result;
  std::string ending;
  for (bool goes_on = true; goes_on;) {
    std::size_t length = 0;
    while (length < text.size() && kept_length(text.substr(length)) == 0) ++length;
    std::string part(text.substr(0, length));
    text.remove_prefix(length);
    const std::string letters = without_layout(part);
    const auto nearest =
        std::find_if(kWordings.begin(), kWordings.end(), [&](const Wording& wording) {
          const std::string official = without_layout(wording.words);
          return !letters.empty() && 2 * edit_distance(letters, official) <= official.size();
        });
    if (nearest != kWordings.end()) {
      part = nearest->words;
      ending = nearest->ending;
    } else if (letters.empty() && !ending.empty() && !result.ends_with(' ') &&
               !result.ends_with('=') && !text.starts_with('%')) {
      part = std::exchange(ending, "");
    }
    goes_on = !text.empty();
    const std::size_t kept = kept_length(text);
    result.append(part).append(text.substr(0, kept));
    text.remove_prefix(kept);
  }
  return result;
}

void change_text(Proposals& to, const Node& node) {
  const Token& token = to.tokens[node.span.begin];
  const bool is_line_end = token.text == "endl" || token.text == "'\\n'";
  const std::string_view text = token.text.substr(1, token.text.size() - 2);
  const auto change_to = [&](std::string_view other, Cost cost) {
    to.replace(node, Edit::Kind::Text, cost, '"' + std::string(other) + '"');
  };
  const bool is_printed = to.tokens.is(node.span.begin - 1, "<<");
  if (is_printed && (is_line_end || token.kind == Token::Kind::Character)) {
    for (const char* mark : {".", ":"})
      change_to(mark + std::string(is_line_end ? "\\n" : ""), kCommon + 5);
  }
  if (token.kind != Token::Kind::String || token.text[0] != '"' || text.size() > kScreenWidth)
    return;
  const std::string right = reworded_string(text);
  change_to(right, kTypical);
  if (!contains(text, "\\n") && (right.ends_with('.') || right.ends_with(':')))
    change_to(right + "\\n", kCommon);
  if (without_layout(replaced(text, "\\n", "")).empty()) {
    for (const char* mark : {".", ":", ""})
      change_to(mark + std::string(contains(text, "\\n") ? "\\n" : ""), kCommon);
  }
  const std::optional<Card> card = parse_card(text);
  for (const Card other : kAllCards) {
    const std::size_t distance = edit_distance(text, name(other));
    if (card && other != card) {
      change_to(name(other),
                is_escape(other) == is_escape(*card) && (distance < 2 || is_escape(other))
                    ? kCommon + 2
                    : kRare);
    } else if (2 * distance <= name(other).size() && text.size() > 1) {
      change_to(name(other), kTypical);
    }
  }
  if (text.size() != 1 || !is_letter(text[0])) return;
  for (const Card other : kAllCards) change_to(name(other).substr(0, 1), kCommon + 2);
}

}  // namespace

void propose_texts(Proposals& to) {
  for (const Node& node : to.nodes) {
    if (node.kind == Node::Kind::Atom && node.span.size() == 1 &&
        to.tokens[node.span.begin].text.size() > 1)
      change_text(to, node);
  }
}

}  // namespace cirno
