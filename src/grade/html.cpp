#include "grade/html.h"

#include "base/lines.h"
#include "base/strings.h"

namespace cirno {

std::string_view page_style();  // the text of page.css

std::string Html::escaped(std::string_view text) {
  std::string markup;
  for (const std::string_view line : whole_lines(text)) {
    const std::string_view shown = line.substr(0, line.find_last_not_of("\r\n") + 1);
    for (const char c : printable(replaced(shown, "\t", kIndent)))
      contains("&<>\"'", {&c, 1}) ? markup += formatted("&#{};", int{c}) : markup += c;
    if (line.ends_with('\n')) markup += '\n';
  }
  return markup;
}

Html tag(std::string_view opening, const Html& inside) {
  Html whole;
  whole.markup_ =
      formatted("<{}>{}</{}>", opening, inside.markup_, opening.substr(0, opening.find(' ')));
  return whole;
}

std::string Html::as_page(std::string_view title, Language language) const {
  return formatted(R"(<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
<main>{}</main>
</html>
)",
                   Phrase{"en", "zh-CN"}.in(language), escaped(title), page_style(),
                   (tag("h1", title) + *this).markup_);
}

Html link_to(std::string_view path, const Html& inside) {
  std::string address;
  for (const char c : path) {
    is_letter(c) || is_digit(c) || contains("/.-_", {&c, 1})
        ? address += c
        : address += formatted("%{:02X}", c & 0xFF);
  }
  return tag(formatted("a href=\"./{}\"", address), inside);
}

// A browser wraps sentences by itself. The other parts are columns, as a terminal lays them out.
Html html_of(const Sheet& sheet, const TextStyle& style) {
  Html all;
  for (const Sheet::Part& part : sheet.parts()) {
    if (const auto* sentence = std::get_if<part::Sentence>(&part)) {
      const Role role = sentence->role;
      all += tag(role == Role::Plain  ? "p"
                 : role == Role::Item ? "p class=item"
                 : role == Role::Name ? "p class=name"
                 : role == Role::Hint ? "p class=hint"
                                      : "p class=detail",
                 sentence->text.in(style.language));
    } else if (const auto* rule = std::get_if<part::Rule>(&part)) {
      all += tag("p class=detail", formatted("[{}] {}", rule->id, rule->text.in(style.language)));
    } else if (!std::holds_alternative<part::Gap>(part)) {
      Sheet alone;
      alone.add(part);
      all += tag("pre", terminal_text(alone, style));
    }
  }
  return all;
}

}  // namespace cirno
