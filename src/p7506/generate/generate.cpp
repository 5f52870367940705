#include "p7506/generate/generate.h"

#include <algorithm>

#include "p7506/generate/random_plans.h"
#include "p7506/generate/round_ender.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

const Subtask& promise_of(Profile profile) {
  const bool is_subtask = profile >= Profile::Subtask1 && profile <= Profile::Subtask4;
  return is_subtask ? kSubtasks[index(profile) - index(Profile::Subtask1)] : kWholeProblem;
}

GamePlan dense_plan(Style style, Random& random) {
  GamePlan plan{.style = style, .even_weights = true};
  plan.players = random.between(style == Style::Ties ? 2 : 1, 6);
  plan.rounds = random.between(5, 15);
  plan.cards = random.between(400, 1'000);
  return plan;
}

GamePlan plan_of(Profile profile, Random& random) {
  switch (profile) {
    case Profile::Small: {
      GamePlan plan;
      plan.players = random.pick(std::array{1, 2, 2, 3, 3, 3});
      plan.rounds = random.between(1, 3);
      plan.cards = random.between(8 + 5 * plan.rounds, 30);
      return plan;
    }
    case Profile::Ties: return dense_plan(Style::Ties, random);
    case Profile::Double: return dense_plan(Style::Double, random);
    case Profile::Negative: return dense_plan(Style::Dive, random);
    case Profile::Max: return largest_plan(kWholeProblem);
    default: return mixed_plan(promise_of(profile), 5'000, random);
  }
}

RoundEnder ender_for(const GenRequest& request, const Subtask& subtask) {
  const CardSet cards = request.allowed & subtask.cards;
  if (request.players > subtask.most_players) {
    throw Error(tr("subtask {} has at most {} players, not {}",
                   "子任务 {} 最多只有 {} 位玩家，而不是 {} 位", subtask.number,
                   subtask.most_players, *request.players));
  }
  if (cards.empty()) {
    throw Error(tr("subtask {} allows none of the cards {}", "子任务 {} 不允许出现 {} 中的任何一张",
                   subtask.number, list_cards(request.allowed)));
  }
  if (const std::optional<RoundEnder> ender = RoundEnder::for_cards(cards)) return *ender;
  throw Error(tr(
      "nobody can lose with only {}, so no round would end; add an A card, or have C2 together "
      "with E49 or E99",
      "只用 {} 不会有人输，一局永远不会结束；请加入一张 A 类牌，或者同时使用 C2 和 E49（或 E99）",
      list_cards(cards)));
}

}  // namespace

Game generate(const GenRequest& request) {
  const Subtask& subtask = promise_of(request.profile);
  const auto shortest = static_cast<std::uint32_t>(ender_for(request, subtask).shortest_round());
  Random random(request.seed, index(request.profile));
  GamePlan plan = plan_of(request.profile, random);
  plan.allowed = request.allowed & subtask.cards;
  plan.players = request.players.value_or(plan.players);

  // Sizes that the request leaves open give way to those that it fixes.
  const std::uint32_t cards = request.cards.value_or(plan.cards);
  plan.rounds = request.rounds.value_or(std::clamp(cards / (2 * shortest), 1U, plan.rounds));
  const std::uint32_t needed = plan.rounds * shortest;
  if (request.cards && cards < needed) {
    throw Error(
        tr("k = {0} is too few: with these cards a round draws at least {1}, so m = {2} needs k >= "
           "{3}",
           "k = {0} 太小了：用这些牌，每局至少要摸 {1} 张，所以 m = {2} 时需要 k >= {3}", cards,
           shortest, plan.rounds, needed));
  }
  plan.cards = request.cards || cards >= needed ? cards : 2 * needed;
  if (request.cards && plan.fit == DeckFit::Trimmed) plan.fit = DeckFit::Padded;
  return deal_game(plan, random);
}

std::optional<Message> missed_aim(Profile profile, const Game& game) {
  if (profile != Profile::Negative && profile != Profile::Max && profile != Profile::Double)
    return std::nullopt;
  Score lowest = 0;
  bool doubled = false;
  const GameOutcome outcome = for_each_move(game.deal, [&](const Move& move, std::size_t /*line*/) {
    lowest = std::min(lowest, *move.p);
    doubled = doubled || move.card == Card::Double;
    return true;
  });
  if (profile == Profile::Negative && lowest >= kDiveDepth) {
    return tr("with these sizes and cards, p falls only to {}",
              "在这样的规模和牌的限制下，p 最低只到 {}", lowest);
  }
  if (profile == Profile::Double && !doubled) {
    return tr("with these sizes and cards, no DOUBLE is played",
              "在这样的规模和牌的限制下，没有人打出 DOUBLE");
  }
  if (profile == Profile::Max && outcome.drawn * 100 < game.deal.deck.size() * 99) {
    return tr("with these sizes and cards, only {} cards are drawn",
              "在这样的规模和牌的限制下，只摸了 {} 张牌", outcome.drawn);
  }
  return std::nullopt;
}

}  // namespace cirno
