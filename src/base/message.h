// Every sentence for a person is made in both languages at once, so none can lack one.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "base/formatted.h"

namespace cirno {

enum class Language : std::uint8_t { English, Chinese };

// This is a fixed sentence, for tables.
struct Phrase {
  std::string_view en;
  std::string_view zh;

  constexpr std::string_view in(Language language) const {
    return language == Language::Chinese ? zh : en;
  }
};

struct Message {
  std::string en;
  std::string zh;

  Message() = default;
  Message(std::string en, std::string zh);
  Message(Phrase phrase);  // NOLINT(google-explicit-constructor)

  const std::string& in(Language language) const { return language == Language::Chinese ? zh : en; }
  bool empty() const { return en.empty(); }

  // Adds a sentence. Chinese has no space between sentences.
  Message& operator+=(const Message& next);
};

namespace detail {

template <class T>
const T& in_language(const T& value, Language /*language*/) {
  return value;
}
inline const std::string& in_language(const Message& message, Language language) {
  return message.in(language);
}
inline const std::string_view& in_language(const Phrase& phrase, Language language) {
  return language == Language::Chinese ? phrase.zh : phrase.en;
}

template <class T>
using Argument = decltype(in_language(std::declval<const T&>(), Language{}));

Message translated(fmt::string_view en, fmt::format_args en_arguments, fmt::string_view zh,
                   fmt::format_args zh_arguments);

}  // namespace detail

// Formats both patterns. An argument that is itself a Message or a Phrase follows the language.
template <class... Args>
Message tr(fmt::format_string<detail::Argument<Args>...> en,
           fmt::format_string<detail::Argument<Args>...> zh, const Args&... args) {
  return detail::translated(
      en, fmt::make_format_args(detail::in_language(args, Language::English)...), zh,
      fmt::make_format_args(detail::in_language(args, Language::Chinese)...));
}

// Joins the names with each language's own comma.
template <class Names>
Message listed(const Names& names) {
  return {joined(names, ", "), joined(names, "、")};
}

// Returns the English plural ending.
constexpr Phrase plural(std::size_t count) { return {count == 1 ? "" : "s", ""}; }

// This is a job that cannot be done, in words for the user.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message);
  const Message& message() const { return message_; }

 private:
  Message message_;
};

}  // namespace cirno
