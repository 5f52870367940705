// These edits put the entries of a table, or the tests of a chain, in another order.
#include <algorithm>
#include <set>

#include "base/ranges.h"
#include "base/strings.h"
#include "repair/proposals.h"

namespace cirno {
namespace {

// Two literals that are further apart, among those of their kind, are seldom exchanged.
constexpr std::size_t kFurthestSwap = 5;
// What tells the modes apart is among the nearest flags and parameters.
constexpr std::size_t kMostFlags = 4;
constexpr Cost kForASecondOrder = 10;

class Orders {
 public:
  explicit Orders(Proposals& to) : to_(to), tokens_(to.tokens) {
    for (const std::string& order : to.vocabulary.orders)
      orders_.insert(orders_.end(), {order, {order.rbegin(), order.rend()}});
    if (!orders_.empty()) alphabet_ = orders_.front();
    std::sort(alphabet_.begin(), alphabet_.end());
  }

  // The literals of one function or one table.
  void propose(const std::vector<std::size_t>& literals) {
    std::vector<std::size_t> letters;
    std::vector<std::size_t> numbers;
    std::vector<std::size_t> words;
    for (const std::size_t token : literals) {
      const std::string_view text = tokens_[token].text;
      if (letter_in(tokens_[token]) != 0) {
        letters.push_back(token);
      } else if (tokens_[token].kind == Token::Kind::Number) {
        if (!tokens_.is(token - 1, "[") || !tokens_.is(token + 1, "]")) numbers.push_back(token);
      } else if (tokens_[token].kind == Token::Kind::Character ||
                 Vocabulary::is_among(text.substr(1, text.size() - 2), to_.vocabulary.words)) {
        words.push_back(token);
      } else {
        reorder_string(token);
      }
    }
    for (const auto* kind : {&letters, &numbers, &words}) swap_pairs(*kind);
    if (orders_.empty()) return;
    // The last of a chain is often left to an else.
    for (const std::size_t size : {alphabet_.size() - 1, alphabet_.size()}) {
      for (std::size_t first = 0; first + size <= letters.size(); ++first)
        reorder_letters(std::span(letters).subspan(first, size));
    }
    for (std::size_t first = 0; first + alphabet_.size() <= numbers.size(); ++first)
      reorder_ranks(std::span(numbers).subspan(first, alphabet_.size()));
  }

 private:
  // Returns the letter of 'A' or "A" if the orders have it, and 0 for another token.
  char letter_in(const Token& token) const {
    return token.is_literal() && token.kind != Token::Kind::Number && token.text.size() == 3 &&
                   contains(alphabet_, token.text.substr(1, 1))
               ? token.text[1]
               : '\0';
  }

  void swap_pairs(const std::vector<std::size_t>& literals) {
    for (std::size_t i = 0; i < literals.size(); ++i) {
      for (std::size_t j = i + 1; j < std::min(literals.size(), i + 1 + kFurthestSwap); ++j) {
        const std::size_t a = literals[i];
        const std::size_t b = literals[j];
        // Entries of one table, or of like statements, follow the same mark.
        const bool are_alike =
            tokens_.is(a - 1, tokens_[b - 1].text) || tokens_.is_any(a - 1, {"{", "?"});
        if (tokens_[a].kind == tokens_[b].kind &&
            (are_alike || tokens_[a].kind != Token::Kind::Number))
          to_.transpose(Edit::Kind::Order, kOccasional + static_cast<Cost>(j - i), Span::of(a),
                        Span::of(b));
      }
    }
  }

  // The order may be right in one mode, and lack a second for the other.
  void add_by_mode(Cost cost, const std::vector<Splice>& splices) {
    const std::size_t first = splices.front().span.begin;
    const auto is_fixed_there = [&](const Variable& variable) {
      return variable.initializer.holds(first) && variable.type.name == "char" &&
             !variable.is_pointer;
    };
    if (to_.outline.function_around(first) == nullptr || tokens_.is(first - 1, "case") ||
        any_of(to_.outline.variables, is_fixed_there))
      return;
    std::size_t flags = 0;
    for (const Variable* flag : to_.variables_near(first)) {
      if (!flag->type.is_number() || (flag->type.name != "bool" && !flag->is_parameter)) continue;
      if (++flags > kMostFlags) return;
      for (const bool when_set : {true, false}) {
        std::vector<Splice> chosen = splices;
        for (auto& [span, code] : chosen) {
          const std::string old = to_.written(span);
          if (code != old)
            code = '(' + to_.name(*flag) + to_.spaced("?") + (when_set ? code : old) +
                   to_.spaced(":") + (when_set ? old : code) + ')';
        }
        to_.add(Edit::Kind::Order, cost + kForASecondOrder, std::move(chosen));
      }
    }
  }

