#include "support/games.h"

#include "p7506/formats/read_game.h"
#include "platform/files.h"

namespace cirno::test {

Game parse(std::string_view text) { return read_game(source_of(text), "game.in").game; }

std::string long_game(std::size_t moves, std::string_view name) {
  return formatted("1 1 {}\n{} A99 PASS PASS\n", moves + 4, name) + repeated("PASS ", moves - 2) +
         "A1 A1 A1 A1 A1 A1\n";
}

std::string doubling_game(std::size_t doublings) {
  // Her two PASS cards wait while a basic card is safe. Then E99 and A1 end the round.
  return formatted("1 1 {}\nAnn B1 PASS PASS\n{}E99 A1 A1 A1 A1 A1 A1\n", doublings + 7,
                   repeated("C2 ", doublings));
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  result.reserve(text.size() * times);
  for (std::size_t i = 0; i < times; ++i) result += text;
  return result;
}

std::string utf16(std::string_view utf8, ByteOrder order) {
  std::string bytes;
  // The standard library's conversion, so that Cirno's decoder is held against other code.
  for (const char16_t unit : platform::to_path(utf8).u16string()) {
    const char low = static_cast<char>(unit & 0xFF);
    const char high = static_cast<char>(unit >> 8);
    bytes += order == ByteOrder::Little ? std::string{low, high} : std::string{high, low};
  }
  return bytes;
}

}  // namespace cirno::test
