#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "base/terminal_text.h"

namespace cirno {

// Html is markup. Any string that becomes one is escaped, so that nobody's text can be markup.
class Html {
 public:
  Html() = default;
  template <std::convertible_to<std::string_view> Text>
  Html(const Text& text) : markup_(escaped(text)) {}  // NOLINT(google-explicit-constructor)

  Html& operator+=(const Html& next) {
    markup_ += next.markup_;
    return *this;
  }
  friend Html operator+(Html first, const Html& next) { return first += next; }
  bool empty() const { return markup_.empty(); }

  // Returns a whole page, which needs no other file and can run no script.
  std::string as_page(std::string_view title, Language language) const;

 private:
  friend Html tag(std::string_view opening, const Html& inside);
  static std::string escaped(std::string_view text);

  std::string markup_;
};

// `opening` is Cirno's own, such as "td class=number".
Html tag(std::string_view opening, const Html& inside = {});

// The path is relative to the page, with '/' between its parts.
Html link_to(std::string_view path, const Html& inside);

Html html_of(const Sheet& sheet, const TextStyle& style);

}  // namespace cirno
