#include "p7506/survey/avoiding_dealer.h"

#include <algorithm>

#include "base/ranges.h"
#include "p7506/generate/card_weights.h"
#include "p7506/generate/random_plans.h"
#include "p7506/generate/round_ender.h"
#include "p7506/generate/spare_cards.h"

namespace cirno {
namespace {

// Dealing a game is several times as cheap as running one.
constexpr int kCandidatesForEach = 6;
constexpr std::size_t kShowingForEach = 4;
constexpr std::size_t kMostCandidates = 800;
constexpr std::size_t kMostVariations = 3'000;
constexpr std::size_t kLongestExample = 300;
// A situation that is new to the batch is worth this many lines of any kind.
constexpr std::size_t kWorthOfNewSituation = 8;
constexpr std::size_t kMostUsefulLines = 60;
// Then all situations count as new again, so that each is seen in several settings.
constexpr std::size_t kGamesForOneCoverage = 30;
// With more seats, more moves are made from the hands that were dealt, which no slip in drawing
// touches.
constexpr Seat kMostSeats = 9;

Coverage with_lines_before(std::size_t end, const Game& game, Coverage coverage) {
  History history{.players = game.deal.players()};
  for_each_move(game.deal, [&](const Move& move, std::size_t line) {
    if (line >= end) return false;
    coverage.add(MoveInContext{move, history});
    history.record(move);
    return true;
  });
  return coverage;
}

}  // namespace

// Leaving cards out, at random and for a cause, is the surest way past many a fault.
Game AvoidingDealer::any_game(const Causes& causes, const Coverage& covered) {
  GamePlan plan = short_plan(subtask_, random_);
  if (random_.one_in(4))
    plan.players = random_.between(1, std::min(kMostSeats, subtask_.most_players));
  if (random_.one_in(3)) plan.cards = plan.rounds * random_.between(5, 10);
  CardSet left_out;
  for (const Cause& cause : causes.list()) {
    if (random_.one_in(5)) continue;
    for (const Card card : cause.misplayed) left_out.add(card);
  }
  const bool thins_out = !causes.list().empty() && random_.one_in(3);
  for (const Card card : kAllCards) {
    if (thins_out && random_.one_in(4)) left_out.add(card);
  }
  if (const auto ender = RoundEnder::for_cards(plan.allowed - left_out);
      ender && ender->shortest_round() <= 2 * kHandSize + 2) {
    plan.allowed = plan.allowed - left_out;
    plan.cards = std::max<std::uint32_t>(plan.cards, plan.rounds * (ender->shortest_round() + 1));
  }
  return with_ample_spare(deal_game(plan, random_, covered));
}

std::vector<PlayedGame> AvoidingDealer::covering(std::size_t count, const Causes& causes) {
  std::vector<PlayedGame> games;
  Coverage covered;
  while (games.size() < count) {
    if (games.size() % kGamesForOneCoverage == 0) covered = {};
    std::optional<PlayedGame> best;
    Coverage best_coverage;
    std::size_t best_worth = 0;
    for (int tries = 0; tries < kCandidatesForEach; ++tries) {
      PlayedGame played(any_game(causes, covered));
      const std::size_t end = std::min(causes.first_line_in(played), played.features.size() + 1);
      const Coverage reached = with_lines_before(end, played.game, covered);
      const std::size_t worth = kWorthOfNewSituation * (reached.size() - covered.size()) +
                                std::min(end, kMostUsefulLines);
      if (worth <= best_worth) continue;
      best = std::move(played);
      best_coverage = reached;
      best_worth = worth;
    }
    covered = best_coverage;
    games.push_back(std::move(*best));
  }
  return games;
}

// Returns nothing if the changed game breaks a promise of the problem.
std::optional<Game> AvoidingDealer::variation_of(Game game) {
  constexpr std::uint32_t kChangedOneIn = 4;
  const CardWeights weights(subtask_.cards);
  const auto vary = [&](Card& card) {
    if (random_.one_in(kChangedOneIn)) card = weights.draw(random_);
  };
  game.deal.deck.resize(outcome_of(game.deal).drawn);
  for (Hand& hand : game.deal.hands) std::for_each(hand.begin(), hand.end(), vary);
  std::for_each(game.deal.deck.begin(), game.deal.deck.end(), vary);
  game = with_ample_spare(game);
  if (predict(game, {}, [](const LogLine& /*line*/) { return true; }) != PredictionEnd::Whole)
    return std::nullopt;
  game.deal.deck.resize(outcome_of(game.deal).drawn);
  return with_ample_spare(game);
}

std::vector<PlayedGame> AvoidingDealer::showing(std::size_t count, const Cause& wanted,
                                                const Causes& others, std::vector<Game> examples) {
  const auto line_showing = [&](const PlayedGame& played) {
    const std::size_t line = wanted.first_line_in(played);
    return line != kNone && line < others.first_line_in(played) ? line : kNone;
  };
  std::vector<std::pair<PlayedGame, Features>> candidates;
  const auto consider = [&](Game game) {
    PlayedGame played(std::move(game));
    const std::size_t line = line_showing(played);
    if (line == kNone) return;
    const Features there = played.features[line - 1];
    examples.push_back(played.game);
    candidates.emplace_back(std::move(played), there);
  };
  for (std::size_t tries = 0;
       tries < kMostCandidates && candidates.size() < kShowingForEach * count; ++tries)
    consider(any_game(others, Coverage::all_but_some(random_)));
  if (candidates.size() < count) {
    std::erase_if(examples, [&](const Game& game) {
      return game.deal.deck.size() > kLongestExample || line_showing(PlayedGame(game)) == kNone;
    });
    for (std::size_t tries = 0;
         tries < kMostVariations && !examples.empty() && candidates.size() < 2 * count; ++tries) {
      std::optional<Game> game = variation_of(random_.pick(examples));
      if (game && !has_item(examples, *game)) consider(std::move(*game));
    }
  }
  // The more those lines differ, the sooner an explanation fails that holds for the usual ones
  // only.
  std::vector<PlayedGame> games;
  std::array<int, kFeatureBits> times_seen{};
  const auto rarity = [&](const std::pair<PlayedGame, Features>& candidate) {
    double sum = 0;
    for (std::size_t feature = 0; feature < kFeatureBits; ++feature)
      sum += candidate.second[feature] ? 1.0 / (1 << 2 * std::min(times_seen[feature], 10)) : 0;
    return sum;
  };
  while (games.size() < count && !candidates.empty()) {
    const auto best =
        std::max_element(candidates.begin(), candidates.end(),
                         [&](const auto& a, const auto& b) { return rarity(a) < rarity(b); });
    for (std::size_t feature = 0; feature < kFeatureBits; ++feature)
      times_seen[feature] += best->second[feature] ? 1 : 0;
    games.push_back(std::move(best->first));
    candidates.erase(best);
  }
  return games;
}

std::vector<AvoidingDealer::Extreme> AvoidingDealer::extremes(const Causes& causes) {
  // From the most varied to the plainest, each with A99, which shrinking ends rounds with.
  const std::array<CardSet, 5> card_sets = {
      subtask_.cards, kSubtasks.front().cards, CardSet{Card::A99, Card::E99, Card::E49, Card::A1},
      CardSet{Card::A99, Card::A9, Card::B9}, CardSet{Card::A99, Card::Pass}};
  const Seat most = subtask_.most_players;
  const std::array<GamePlan, 6> shapes = {{
      {.players = most, .cards = 4 * most, .fit = DeckFit::DrawnOut},
      {.players = 2, .rounds = kMostRounds, .cards = 6 * kMostRounds},
      {.players = 3, .cards = 12, .naming = Naming::Longest, .fit = DeckFit::DrawnOut},
      {.players = 3, .cards = 30, .naming = Naming::Tricky, .fit = DeckFit::DrawnOut},
      {.players = 2, .cards = 8},
      {.players = 2, .cards = kMostCards, .fit = DeckFit::DrawnOut},
  }};
  const GamePlan& with_deck_left_over = shapes[4];
  constexpr int kTriesForSmallShape = 8;
  std::vector<Extreme> found;
  for (const GamePlan& shape : shapes) {
    std::optional<Extreme> best;
    std::size_t furthest = 0;
    for (const CardSet cards : card_sets) {
      GamePlan plan = shape;
      plan.allowed = cards & subtask_.cards;
      plan.even_weights = true;
      for (int tries = shape.cards == kMostCards ? 1 : kTriesForSmallShape;
           tries > 0 && furthest != kNone; --tries) {
        const Game game = deal_game(plan, random_);
        PlayedGame played(with_spare_cards(
            game, &shape == &with_deck_left_over ? kMostCards : ample_spare(game)));
        const std::size_t end = causes.first_line_in(played);
        if (end <= furthest) continue;
        furthest = end;
        best = {std::move(played), {subtask_.number, subtask_.points, plan.allowed, most}};
      }
    }
    found.push_back(std::move(*best));
  }
  return found;
}

}  // namespace cirno
