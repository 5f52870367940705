#include "timeline.h"

#include <algorithm>
#include <utility>

namespace cirno::web {
namespace {

constexpr std::size_t kShortestStride = 512;

bool may_play(const State& state, Choice picked) {
  if (picked.loses()) return false;
  const Card card = state.hand()[picked.place];
  return is_playable(state.at, card) && OfficialRules::effect(card, state.at.p);
}

}  // namespace

// A stride of at least one line a player keeps the checkpoints to three bytes a line.
Timeline::Timeline(Game game)
    : game_(std::move(game)),
      state_(opening(game_.deal)),
      stride_(std::max<std::size_t>(kShortestStride, game_.deal.players())) {}

GameOutcome Timeline::play_out() {
  struct Recorder {
    Timeline& timeline;
    bool round(std::uint32_t /*number*/) {
      timeline.open_round();
      return true;
    }
    bool move(const Move& move) {
      timeline.pick(move.choice);
      return true;
    }
  } recorder{*this};
  return play(game_.deal, recorder);
}

State Timeline::state_before(std::size_t line) const {
  if (line > lines()) return state_;
  const std::size_t checkpoint = (line - 1) / stride_;
  State state = checkpoints_.at(checkpoint);
  for (std::size_t at = checkpoint * stride_ + 1; at < line; ++at) advance(state, at);
  return state;
}

void Timeline::for_each_line(std::size_t first, std::size_t last,
                             const std::function<void(const Line&)>& visit) const {
  State state = state_before(first);
  for (std::size_t line = first; line <= std::min(last, lines()); ++line) {
    visit(advance(state, line));
  }
}

void Timeline::append(std::optional<Choice> picked) {
  if (lines() % stride_ == 0) checkpoints_.push_back(state_);
  picks_.push_back(picked);
  const Line line = advance(state_, lines());
  if (!line.move) {
    openings_.push_back(line.number);
  } else if (line.move->loses()) {
    losers_.push_back(line.at.seat);
  }
}

Line Timeline::advance(State& state, std::size_t line) const {
  const Position at = state.at;
  const std::optional<Choice> picked = picks_[line - 1];
  if (!picked) return {line, at, {}, std::nullopt};
  OfficialRules rules;
  const Choice choice = may_play(state, *picked) ? *picked : Choice{};
  return {line, at, *picked, apply(rules, state, game_.deal.deck, choice)};
}

}  // namespace cirno::web
