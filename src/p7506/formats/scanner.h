// This code splits an input into words, whatever blanks and line ends it was saved with.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "base/stream.h"
#include "p7506/formats/input_fault.h"
#include "p7506/rules/card.h"

namespace cirno {

inline constexpr std::size_t kLongestWord = 255;
inline constexpr std::size_t kLongestGap = std::size_t{16} << 20;

struct Word {
  std::string text;  // cut one byte past kLongestWord
  Place place;
  Place end;
};

class Scanner {
 public:
  explicit Scanner(ByteSource source);

  // Returns nothing at the end of the input. Throws an InputFault after more than kLongestGap
  // blanks in a row.
  std::optional<Word> next_word();

  // Reads the cards of a deck quickly while they are plainly written, and returns how many.
  // Whatever it stops at is left to next_word.
  std::size_t plain_cards(std::span<Card> cards);

  Place place() const { return place_; }

 private:
  struct Character {
    std::size_t bytes;
    bool blank;
  };

  // Returns the unread bytes: at least `wanted` of them, unless the input ends first.
  std::string_view peek(std::size_t wanted);
  Character next_character(bool& is_gbk);
  void skip(Character character);

  ByteSource source_;
  std::unique_ptr<char[]> buffer_;
  std::size_t next_ = 0;
  std::size_t end_ = 0;
  bool exhausted_ = false;
  bool after_cr_ = false;
  Place place_;
};

}  // namespace cirno
