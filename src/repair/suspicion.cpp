#include "repair/suspicion.h"

#include <algorithm>

#include "base/formatted.h"
#include "base/strings.h"
#include "judge/compare.h"
#include "p7506/formats/log.h"

namespace cirno {
namespace {

// Lines from the one that prints "Round", within which a round is set up.
constexpr std::size_t kRoundSetUp = 4;
constexpr Cost kOutOfTheQuestion = 1'000;

std::size_t apart(std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); }

}  // namespace

std::size_t line_of(const Splice& splice, const Tokens& tokens) {
  if (splice.span.empty()) return tokens[splice.span.begin - 1].line;
  const std::string_view old = tokens.bytes.substr(tokens[splice.span.begin].offset);
  const auto same =
      std::mismatch(splice.text.begin(), splice.text.end(), old.begin(), old.end()).first;
  return std::min<std::size_t>(
      tokens[splice.span.begin].line + std::count(splice.text.begin(), same, '\n'),
      tokens[splice.span.end - 1].line);
}

Suspicion::Suspicion(const Outline& outline, const Symptom& symptom,
                     std::span<const CompilerWarning> warnings)
    : outline_(outline), symptom_(symptom), warnings_(warnings) {
  const std::string word = without_layout(round_line(1).substr(0, round_line(1).find(' ')));
  for (std::size_t token = 0; token < outline.tokens.code.end; ++token) {
    if (outline.tokens[token].kind == Token::Kind::String &&
        contains(without_layout(outline.tokens[token].text), word))
      round_headers_.push_back(token);
  }
  std::string previous;
  for (std::size_t begin = 0, end = 0; begin < outline.tokens.code.end; begin = end) {
    const std::size_t line = outline.tokens[begin].line;
    while (end < outline.tokens.code.end && outline.tokens[end].line == line) ++end;
    std::string code = outline.tokens.text({begin, end});
    if (code == previous) pasted_lines_.insert(line);
    previous = std::move(code);
  }
}

bool Suspicion::is_named_on(std::size_t line, std::string_view name) const {
  const std::vector<Token>& list = outline_.tokens.list;
  return std::any_of(list.begin(), list.end(),
                     [&](const Token& token) { return token.line == line && token.text == name; });
}

Cost Suspicion::discount_for_kind(const Edit& edit) const {
  using Kind = Edit::Kind;
  const auto is = [&](std::initializer_list<Clause> clauses) {
    return symptom_.clause && std::count(clauses.begin(), clauses.end(), *symptom_.clause) > 0;
  };
  const Tokens& tokens = outline_.tokens;
  const std::size_t line = line_of(edit.splices.front(), tokens);
  const auto sets_up_round = [&](std::size_t header) {
    return apart(tokens[header].line, line) <= kRoundSetUp;
  };
  switch (edit.kind) {
    case Kind::Text: return is({Clause::Format}) ? 8 : 0;
    case Kind::Halving: return symptom_.misreading == "division-truncates" ? 8 : 0;
    case Kind::StartValue: return symptom_.misreading == "low-p-ignored" ? 12 : 0;
    case Kind::Order:
      return is({Clause::HighestTie, Clause::LowestTie, Clause::Escape, Clause::DoubleEscape}) ? 15
                                                                                               : 0;
    case Kind::Reset:
      if (symptom_.failure.game.deal.rounds == 1) return 0;
      return (!is({Clause::RoundStart})     ? 2
              : symptom_.misreading.empty() ? 8
                                            : 14) +
             (std::any_of(round_headers_.begin(), round_headers_.end(), sets_up_round) ? 8 : 0);
    case Kind::Addition:
      return is({Clause::Draw, Clause::SecondCard, Clause::Loss}) && !symptom_.misreading.empty()
                 ? 6
                 : 0;
    case Kind::Move:
      return is({Clause::Draw, Clause::NextPlayer}) && !symptom_.misreading.empty() ? 10 : 0;
    // Mixing the two kinds of streams may show only in the judge's build, which buffers them.
    case Kind::Removal:
      return contains(tokens.text(edit.splices.front().span), "sync_with_stdio") ? 12 : 0;
    case Kind::Initializer: return symptom_.is_steady ? 0 : 25;
    default: return 0;
  }
}

