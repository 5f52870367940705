#include "p7506/survey/cause.h"

#include <algorithm>
#include <utility>

#include "base/ranges.h"

namespace cirno {

PlayedGame::PlayedGame(Game dealt)
    : game(std::move(dealt)), features(features_of_lines(game.deal)) {
  log.reserve(features.size());
  for_each_move(game.deal, [&](const Move& move, std::size_t line) {
    if (log.size() + 1 < line) log.push_back({.round = move.at.round});
    log.push_back({0, move.at.seat, move.card, move.loses() ? 0 : *move.p});
    return true;
  });
}

Departure departure(const PlayedGame& played, const RuleVariant& variant, std::size_t end) {
  Departure found;
  std::size_t number = 0;
  const PredictionEnd ending = predict(played.game, variant, [&](LogLine line) {
    if (++number >= end) return false;
    if (line.card == Card::None) line.p = 0;  // a loss does not show it
    if (number > played.log.size() || line != played.log[number - 1]) found = {number, line};
    return found.line == kNone;
  });
  const bool left_limits =
      ending == PredictionEnd::Partial && number + 1 < end && number < played.log.size();
  return left_limits ? Departure{number + 1} : found;
}

std::size_t Cause::first_line_in(const PlayedGame& played, std::size_t end) const {
  for (const RuleVariant& variant : variants)
    end = std::min(end, departure(played, variant, end).line);
  for (std::size_t line = 1; !conditions.empty() && line < end && line <= played.features.size();
       ++line) {
    const auto holds_there = [&](const Features& condition) {
      return satisfies(played.features[line - 1], condition);
    };
    if (any_of(conditions, holds_there)) return line;
  }
  return end;
}

Cause Cause::modelled_by(std::function<void(RuleVariant&)> bend) {
  Cause cause{.variants = {RuleVariant{}}, .bend = std::move(bend)};
  cause.bend(cause.variants.front());
  return cause;
}

Cause Cause::first_sign() const {
  Cause sign = *this;
  sign.variants.resize(is_modelled() ? 1 : 0);
  sign.conditions.resize(is_modelled() ? 0 : 1);
  return sign;
}

bool Cause::touches(const PlayedGame& played, std::size_t line) const {
  return is_modelled() ? departure(played, variants.front(), line + 1).line == line
                       : satisfies(played.features[line - 1], conditions.front());
}

Causes::Causes(std::vector<Cause> list) : list_(std::move(list)) {
  for (const Cause& cause : list_) {
    if (cause.bend) cause.bend(together_);
  }
}

Causes Causes::without(std::size_t number) const {
  std::vector<Cause> others = list_;
  others.erase(others.begin() + number);
  return Causes(std::move(others));
}

std::size_t Causes::first_line_in(const PlayedGame& played) const {
  std::size_t first = kNone;
  for (const Cause& cause : list_) first = cause.first_line_in(played, first);
  return list_.size() < 2 ? first : std::min(first, departure(played, together_, first).line);
}

}  // namespace cirno
