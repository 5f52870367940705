#include "p7506/survey/effects.h"

#include <map>
#include <set>

#include "base/lines.h"
#include "base/ranges.h"
#include "p7506/formats/log_parser.h"
#include "p7506/rules/card_names.h"

namespace cirno {
namespace {

using Effect = OfficialRules::Effect;
using Steps = std::set<std::pair<Score, Score>>;  // p before and after

// A wrong program may have run off its deck by then.
constexpr std::size_t kLinesRead = 40;
constexpr std::size_t kFewestSteps = 4;
constexpr double kSteadyShare = 0.9;

std::array<Steps, kCardCount> steps_in(const std::deque<Record>& records) {
  std::array<Steps, kCardCount> steps;
  for (const Record& record : records) {
    LineReader lines(record.moves);
    std::optional<Score> p = 0;  // unknown where a later round starts, since it may have been kept
    for (std::size_t number = 1; const auto line = lines.next(); ++number) {
      const ParsedLine parsed = parse_log_line(*line);
      if (number > kLinesRead || parsed.p < kLowestP || parsed.p > -kLowestP) break;
      const bool is_play = parsed.kind == ParsedLine::Kind::Play;
      if (is_play && p) steps[index(parsed.card)].emplace(*p, parsed.p);
      if (number > 1) p = is_play ? std::optional(parsed.p) : std::nullopt;
    }
  }
  return steps;
}

std::size_t steps_that_fit(const Effect& effect, const Steps& steps) {
  return count_if(steps, [&](const auto& step) {
    return OfficialRules::applied(effect, step.first) == step.second;
  });
}

// Each different step counts once. Of effects that fit alike, the card's own operation wins.
std::optional<Effect> steady_other_effect(Card card, const Steps& steps) {
  const Effect right = OfficialRules::kEffects[index(card)];
  Effect best = right;
  std::size_t most = steps_that_fit(right, steps);
  const std::size_t officially = most;
  for (const auto& [factor, halvings] : {std::pair<int, int>{right.factor, right.halvings},
                                         {1, 0},
                                         {0, 0},
                                         {-1, 0},
                                         {2, 0},
                                         {1, 1},
                                         {4, 0},
                                         {1, 2}}) {
    for (const auto& [before, after] : steps) {
      const Score addend = halvings == 0 ? after - factor * before : 0;
      if (addend < kLowestP || addend > -kLowestP) continue;
      const Effect tried{static_cast<std::int8_t>(factor), static_cast<std::int16_t>(addend),
                         static_cast<std::int8_t>(halvings)};
      if (const std::size_t count = steps_that_fit(tried, steps); count > most)
        std::tie(best, most) = std::pair(tried, count);
    }
  }
  const bool is_steady =
      most >= kFewestSteps && most >= kSteadyShare * steps.size() && 2 * officially < most;
  return is_steady ? std::optional(best) : std::nullopt;
}

Message describe_effect(Card card, const Effect& effect) {
  const std::string_view who = name(card);
  const int addend = effect.addend;
  if (effect.halvings != 0)
    return tr("{} divides p by {}", "{} 把 p 除以了 {}", who, 1 << effect.halvings);
  if (effect.factor == 0) return tr("{} sets p to {}", "{} 把 p 变成了 {}", who, addend);
  if (effect.factor == -1) return tr("{} makes {} - p", "{} 把 p 变成了 {} - p", who, addend);
  if (effect.factor != 1)
    return tr("{} makes {} * p + {}", "{} 把 p 变成了 {} * p + {}", who, +effect.factor, addend);
  if (addend == 0) return tr("{} leaves p alone", "{} 没有改变 p", who);
  return addend > 0 ? tr("{} adds {}", "{} 加了 {}", who, addend)
                    : tr("{} subtracts {}", "{} 减了 {}", who, -addend);
}

}  // namespace

std::vector<Cause> wrong_effects(const std::deque<Record>& records) {
  const std::array<Steps, kCardCount> steps = steps_in(records);
  // Wrong numbers in right operations are one slip, in reading them. A wrong operation is its
  // letter's.
  constexpr std::size_t kWrongNumber = kCardCount;
  std::map<std::size_t, Cause> groups;
  for (const Card card : kAllCards) {
    const std::optional<Effect> effect = steady_other_effect(card, steps[index(card)]);
    if (!effect) continue;
    const Effect right = OfficialRules::kEffects[index(card)];
    const bool same_operation = is_basic(card) && effect->factor == right.factor &&
                                effect->halvings == right.halvings &&
                                effect->addend != -right.addend;
    Cause& cause = groups[same_operation   ? kWrongNumber
                          : is_basic(card) ? index(letter(card))
                                           : index(Card::Pass)];
    cause.bend = [earlier = cause.bend, card, effect = *effect](RuleVariant& variant) {
      if (earlier) earlier(variant);
      variant.effects[index(card)] = effect;
    };
    cause.variants.resize(1);
    cause.bend(cause.variants.front());
    cause.misplayed.add(card);
    cause.aspect = Aspect::Effect;
    cause.conditions.push_back(is_basic(card) ? playing(card) : holding(card));
    const Message does = describe_effect(card, *effect);
    cause.what = cause.what.empty() ? does : tr("{}, {}", "{}，{}", cause.what, does);
  }
  std::vector<Cause> causes;
  causes.reserve(groups.size());
  for (auto& [key, cause] : groups) causes.push_back(std::move(cause));
  return causes;
}

}  // namespace cirno
