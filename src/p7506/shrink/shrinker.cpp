#include "p7506/shrink/shrinker.h"

#include <algorithm>
#include <utility>

#include "base/precondition.h"
#include "base/ranges.h"
#include "p7506/generate/names.h"
#include "p7506/generate/spare_cards.h"

namespace cirno {

std::size_t cost(const Game& game) {
  constexpr std::size_t kPerPlayer = 2;
  constexpr std::size_t kAlone = 2 * kPerPlayer + 1;
  const std::size_t players = game.deal.players();
  return game.deal.deck.size() + (players == 1 ? kAlone : kPerPlayer * players);
}

Shrinker::Shrinker(GameFailure failure, const SameFailure& same, const ShrinkSetting& setting)
    : setting(setting), game_(failure.game), tested_(std::move(failure)), same_(same) {
  precondition(trial().verdict != Verdict::AC, "only a failure can be shrunk");
}

void Shrinker::use_spare_cards() {
  uses_spare_ = true;
  uses_spare_ = try_first({game_});
}

bool Shrinker::try_first(std::vector<Game> candidates) {
  std::vector<Game> tested = candidates;
  if (uses_spare_) std::transform(tested.begin(), tested.end(), tested.begin(), with_ample_spare);
  std::vector<Trial> trials = setting.tester.test(tested, same_);
  if (trials.empty() || !same_(tested[trials.size() - 1], trials.back())) return false;
  game_ = std::move(candidates[trials.size() - 1]);
  tested_ = {std::move(tested[trials.size() - 1]), std::move(trials.back())};
  return true;
}

bool Shrinker::try_smaller(std::vector<Game> candidates) {
  std::erase_if(candidates, [&](const Game& game) { return cost(game) >= cost(game_); });
  stable_sort_by(candidates, [](const Game& game) { return cost(game); });
  return try_first(std::move(candidates));
}

Game Shrinker::named(Deal deal) const {
  const std::vector<std::string>& old = game_.names;
  std::vector<std::string> names = plain_names(deal.players());
  if (old != plain_names(players())) {
    const std::size_t start = setting.random.one_in(2) ? 0 : setting.random.below(players());
    for (std::size_t seat = 0; seat < names.size(); ++seat)
      names[seat] = old[(start + seat) % old.size()];
  }
  return {std::move(names), std::move(deal)};
}

void Shrinker::bisect(std::uint32_t least, std::uint32_t most,
                      const std::function<bool(std::uint32_t)>& fails) const {
  if (least >= most || fails(least)) return;
  while (most - least > std::max(is_slow() ? most / 2 : 0, 1U) && !exhausted()) {
    const std::uint32_t middle = least + (most - least) / 2;
    (fails(middle) ? most : least) = middle;
  }
}

}  // namespace cirno
