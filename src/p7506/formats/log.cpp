#include "p7506/formats/log.h"

#include <array>
#include <cstring>
#include <memory>
#include <vector>

#include "base/formatted.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

// format
constexpr std::string_view kUsed = " used ";
constexpr std::string_view kNow = ",now p=";
constexpr std::string_view kStop = ".";

// All of a line but the name, with the longest card and a p of 64 bits.
constexpr std::size_t kLongestPlayText = 48;

// Text that is copied whole, whatever its length: one store, and no branch.
template <std::size_t Bytes>
struct Piece {
  std::array<char, Bytes - 1> text{};
  std::uint8_t size = 0;

  constexpr Piece& operator+=(std::string_view more) {
    for (const char c : more) text[size++] = c;
    return *this;
  }
  char* copy_to(char* out) const {
    std::memcpy(out, this, Bytes);
    return out + size;
  }
};

using NamePiece = Piece<32>;  // a longer name takes the slow path

constexpr auto kCardPieces = [] {
  std::array<Piece<16>, kCardCount> pieces;
  for (const Card card : kAllCards) (pieces[index(card)] += name(card)) += kNow;
  return pieces;
}();

constexpr Score kLowestPiece = -9'999;
constexpr auto kScorePieces = [] {
  std::array<Piece<8>, OfficialRules::kLargestSafeP - kLowestPiece + 1> pieces;
  for (Score p = kLowestPiece; p <= OfficialRules::kLargestSafeP; ++p) {
    Piece<8>& piece = pieces[p - kLowestPiece];
    if (p < 0) piece += "-";
    const Score size = p < 0 ? -p : p;
    for (Score unit = 1000; unit > 0; unit /= 10) {
      if (size >= unit || unit == 1)
        piece.text[piece.size++] = static_cast<char>('0' + size / unit % 10);
    }
    (piece += kStop) += "\n";
  }
  return pieces;
}();

// Takes the lines that have no prepared pieces, and full buffers.
class LogBuffer {
 public:
  LogBuffer(const Game& game, const ByteSink& sink)
      : game_(game), sink_(sink), bytes_(new char[kFull + kLongestLine]) {}

  char* begin() const { return bytes_.get(); }
  char* full() const { return begin() + kFull; }

  [[gnu::noinline]] char* flush(char* out) const {
    sink_({begin(), static_cast<std::size_t>(out - begin())});
    return begin();
  }
  [[gnu::noinline]] char* add_round(char* out, std::uint32_t round) const {
    return add(out, round_line(round));
  }
  [[gnu::noinline]] char* add_play(char* out, Seat seat, Card card, Score p) const {
    return add(out, play_line(game_.names[seat], card, p));
  }
  [[gnu::noinline]] char* add_loss(char* out, Seat seat) const {
    return add(out, loss_line(game_.names[seat]));
  }

 private:
  static constexpr std::size_t kFull = kTransferBytes;
  static constexpr std::size_t kLongestLine = 512;

  char* add(char* out, std::string_view line) const {
    out += line.copy(out, kLongestLine - 1);
    *out++ = '\n';
    return out < full() ? out : flush(out);
  }

  const Game& game_;
  const ByteSink& sink_;
  std::unique_ptr<char[]> bytes_;
};

// Its address is never taken, so the compiler keeps it in registers.
struct LogWriter {
  const LogBuffer& buffer;
  const NamePiece* names;
  char* out = buffer.begin();
  char* full = buffer.full();

  bool round(std::uint32_t number) {
    out = buffer.add_round(out, number);
    return true;
  }

  [[gnu::always_inline]] bool move(const Move& move) {
    const NamePiece& name = names[move.at.seat];
    if (move.loses()) [[unlikely]] {
      out = buffer.add_loss(out, move.at.seat);
    } else if (*move.p < kLowestPiece || name.size == 0) [[unlikely]] {
      out = buffer.add_play(out, move.at.seat, move.card, *move.p);
    } else {
      out = name.copy_to(out);
      out = kCardPieces[index(move.card)].copy_to(out);
      out = kScorePieces[*move.p - kLowestPiece].copy_to(out);
      if (out >= full) [[unlikely]] {
        out = buffer.flush(out);
      }
    }
    return true;
  }
};

}  // namespace

std::string round_line(std::uint32_t round) { return formatted("Round {}:", round); }

std::string play_line(std::string_view player, Card card, Score p) {
  std::string line;
  line.reserve(player.size() + kLongestPlayText);
  line.append(player).append(kUsed).append(name(card)).append(kNow);
  return std::move(line.append(std::to_string(p)).append(kStop));
}

std::string loss_line(std::string_view player) { return std::string(player) + " lost the game."; }

std::string move_line(std::string_view player, const Move& move) {
  return move.loses() ? loss_line(player) : play_line(player, move.card, *move.p);
}

GameOutcome write_log(const Game& game, const ByteSink& sink) {
  std::vector<NamePiece> names(game.names.size());
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (game.names[seat].size() + kUsed.size() > names[seat].text.size()) continue;
    (names[seat] += game.names[seat]) += kUsed;
  }
  const LogBuffer buffer(game, sink);
  LogWriter writer{buffer, names.data()};
  const GameOutcome outcome = play(game.deal, writer);
  buffer.flush(writer.out);
  return outcome;
}

std::string log_text(const Game& game) {
  // Growing a long log by doubling would touch its pages twice.
  constexpr std::size_t kUsualPlayText = 22;
  std::string text;
  text.reserve(game.deal.deck.size() * (game.names.front().size() + kUsualPlayText));
  write_log(game, sink_into(text));
  return text;
}

}  // namespace cirno
