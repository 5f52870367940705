#include "repair/suspicion.h"

#include <algorithm>

#include "base/formatted.h"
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

std::size_t apart(std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); }

bool is_given_by(const Outline& outline, Span dimension, Span size) {
  return dimension == size || outline.definition_of(dimension.begin) == size;
}

}  // namespace

std::vector<const Variable*> arrays_sized_by(const Outline& outline, Span size) {
  std::vector<const Variable*> arrays;
  for (const Variable& array : outline.variables) {
    if (std::any_of(array.dimensions.begin(), array.dimensions.end(),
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

Suspicion::Suspicion(const Outline& outline, const Symptom& symptom,
                     std::span<const CompilerWarning> warnings, const Vocabulary& vocabulary)
    : outline_(outline), symptom_(symptom), warnings_(warnings) {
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

bool Suspicion::is_named_on(std::size_t line, std::string_view name) const {
  const std::vector<Token>& list = outline_.tokens.list;
  return std::any_of(list.begin(), list.end(),
                     [&](const Token& token) { return token.line == line && token.text == name; });
}

bool Suspicion::widens_blamed_line(const Edit& edit) const {
  const std::optional<SourceLine>& where = symptom_.checks.sanitizer->where;
  return where &&
         std::any_of(
             outline_.variables.begin(), outline_.variables.end(), [&](const Variable& variable) {
               return is_named_on(where->number, outline_.tokens[variable.name].text) &&
                      std::any_of(
                          edit.splices.begin(), edit.splices.end(),
                          [&](const Splice& splice) { return splice.span == variable.words; });
             });
}

Cost Suspicion::discount_for_kind(const Edit& edit) const {
  const Clues& clues = symptom_.clues;
  const Splice& splice = edit.splices.front();
  const auto is_near = [&](std::size_t line) {
    return apart(line, line_of(splice, outline_.tokens)) <= kNearRestart;
  };
  Cost discount = clues.discounts.contains(edit.kind) ? clues.discounts.at(edit.kind) : 0;
  if (edit.kind == Edit::Kind::Reset &&
      std::any_of(restart_lines_.begin(), restart_lines_.end(), is_near))
    discount += clues.discount_at_restart;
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

Cost Suspicion::discount_for_warnings(const Edit& edit) const {
  const Tokens& tokens = outline_.tokens;
  const Splice& splice = edit.splices.front();
  const std::size_t line = line_of(splice, tokens);
  Cost discount = 0;
  for (const CompilerWarning& warning : warnings_) {
    const std::size_t warned = warning.where.number;
    if (edit.kind == Edit::Kind::Return && warning.flag == "-Wreturn-type" &&
        symptom_.checks.lacks_return && tokens[splice.span.begin].line == warned)
      return kForMissingReturn;
    if (edit.kind == Edit::Kind::Initializer && contains(warning.flag, "uninitialized") &&
        tokens.is_name(splice.span.begin) && is_named_on(warned, tokens[splice.span.begin].text))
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
  const std::optional<SanitizerFinding>& finding = symptom_.checks.sanitizer;
  const Span changed = edit.splices.front().span;
  Cost best = kOutOfTheQuestion;
  for (const Variable* array : arrays_sized_by(outline_, changed)) {
    for (const Span dimension : array->dimensions) {
      if (!is_given_by(outline_, dimension, changed)) continue;
      const double size = outline_.value_of(dimension).value_or(0);

      const bool is_text = array->type.name == "char" && dimension == array->dimensions.back();
      const bool fits_size = symptom_.clues.outgrows && symptom_.clues.outgrows(size, is_text);
      const bool is_blamed = finding && finding->where &&
                             is_named_on(finding->where->number, outline_.tokens[array->name].text);
      const bool is_quoted =
          finding && contains(finding->what, formatted("[{}]", static_cast<long long>(size)));
      const bool is_overrun = finding &&
                              contains_any(finding->what, {"bounds", "overflow", "space"}) &&
                              !overflows_a_number();
      if (!fits_size && !is_overrun) continue;
      best = std::min(best, kLargerArray + edit.cost - kRare - (fits_size ? kForOutgrownSize : 0) -
                                (is_blamed ? kForArrayOnBlamedLine : 0) -
                                (is_quoted ? kForQuotedSize : 0));
    }
  }
  return best;
}

bool Suspicion::overflows_a_number() const {
  return symptom_.checks.sanitizer && contains(symptom_.checks.sanitizer->what, "integer overflow");
}

Cost Suspicion::cost_of(const Edit& edit) const {
  if (edit.kind == Edit::Kind::Size) return cost_of_size(edit);
  const std::size_t line = line_of(edit.splices.front(), outline_.tokens);
  const bool is_blamed = pasted_lines_.contains(line) ||
                         (symptom_.checks.sanitizer && symptom_.checks.sanitizer->where &&
                          symptom_.checks.sanitizer->where->number == line);
  return edit.cost - discount_for_kind(edit) - discount_for_warnings(edit) -
         (is_blamed ? kForDoubtfulLine : 0);
}

}  // namespace cirno
