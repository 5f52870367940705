#include "base/sheet.h"

#include "base/lines.h"

namespace cirno {
namespace {

part::Quote quote_of(std::string_view text, std::size_t most_lines) {
  part::Quote quote;
  LineReader lines(text);
  while (quote.lines.size() < most_lines && !lines.at_end())
    quote.lines.emplace_back(*lines.next());
  quote.is_cut = !lines.at_end();
  return quote;
}

}  // namespace

// The variant's code is large, so only this file makes it.
Sheet::Sheet() = default;
Sheet::Sheet(const Sheet& other) = default;
Sheet::Sheet(Sheet&& other) noexcept = default;
Sheet& Sheet::operator=(const Sheet& other) = default;
Sheet& Sheet::operator=(Sheet&& other) noexcept = default;
Sheet::~Sheet() = default;

void Sheet::add(Part part) { parts_.push_back(std::move(part)); }

void Sheet::append(const Sheet& other) {
  for (const Part& part : other.parts_) add(part);
}

void Sheet::say_as(Role role, Message text) { add(part::Sentence{role, std::move(text)}); }

void Sheet::gap() { add(part::Gap{}); }

void Sheet::quote(std::string_view text, std::size_t most_lines) {
  if (!LineReader(text).at_end()) add(quote_of(text, most_lines));
}

void Sheet::input(std::string_view text) {
  constexpr std::size_t kMostBytes = 400;
  constexpr std::size_t kMostLines = 20;
  part::Quote quote = quote_of(text.substr(0, kMostBytes), kMostLines);
  if (text.size() > kMostBytes || quote.is_cut)
    return say_as(Role::Detail, tr("(too long to show here)", "（数据较长，不在此显示）"));
  quote.is_input = true;
  add(std::move(quote));
}

}  // namespace cirno
