#include "p7506/formats/scanner.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/encoding.h"
#include "p7506/rules/card_names.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace cirno {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t kBufferBytes = 1 << 16;
constexpr std::size_t kBlockBytes = 64;
constexpr std::size_t kLongestCharacter = 4;

bool is_blank(char32_t c) {
  constexpr char32_t kDosEndOfFile = 0x1A;
  return c == ' ' || (c >= '\t' && c <= '\r') || c == kDosEndOfFile || c == 0x85 || c == 0xA0 ||
         (c >= 0x2000 && c <= 0x200B) || c == 0x2028 || c == 0x2029 || c == 0x202F || c == 0x205F ||
         c == 0x3000 || c == 0xFEFF;
}

// One bit for each byte of the block that is a space.
std::uint64_t spaces_in(const char* block) {
  std::uint64_t bits = 0;
#ifdef __SSE2__
  for (std::size_t at = 0; at < kBlockBytes; at += sizeof(__m128i)) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(block + at));
    const auto found = _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(' ')));
    bits |= static_cast<std::uint64_t>(found) << at;
  }
#else
  for (std::size_t at = 0; at < kBlockBytes; ++at) bits |= std::uint64_t{block[at] == ' '} << at;
#endif
  return bits;
}

// A perfect hash from a word's first three bytes to the only card that it can be.
class CardTable {
 public:
  struct Entry {
    std::uint64_t spelling;  // with the space after it
    std::uint64_t mask;
  };

  consteval CardTable() {
    while (!try_to_fill()) multiplier_ = multiplier_ * 1664525U + 1013904223U;
  }

  constexpr std::size_t slot(std::uint64_t bytes) const {
    return (static_cast<std::uint32_t>(bytes) & 0xFFFFFF) * multiplier_ >> (32 - kBits);
  }
  constexpr bool matches(std::size_t slot, std::uint64_t bytes) const {
    return (bytes & entries_[slot].mask) == entries_[slot].spelling;
  }
  constexpr Card card(std::size_t slot) const { return cards_[slot]; }

 private:
  static constexpr unsigned kBits = 6;

  constexpr bool try_to_fill() {
    // An entry that matches nothing. g++ 12 loses default member values in `entries_ = {}`.
    entries_.fill({.spelling = 1, .mask = 0});
    for (const Card card : kAllCards) {
      Entry entry{' ', 0xFF};
      for (std::size_t i = name(card).size(); i-- > 0;) {
        entry = {entry.spelling << 8 | name(card)[i], entry.mask << 8 | 0xFF};
      }
      const std::size_t at = slot(entry.spelling);
      if (entries_[at].mask != 0) return false;
      entries_[at] = entry;
      cards_[at] = card;
    }
    return true;
  }

  std::uint32_t multiplier_ = 1;
  std::array<Entry, 1 << kBits> entries_{};
  std::array<Card, 1 << kBits> cards_{};
};

constexpr CardTable kCardTable;

}  // namespace

Scanner::Scanner(ByteSource source)
    : source_(decoded(std::move(source))), buffer_(new char[kBufferBytes]) {
  if (peek(kUtf8Bom.size()).starts_with(kUtf8Bom)) next_ += kUtf8Bom.size();
}

std::string_view Scanner::peek(std::size_t wanted) {
  while (end_ - next_ < wanted && !exhausted_) {
    std::memmove(buffer_.get(), buffer_.get() + next_, end_ - next_);
    end_ -= std::exchange(next_, 0);
    const std::size_t got = source_({buffer_.get() + end_, kBufferBytes - end_});
    end_ += got;
    exhausted_ = got == 0;
  }
  return {buffer_.get() + next_, end_ - next_};
}

// A word is read as UTF-8 until it cannot be, and then as GBK: each encoding has letters that
// contain the bytes of the other's blanks.
Scanner::Character Scanner::next_character(bool& is_gbk) {
  const std::string_view rest = peek(kLongestCharacter);
  if (rest.empty()) return {0, true};
  const CodePoint c = first_code_point(rest);
  if (c.bytes == 1 || (c.bytes > 1 && !is_gbk)) return {c.bytes, is_blank(c.value)};
  is_gbk = true;
  const bool paired = rest.size() > 1 && static_cast<unsigned char>(rest[1]) >= 0x40;
  return {paired ? 2U : 1U, rest.starts_with("\xA1\xA1")};
}

void Scanner::skip(Character character) {
  const char first = buffer_[next_];
  next_ += character.bytes;
  if (first == '\r' || (first == '\n' && !after_cr_)) {
    place_ = {place_.line + 1, 1};
  } else if (first != '\n') {
    ++place_.column;
  }
  after_cr_ = first == '\r';
}

std::optional<Word> Scanner::next_word() {
  bool is_gbk = false;
  const Place gap_start = place_;
  Character character = next_character(is_gbk);
  for (std::size_t gap = 0; character.blank; ++gap) {
    if (character.bytes == 0) return std::nullopt;
    if (gap == kLongestGap) {
      throw InputFault{gap_start, tr("more than {} blanks in a row, which is Cirno's limit",
                                     "连续的空白字符超过了 Cirno 的上限 {} 个", kLongestGap)};
    }
    skip(character);
    is_gbk = false;
    character = next_character(is_gbk);
  }
  Word word{.text = {}, .place = place_, .end = {}};
  while (!character.blank && word.text.size() <= kLongestWord) {
    word.text.append(buffer_.get() + next_, character.bytes);
    skip(character);
    character = next_character(is_gbk);
  }
  word.end = place_;
  return word;
}

std::size_t Scanner::plain_cards(std::span<Card> cards) {
  // Each space starts a word, so the words of a block are found without reading one another.
  const char* const start = buffer_.get() + next_;
  if (next_ == end_ || *start != ' ') return 0;
  const char* const end = buffer_.get() + end_;
  Card* out = cards.data();
  const char* last_word = nullptr;
  const auto read_block = [&](const char* block) {
    for (std::uint64_t spaces = spaces_in(block); spaces != 0; spaces &= spaces - 1) {
      const char* const word = block + std::countr_zero(spaces) + 1;
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, word, sizeof bytes);
      const std::size_t slot = kCardTable.slot(bytes);
      if (!kCardTable.matches(slot, bytes)) return false;
      *out++ = kCardTable.card(slot);
      last_word = word;
    }
    return true;
  };
  for (const char* block = start; static_cast<std::size_t>(end - block) >= kBlockBytes + 8 &&
                                  cards.size() - (out - cards.data()) >= kBlockBytes;
       block += kBlockBytes) {
    if (!read_block(block)) break;
  }
  if (last_word == nullptr) return 0;
  const std::size_t bytes = last_word + name(out[-1]).size() - start;
  next_ += bytes;
  place_.column += bytes;
  after_cr_ = false;
  return out - cards.data();
}

}  // namespace cirno
