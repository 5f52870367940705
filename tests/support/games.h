// Games and spellings of them that several tests use.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/stream.h"
#include "base/strings.h"
#include "p7506/formats/game_file.h"

namespace cirno::test {

// A valid game that draws its whole deck, and its log as the rules give it.
inline constexpr const char* kGame =
    "2 2 11\n"
    "Ann A49 B9 TURN\n"
    "Bob E99 A99 A99\n"
    "A99 A99 A99 A99 A19 A49 A99 A99 A1 A2 A5\n";
inline constexpr const char* kLog =
    "Round 1:\n"
    "Ann used A49,now p=49.\n"
    "Bob used E99,now p=99.\n"
    "Ann used B9,now p=90.\n"
    "Bob lost the game.\n"
    "Round 2:\n"
    "Bob used A99,now p=99.\n"
    "Ann used TURN,now p=99.\n"
    "Bob lost the game.\n";

Game parse(std::string_view text);

// One round of a lone player who plays A99 and then PASS `moves` times.
std::string long_game(std::size_t moves, std::string_view name = "Ann");

// One round in which p doubles from -1 that many times. 63 is the most that 64 bits hold.
std::string doubling_game(std::size_t doublings);

std::string repeated(std::string_view text, std::size_t times);

// Gives at most `chunk` bytes a read, as a pipe may.
inline ByteSource in_chunks(std::string_view text, std::size_t chunk) {
  return [whole = source_of(text), chunk](std::span<char> buffer) {
    return whole(buffer.first(std::min(chunk, buffer.size())));
  };
}

enum class ByteOrder { Little, Big };
std::string utf16(std::string_view utf8, ByteOrder order = ByteOrder::Little);

}  // namespace cirno::test
