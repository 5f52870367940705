#include "repair/suspicion.h"

#include <algorithm>

#include "base/formatted.h"
#include "base/ranges.h"
#include "base/strings.h"
#include "judge/compare.h"

namespace cirno {
namespace {

// A program resets its state within so many lines of the one that prints the restart word.
constexpr std::size_t kNearRestart = 4;

// These discounts follow from what the compiler, the sanitizers and the source itself show.
constexpr Cost kForUnsyncedStreams = 12;
constexpr Cost kForUnsteadiness = 25;
constexpr Cost kForMissingReturn = 22;
constexpr Cost kForUnsetVariable = 30;
constexpr Cost kForPerhapsUnsetVariable = 12;
constexpr Cost kForOverflow = 16;
constexpr Cost kForWrongFormat = 10;
constexpr Cost kForWarnedLine = 6;
constexpr Cost kForDoubtfulLine = 2;

// An array is made larger only on some evidence, and each piece of it lowers the cost.
constexpr Cost kOutOfTheQuestion = 1'000;
constexpr Cost kLargerArray = kOccasional + 5;
constexpr Cost kForOutgrownSize = 15;
constexpr Cost kForArrayOnBlamedLine = 8;
constexpr Cost kForQuotedSize = 10;

bool is_given_by(const Outline& outline, Span dimension, Span size) {
  return dimension == size || outline.definition_of(dimension.begin) == size;
}

}  // namespace

std::vector<const Variable*> arrays_sized_by(const Outline& outline, Span size) {
  std::vector<const Variable*> arrays;
  for (const Variable& array : outline.variables) {
    if (any_of(array.dimensions,
               [&](Span dimension) { return is_given_by(outline, dimension, size); }))
      arrays.push_back(&array);
  }
  return arrays;
}

std::size_t line_of(const Splice& splice, const Tokens& tokens) {
  if (splice.span.empty()) return tokens[splice.span.begin - 1].line;
  const std::string_view old = tokens.bytes.substr(tokens[splice.span.begin].offset);
  const auto same =
      std::mismatch(splice.text.begin(), splice.text.end(), old.begin(), old.end()).first;
  return std::min<std::size_t>(
      tokens[splice.span.begin].line + std::count(splice.text.begin(), same, '\n'),
      tokens[splice.span.end - 1].line);
}

Cost discount_for_clues(const Clues& clues, Edit::Kind kind, std::size_t line,
                        std::span<const std::size_t> restart_lines) {
  const auto is_near = [&](std::size_t other) {
    return std::max(line, other) - std::min(line, other) <= kNearRestart;
  };
  const bool is_at_restart = kind == Edit::Kind::Reset && any_of(restart_lines, is_near);
  return (clues.discounts.contains(kind) ? clues.discounts.at(kind) : 0) +
         (is_at_restart ? clues.discount_at_restart : 0);
}

Suspicion::Suspicion(const Outline& outline, const Symptom& symptom,
                     std::span<const CompilerWarning> warnings, const Vocabulary& vocabulary)
    : outline_(outline), symptom_(symptom), warnings_(warnings) {
  if (const std::optional<SanitizerFinding>& finding = symptom.checks.sanitizer) {
    finding_ = finding->what;
    if (finding->where) blamed_line_ = finding->where->number;
  }
  const std::string word = without_layout(vocabulary.restart_word);
  for (std::size_t token = 0; !word.empty() && token < outline.tokens.code.end; ++token) {
    if (outline.tokens[token].kind == Token::Kind::String &&
        contains(without_layout(outline.tokens[token].text), word))
      restart_lines_.push_back(outline.tokens[token].line);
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

bool Suspicion::is_named_on(std::size_t line, std::size_t name) const {
  const std::vector<Token>& list = outline_.tokens.list;
  return any_of(list, [&](const Token& token) {
    return token.line == line && token.text == list[name].text;
  });
}

bool Suspicion::widens_blamed_line(const Edit& edit) const {
  for (const Variable& variable : outline_.variables) {
    for (const Splice& splice : edit.splices) {
      if (splice.span == variable.words && is_named_on(blamed_line_, variable.name)) return true;
    }
  }
  return false;
}

Cost Suspicion::discount_for_kind(const Edit& edit, std::size_t line) const {
  const Splice& splice = edit.splices.front();
  Cost discount = discount_for_clues(symptom_.clues, edit.kind, line, restart_lines_);
  // Mixing the two kinds of streams may show only in the judge's build, which buffers them.
  if (edit.kind == Edit::Kind::Removal &&
      contains(outline_.tokens.text(splice.span), "sync_with_stdio"))
    discount += kForUnsyncedStreams;
  if (edit.kind == Edit::Kind::Type && overflows_a_number() &&
      contains_any(in_capitals(splice.text), {"LONG", "LL"}))
    discount += kForOverflow + (widens_blamed_line(edit) ? kForWarnedLine : 0);
  if (edit.kind == Edit::Kind::Initializer && !symptom_.checks.is_steady())
    discount += kForUnsteadiness;
  return discount;
}

Cost Suspicion::discount_for_warnings(const Edit& edit, std::size_t line) const {
  const Tokens& tokens = outline_.tokens;
  const Splice& splice = edit.splices.front();
  Cost discount = 0;
  for (const CompilerWarning& warning : warnings_) {
    const std::size_t warned = warning.where.number;
    if (edit.kind == Edit::Kind::Return && warning.flag == "-Wreturn-type" &&
        symptom_.checks.lacks_return && tokens[splice.span.begin].line == warned)
      return kForMissingReturn;
    if (edit.kind == Edit::Kind::Initializer && contains(warning.flag, "uninitialized") &&
        tokens.is_name(splice.span.begin) && is_named_on(warned, splice.span.begin))
      return warning.is_guess && symptom_.checks.is_steady() ? kForPerhapsUnsetVariable
                                                             : kForUnsetVariable;
    if (edit.kind == Edit::Kind::Format && warning.flag.starts_with("-Wformat") && line == warned &&
        edit.cost <= kTypical + 2)
      return kForWrongFormat;
    if (line == warned) discount = warning.is_guess ? kForDoubtfulLine : kForWarnedLine;
  }
  return discount;
}

Cost Suspicion::cost_of_size(const Edit& edit) const {
  const bool is_overrun =
      contains_any(finding_, {"bounds", "overflow", "space"}) && !overflows_a_number();
  const Span changed = edit.splices.front().span;
  Cost best = kOutOfTheQuestion;
  for (const Variable* array : arrays_sized_by(outline_, changed)) {
    for (const Span dimension : array->dimensions) {
      if (!is_given_by(outline_, dimension, changed)) continue;
      const double size = outline_.value_of(dimension).value_or(0);
      const bool is_text = array->type.name == "char" && dimension == array->dimensions.back();
      const bool fits_size = symptom_.clues.outgrows && symptom_.clues.outgrows(size, is_text);
      if (!fits_size && !is_overrun) continue;
      const bool is_blamed = is_named_on(blamed_line_, array->name);
      const bool is_quoted = contains(finding_, formatted("[{}]", static_cast<long long>(size)));
      best = std::min(best, kLargerArray + edit.cost - kRare - (fits_size ? kForOutgrownSize : 0) -
                                (is_blamed ? kForArrayOnBlamedLine : 0) -
                                (is_quoted ? kForQuotedSize : 0));
    }
  }
  return best;
}

Cost Suspicion::cost_of(const Edit& edit) const {
  if (edit.kind == Edit::Kind::Size) return cost_of_size(edit);
  const std::size_t line = line_of(edit.splices.front(), outline_.tokens);
  const bool is_blamed = pasted_lines_.contains(line) || line == blamed_line_;
  return edit.cost - discount_for_kind(edit, line) - discount_for_warnings(edit, line) -
         (is_blamed ? kForDoubtfulLine : 0);
}

}  // namespace cirno