Cost Suspicion::discount_for_warnings(const Edit& edit) const {
  const Tokens& tokens = outline_.tokens;
  const Splice& splice = edit.splices.front();
  const std::size_t line = line_of(splice, tokens);
  Cost discount = 0;
  for (const CompilerWarning& warning : warnings_) {
    const std::size_t warned = warning.where.number;
    if (edit.kind == Edit::Kind::Return && warning.flag == "-Wreturn-type" &&
        symptom_.lacks_return && tokens[splice.span.begin].line == warned)
      return 22;
    if (edit.kind == Edit::Kind::Initializer && contains(warning.flag, "uninitialized") &&
        is_named_on(warned, tokens[splice.span.begin].text))
      return warning.is_guess && symptom_.is_steady ? 12 : 30;
    if (line == warned) discount = warning.is_guess ? 2 : 6;
  }
  return discount;
}

std::pair<Cost, const Variable*> Suspicion::overrun(const Edit& edit) const {
  const Game& game = symptom_.failure.game;
  const std::optional<SanitizerFinding>& finding = symptom_.sanitizer;
  std::pair<Cost, const Variable*> best{kOutOfTheQuestion, nullptr};
  for (const Variable& array : outline_.variables) {
    for (const Span dimension : array.dimensions) {
      const Span changed = edit.splices.front().span;
      if (dimension != changed && outline_.definition_of(dimension.begin) != changed) continue;
      const double size = outline_.value_of(dimension).value_or(0);
      // A shrunk game is not far past the end of the array, but a few bytes past it may do no harm.
      const auto is_passed_by = [&](std::size_t count) {
        return size <= static_cast<double>(count + 1) && 4 * size > static_cast<double>(count);
      };
      const bool is_text = array.type.name == "char" && dimension == array.dimensions.back();
      const std::size_t cards = game.deal.deck.size();
      const bool fits_size =
          (symptom_.size == SizeKind::Deck &&
           (is_passed_by(cards + kHandSize * game.deal.players()) ||
            (is_text && size > static_cast<double>(cards)))) ||
          (symptom_.size == SizeKind::Players && !is_text && is_passed_by(game.deal.players())) ||
          (symptom_.size == SizeKind::Rounds && is_passed_by(game.deal.rounds)) ||
          (is_text &&
           is_passed_by(std::max(longest_name(game), std::string_view("DOUBLE").size())));
      const bool is_blamed = finding && finding->where &&
                             is_named_on(finding->where->number, outline_.tokens[array.name].text);
      const bool is_quoted =
          finding && contains(finding->what, formatted("[{}]", static_cast<long long>(size)));
      const bool is_overrun =
          finding && contains_any(finding->what, {"bounds", "overflow", "space"});
      if (!fits_size && !is_overrun) continue;
      const Cost cost =
          kOccasional + 5 - (fits_size ? 15 : 0) - (is_blamed ? 8 : 0) - (is_quoted ? 10 : 0);
      if (cost < best.first) best = {cost, &array};
    }
  }
  return best;
}

Cost Suspicion::cost_of(const Edit& edit) const {
  if (edit.kind == Edit::Kind::Size) return overrun(edit).first;
  const std::size_t line = line_of(edit.splices.front(), outline_.tokens);
  const bool is_blamed =
      pasted_lines_.contains(line) || (symptom_.sanitizer && symptom_.sanitizer->where &&
                                       symptom_.sanitizer->where->number == line);
  return edit.cost - discount_for_kind(edit) - discount_for_warnings(edit) - (is_blamed ? 2 : 0);
}

}  // namespace cirno
