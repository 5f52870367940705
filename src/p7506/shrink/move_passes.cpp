// Passes that keep the moves which matter, and deal a game around them.
#include <algorithm>
#include <array>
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

class Proposer {
 public:
  explicit Proposer(const Shrinker& shrinker)
      : shrinker_(shrinker),
        cards_(shrinker.setting.subtask.cards),
        random_(shrinker.setting.random) {}

  std::optional<Deal> propose(std::vector<Move> moves) {
    // Each as often as it is listed.
    constexpr std::array kWays = {&Proposer::fresh_game,         &Proposer::last_moves_only,
                                  &Proposer::last_moves_only,    &Proposer::last_moves_only,
                                  &Proposer::one_card_changed,   &Proposer::some_moves_dropped,
                                  &Proposer::some_moves_dropped, &Proposer::some_moves_dropped};
    const Seat players = shrinker_.players();
    const Seat seats = random_.one_in(3) ? random_.between(std::max(players / 2, 1U), players)
                                         : random_.between(1, kMostPlayersOnPaper);
    // Without a wrong line, any move may be the one that matters.
    if (shrinker_.trial().verdict != Verdict::WA && random_.one_in(2))
      moves.resize(random_.below(moves.size()) + 1);
    return (this->*random_.pick(kWays))(moves, seats);
  }

 private:
  std::optional<Deal> fresh_game(std::vector<Move>& /*moves*/, Seat /*seats*/) {
    constexpr std::size_t kFewestCards = 4;
    constexpr std::size_t kMostFreshCards = 14;
    const auto cards = static_cast<std::uint32_t>(
        std::clamp(shrinker_.game().deal.deck.size() - 1, kFewestCards, kMostFreshCards));
    return deal_game(small_plan(shrinker_.setting.subtask, cards, random_), random_).deal;
  }

  // A short route leads to the p and the phase of the first of them.
  std::optional<Deal> last_moves_only(std::vector<Move>& moves, Seat seats) {
    constexpr std::size_t kLongestWindow = 16;
    const std::span window =
        std::span(moves).last(random_.scale_between(1, std::min(moves.size(), kLongestWindow)));
    const Move& first = window.front();
    const Route route({first.at.phase, first.at.p, first.hand}, cards_);
    return redeal(window, seats, &route, cards_, random_);
  }

  std::optional<Deal> one_card_changed(std::vector<Move>& moves, Seat seats) {
    const Card card = CardWeights(cards_).draw(random_);
    moves[random_.below(moves.size())].card = card;
    return some_moves_dropped(moves, seats);
  }

  std::optional<Deal> some_moves_dropped(std::vector<Move>& moves, Seat seats) {
    constexpr std::uint32_t kMostGaps = 2;
    for (std::uint32_t gaps = random_.below(kMostGaps + 1); gaps > 0 && moves.size() > 1; --gaps) {
      const std::uint32_t count = random_.scale_between(1, moves.size() - 1);
      const auto first = moves.begin() + random_.below(moves.size() - count);
      moves.erase(first, first + count);
    }
    return redeal(moves, seats, nullptr, cards_, random_);
  }

  const Shrinker& shrinker_;
  CardSet cards_;
  Random& random_;
};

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
  Proposer proposer(shrinker);
  std::set<std::string> tried;
  for (int stale = 0; stale < patience && !shrinker.exhausted(); ++stale) {
    const std::vector<Move> moves = moves_to_failure(shrinker);
    std::vector<Game> candidates;
    for (std::size_t tries = 0;
         tries < kProposalsPerCandidate * batch_size && candidates.size() < batch_size; ++tries) {
      std::optional<Deal> deal = proposer.propose(moves);
      if (!deal) continue;
      Game game = shrinker.named(std::move(*deal));
      if (cost(game) < cost(shrinker.game()) && tried.insert(input_text(game)).second)
        candidates.push_back(std::move(game));
    }
    if (shrinker.try_smaller(std::move(candidates))) stale = -1;
  }
}

}  // namespace cirno
