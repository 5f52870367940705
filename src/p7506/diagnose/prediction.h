// A prediction is the log that a program with a certain reading of the rules would print.
#pragma once

#include <string>

#include "p7506/diagnose/rule_variant.h"
#include "p7506/formats/game_file.h"
#include "p7506/formats/log.h"
#include "p7506/rules/promises.h"

namespace cirno {

enum class PredictionEnd : std::uint8_t {
  Whole,
  Partial,  // past the deck's end or the limit on p, what a program does cannot be told
  Stopped,
};

// This is a line of the log before it is spelled out, which costs far more than playing it.
struct LogLine {
  std::uint32_t round = 0;  // of a line that heads a round, and 0 on others
  Seat seat = 0;
  Card card = Card::None;  // None on a loss
  Score p = 0;

  bool operator==(const LogLine&) const = default;
  std::string text(const Game& game) const {
    if (round != 0) return round_line(round);
    return card == Card::None ? loss_line(game.names[seat]) : play_line(game.names[seat], card, p);
  }
};

// Gives each line to `bool visit(const LogLine&)`, until that returns false.
template <class Visit>
PredictionEnd predict(const Game& game, const RuleVariant& variant, Visit visit) {
  struct Observer {
    const RuleVariant& variant;
    Visit& visit;
    bool left_limits = false;

    bool round(std::uint32_t number) { return visit(LogLine{.round = number}); }
    bool move(const Move& move) {
      left_limits = move.p < kLowestP || move.p > -kLowestP;
      if (left_limits) return false;

      if (const auto logged = move.loses() ? variant.logged_loss(move) : std::nullopt) {
        if (!visit(LogLine{0, move.at.seat, logged->first, logged->second})) return false;
      }
      return visit(LogLine{0, move.at.seat, move.card, *move.p});
    }
  } observer{variant, visit};
  const GameOutcome outcome = play(game.deal, observer, variant);
  if (outcome.ending == GameEnding::Finished) return PredictionEnd::Whole;
  const bool stopped = outcome.ending == GameEnding::Stopped && !observer.left_limits;
  return stopped ? PredictionEnd::Stopped : PredictionEnd::Partial;
}

inline std::string predicted_log(const Game& game, const RuleVariant& variant) {
  std::string log;
  predict(game, variant, [&](const LogLine& line) {
    log.append(line.text(game)).append("\n");
    return true;
  });
  return log;
}

}  // namespace cirno
