// How the lab asks for a program to be run, without knowing how that is done.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/game_file.h"
#include "text/message.h"

namespace cirno {

enum class Verdict : std::uint8_t { AC, WA, RE, TLE, MLE, OLE, CE };

constexpr std::string_view name(Verdict verdict) {
  return std::array<std::string_view, 7>{
      "AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"}[index(verdict)];
}

struct Trial {
  Verdict verdict = Verdict::AC;
  std::string output{};
  std::size_t wrong_line = 0;  // 0 if none
  Message cause{};             // of a verdict other than AC and WA
  std::string errors{};
  bool wrote_files = false;
  bool waited = false;  // ran out of time without using it
};

struct Failure {
  Game game;
  Trial trial;
};

using StopAt = std::function<bool(const Trial&)>;

// Tries the games in order, up to and including the first whose trial `stop` accepts. It returns
// fewer when its time is up.
using Tester = std::function<std::vector<Trial>(std::span<const Game>, const StopAt& stop)>;

// With more cards at the end of the deck, as far as the problem allows. They end rounds quickly.
Game with_spare_cards(Game game, std::size_t count);

// Enough for a wrong program, which may draw more than a right one, to finish the game.
std::size_t ample_spare(const Game& game);

inline Game with_ample_spare(const Game& game) { return with_spare_cards(game, ample_spare(game)); }

}  // namespace cirno
