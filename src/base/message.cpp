#include "base/message.h"

namespace cirno {

Message::Message(std::string en, std::string zh) : en(std::move(en)), zh(std::move(zh)) {}
Message::Message(Phrase phrase) : en(phrase.en), zh(phrase.zh) {}

Message& Message::operator+=(const Message& next) {
  if (!empty() && !next.empty()) en += ' ';
  en += next.en;
  zh += next.zh;
  return *this;
}

Message detail::translated(fmt::string_view en, fmt::format_args en_arguments, fmt::string_view zh,
                           fmt::format_args zh_arguments) {
  return {formatted_with(en, en_arguments), formatted_with(zh, zh_arguments)};
}

Error::Error(Message message) : std::runtime_error(message.en), message_(std::move(message)) {}

}  // namespace cirno
