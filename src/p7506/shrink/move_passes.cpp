// Passes that keep the moves which matter, and deal a game around them.
#include <algorithm>
#include <set>

#include "p7506/formats/game_file.h"
#include "p7506/generate/names.h"
#include "p7506/generate/random_plans.h"
#include "p7506/shrink/passes.h"
#include "p7506/shrink/redeal.h"

namespace cirno {
namespace {

// A fault that needs more of the moves before it than this is one of size.
constexpr std::size_t kMostMovesKept = 200;
// Most redealt games are no smaller, or have been tried.
constexpr std::size_t kProposalsPerCandidate = 12;

// The last moves up to the wrong one; without a wrong line, up to the end.
std::vector<Move> moves_to_failure(const Shrinker& shrinker) {
  const Trial& trial = shrinker.trial();
  std::vector<Move> moves;
  for_each_move(shrinker.game().deal, [&](const Move& move, std::size_t line) {
    if (moves.size() == 2 * kMostMovesKept)
      moves.erase(moves.begin(), moves.begin() + kMostMovesKept);
    moves.push_back(move);
    return trial.verdict != Verdict::WA || line < trial.wrong_line;
  });
  return moves;
}

Deal fresh_game(const Shrinker& shrinker) {
  constexpr std::size_t kFewestCards = 4;
  constexpr std::size_t kMostFreshCards = 14;
  const auto cards = static_cast<std::uint32_t>(
      std::clamp(shrinker.game().deal.deck.size() - 1, kFewestCards, kMostFreshCards));
  Random& random = shrinker.setting.random;
  return deal_game(small_plan(shrinker.setting.subtask, cards, random), random).deal;
}

// A short route leads to the p and the phase of the first of them.
std::optional<Deal> last_moves_only(std::span<const Move> moves, Seat seats, CardSet cards,
                                    Random& random) {
  constexpr std::size_t kLongestWindow = 16;
  moves = moves.last(random.scale_between(1, std::min(moves.size(), kLongestWindow)));
  const Move& first = moves.front();
  const Route route({first.at.phase, first.at.p, first.hand}, cards);
  return redeal(moves, seats, &route, cards, random);
}

void drop_some(std::vector<Move>& moves, Random& random) {
  constexpr std::uint32_t kMostGaps = 2;
  for (std::uint32_t gaps = random.below(kMostGaps + 1); gaps > 0 && moves.size() > 1; --gaps) {
    const std::uint32_t count = random.scale_between(1, moves.size() - 1);
    const auto first = moves.begin() + random.below(moves.size() - count);
    moves.erase(first, first + count);
  }
}

std::optional<Deal> propose(const Shrinker& shrinker, std::vector<Move> moves) {
  const CardSet cards = shrinker.setting.subtask.cards;
  Random& random = shrinker.setting.random;
  const Seat players = shrinker.players();
  const Seat seats = random.one_in(3) ? random.between(std::max(players / 2, 1U), players)
                                      : random.between(1, kMostPlayersOnPaper);
  // Without a wrong line, any move may be the one that matters.
  if (shrinker.trial().verdict != Verdict::WA && random.one_in(2))
    moves.resize(random.below(moves.size()) + 1);
  // Of eight proposals, one is fresh, three keep the last moves, and four drop some moves. One of
  // those four also changes a card.
  const std::uint32_t way = random.below(8);
  if (way == 0) return fresh_game(shrinker);
  if (way < 4) return last_moves_only(moves, seats, cards, random);
  if (way == 4) {
    const Card card = CardWeights(cards).draw(random);
    moves[random.below(moves.size())].card = card;
  }
  drop_some(moves, random);
  return redeal(moves, seats, nullptr, cards, random);
}

}  // namespace

bool try_shortest_game(Shrinker& shrinker) {
  const ShrinkSetting& setting = shrinker.setting;
  return shrinker.try_smaller(
      {{plain_names(2), redeal({}, 2, nullptr, setting.subtask.cards, setting.random).value()}});
}

void cut_after_failure(Shrinker& shrinker) {
  const Game& game = shrinker.game();
  const CardSet cards = shrinker.setting.subtask.cards;
  std::vector<Game> candidates;
  const auto add = [&](std::optional<Deal> deal) {
    if (deal) candidates.push_back({game.names, std::move(*deal)});
  };
  add(redeal({}, shrinker.players(), nullptr, cards, shrinker.setting.random));
  if (shrinker.trial().verdict == Verdict::WA) {
    add(cut_after(game.deal, shrinker.trial().wrong_line, cards));
    // The wrong line may show a card of a player who has yet to move.
    add(cut_after(game.deal, shrinker.trial().wrong_line + 2, cards));
  } else {
    // A crash loses buffered output, so the place is found by trying: each early line, then by
    // doubling.
    constexpr std::size_t kEarlyLines = 32;
    for (std::size_t line = 2; line < game.deal.deck.size(); line += line < kEarlyLines ? 1 : line)
      add(cut_after(game.deal, line, cards));
  }
  shrinker.try_smaller(std::move(candidates));
}

void redeal_fewer_moves(Shrinker& shrinker, int patience) {
  const std::size_t batch_size = shrinker.setting.batch_size;
  std::set<std::string> tried;
  for (int stale = 0; stale < patience && !shrinker.exhausted(); ++stale) {
    const std::vector<Move> moves = moves_to_failure(shrinker);
    std::vector<Game> candidates;
    for (std::size_t tries = 0;
         tries < kProposalsPerCandidate * batch_size && candidates.size() < batch_size; ++tries) {
      std::optional<Deal> deal = propose(shrinker, moves);
      if (!deal) continue;
      Game game = shrinker.named(std::move(*deal));
      if (cost(game) < cost(shrinker.game()) && tried.insert(input_text(game)).second)
        candidates.push_back(std::move(game));
    }
    if (shrinker.try_smaller(std::move(candidates))) stale = -1;
  }
}

}  // namespace cirno