  void add_order(Cost cost, std::vector<Splice> splices) {
    add_by_mode(cost, splices);
    to_.add(Edit::Kind::Order, cost, std::move(splices));
  }

  void reorder_string(std::size_t token) {
    const std::string old = to_.written(token);
    const std::size_t start = old.find_first_of(alphabet_);
    for (const std::string& order : orders_) {
      if (start >= old.size() || old.size() - start <= alphabet_.size() ||
          !std::is_permutation(order.begin(), order.end(), old.begin() + start))
        continue;
      const std::string reordered = std::string(old).replace(start, alphabet_.size(), order);
      add_order(kCommon, {{Span::of(token), reordered}});
      for (const Node& use : to_.outline.nodes) {
        const Variable* named =
            use.kind == Node::Kind::Atom ? to_.outline.variable_at(use.span.begin) : nullptr;
        if (named != nullptr && named->initializer == Span::of(token) && reordered != old)
          add_by_mode(kCommon + 2, {{use.span, reordered}});
      }
    }
  }

  void reorder_letters(std::span<const std::size_t> letters) {
    std::set<char> distinct;
    for (const std::size_t token : letters) distinct.insert(letter_in(tokens_[token]));
    if (distinct.size() < letters.size()) return;
    for (const std::string& order : orders_) {
      std::vector<Splice> splices;
      for (std::size_t i = 0; i < letters.size(); ++i) {
        splices.push_back({Span::of(letters[i]), to_.written(letters[i])});
        splices.back().text[1] = order[i];
      }
      add_order(kOccasional + 2, std::move(splices));
    }
  }

  // These numbers may rank the letters: each follows its letter, or they go by the alphabet.
  void reorder_ranks(std::span<const std::size_t> numbers) {
    std::set<double> values;
    std::string letters;
    for (std::size_t i = 0; i < alphabet_.size(); ++i) {
      values.insert(to_.outline.value_of(Span::of(numbers[i])).value_or(0));
      constexpr std::size_t kFurthestLetter = 4;
      char letter = 0;
      for (std::size_t at = numbers[i] - 1;
           at > 0 && letter == 0 && at + kFurthestLetter >= numbers[i] &&
           (i == 0 || at > numbers[i - 1]);
           --at)
        letter = letter_in(tokens_[at]);
      letters += letter;
    }
    for (const char next : alphabet_) {
      if (letters.find(next) == letters.npos && letters.find('\0') != letters.npos)
        letters[letters.find('\0')] = next;
    }
    const bool are_ranks =
        values.size() == alphabet_.size() && *values.rbegin() - *values.begin() < alphabet_.size();
    if (!are_ranks || !std::is_permutation(letters.begin(), letters.end(), orders_[0].begin()))
      return;
    for (const std::string& order : orders_) {
      std::vector<Splice> splices;
      splices.reserve(alphabet_.size());
      for (std::size_t i = 0; i < alphabet_.size(); ++i)
        splices.push_back({Span::of(numbers[i]), std::to_string(static_cast<int>(*values.begin()) +
                                                                order.find(letters[i]))});
      add_order(kOccasional, std::move(splices));
    }
  }

  Proposals& to_;
  const Tokens& tokens_;
  std::vector<std::string> orders_;  // each both ways
  std::string alphabet_;
};

// A list such as `{NORTH, EAST, SOUTH}` gets two of its names swapped.
void swap_names(Proposals& to, const Node& list) {
  for (std::size_t i = 0; i < list.children.size(); ++i) {
    for (std::size_t j = i + 1; j < std::min(list.children.size(), i + 1 + kFurthestSwap); ++j) {
      const Node& a = to.outline.child(list, i);
      const Node& b = to.outline.child(list, j);
      if (a.type == b.type && to.tokens.is_name(a.span.begin) && to.tokens.is_name(b.span.begin))
        to.transpose(Edit::Kind::Order, kOccasional + static_cast<Cost>(j - i), a.span, b.span);
    }
  }
}

}  // namespace

void propose_orders(Proposals& to) {
  const Outline& outline = to.outline;
  std::map<std::size_t, std::vector<std::size_t>> literals;  // by where their group starts
  for (const Node& node : outline.nodes) {
    const std::size_t token = node.span.begin;
    if (node.kind == Node::Kind::List) swap_names(to, node);
    if (node.kind != Node::Kind::Atom || !to.tokens[token].is_literal() || to.tokens.is_name(token))
      continue;
    const Node* root = &node;
    while (root->parent != kNone) root = &outline.nodes[root->parent];
    const Function* function = outline.function_around(token);
    literals[function != nullptr ? function->name : root->span.begin].push_back(token);
  }
  Orders orders(to);
  for (auto& [start, group] : literals) {
    std::sort(group.begin(), group.end());
    orders.propose(group);
  }
}

}  // namespace cirno
