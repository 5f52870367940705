#include <algorithm>
#include <limits>

#include "p7506/formats/log.h"
#include "p7506/formats/validate.h"
#include "support/arbitrary.h"
#include "support/command_test.h"

namespace cirno::test {
namespace {

constexpr Score kLowestScore = std::numeric_limits<Score>::min();
constexpr std::array kPhases = {Phase::Normal, Phase::UnderDouble, Phase::SecondCard};

rc::Gen<Score> any_score() {
  return rc::gen::oneOf(between<Score>(-400, 99), between<Score>(kLowestScore, 99),
                        between(kLowestScore, kLowestScore + 40),
                        between(kLowestScore / 2 - 40, kLowestScore / 2 + 40));
}

Card chosen(const Position& at, const Hand& hand) {
  const Choice choice = choose(OfficialRules{}, at, hand);
  return choice.loses() ? Card::None : hand[choice.place];
}

// Where both would take p below 64 bits, the game ends in the same error either way.
bool fast_choice_is_official(const Position& at, const Hand& hand) {
  const Choice fast = choose(FastRules{}, at, hand);
  const Choice official = choose(OfficialRules{}, at, hand);
  const auto overflows = [&](Choice choice) {
    return !choice.loses() && !OfficialRules::effect(hand[choice.place], at.p);
  };
  return fast.place == official.place || (overflows(fast) && overflows(official));
}

RC_GTEST_PROP(HandOrder, NeverChangesAChoice, ()) {
  const Position at{.p = *any_score(), .phase = *rc::gen::elementOf(kPhases)};
  Hand hand = *any_hand();
  const Card card = chosen(at, hand);
  std::sort(hand.begin(), hand.end());
  do {
    RC_ASSERT(chosen(at, hand) == card);
  } while (std::next_permutation(hand.begin(), hand.end()));
}

RC_GTEST_PROP(HandOrder, NeverChangesALog, ()) {
  const Game game = *any_game();
  Game shuffled = game;
  for (Hand& hand : shuffled.deal.hands) {
    for (int steps = *between(0, 5); steps > 0; --steps)
      std::next_permutation(hand.begin(), hand.end());
  }
  RC_ASSERT(log_text(shuffled) == log_text(game));
}

RC_GTEST_PROP(Cards, AreConserved, ()) {
  const Deal deal = (*any_game()).deal;
  const OfficialRules rules;
  State state = opening(deal);
  std::vector<Card> gone;
  const auto all_cards = [&] {
    std::vector<Card> cards = gone;
    for (const Hand& hand : state.hands) cards.insert(cards.end(), hand.begin(), hand.end());
    cards.insert(cards.end(), deal.deck.begin() + state.drawn, deal.deck.end());
    std::sort(cards.begin(), cards.end());
    return cards;
  };
  const std::vector<Card> dealt = all_cards();
  while (state.drawn + kHandSize <= deal.deck.size()) {
    const Move move = apply(rules, state, deal.deck, choose(rules, state.at, state.hand()));
    RC_PRE(move.p.has_value());
    if (move.loses()) {
      gone.insert(gone.end(), move.hand.begin(), move.hand.end());
    } else {
      gone.push_back(move.card);
    }
    RC_ASSERT(all_cards() == dealt);
    RC_ASSERT(state.at.p <= 99);
  }
}

RC_GTEST_PROP(FastChoice, IsTheOfficialOneAtAnyP, ()) {
  const Position at{.p = *any_score(), .phase = *rc::gen::elementOf(kPhases)};
  const Hand hand = *any_hand();
  RC_ASSERT(fast_choice_is_official(at, hand));
}

// A choice is a maximum, so agreeing on every pair of cards is agreeing on every hand.
TEST(FastChoice, IsTheOfficialOneForEveryPairInTheTableAndAtThe64BitEdge) {
  std::vector<Score> scores;
  for (Score p = FastRules::kLowestRow - 50; p <= 99; ++p) scores.push_back(p);
  for (Score step = 0; step < 24; ++step) {
    scores.insert(scores.end(), {kLowestScore + step, kLowestScore / 2 - 12 + step});
  }
  for (const Score p : scores) {
    for (const Phase phase : kPhases) {
      for (std::size_t pair = 0; pair < kCardCount * kCardCount; ++pair) {
        const Position at{.p = p, .phase = phase};
        const Hand hand = {kAllCards[pair / kCardCount], kAllCards[pair % kCardCount], Card::None};
        ASSERT_TRUE(fast_choice_is_official(at, hand))
            << list_cards(hand) << " at p = " << p << " in phase " << index(phase);
      }
    }
  }
}

RC_GTEST_FIXTURE_PROP(CommandTest, TheExampleSolutionAgreesWithTheEngine, ()) {
  Game game = *any_game();
  game.deal.deck.insert(game.deal.deck.end(), 400, Card::A99);
  const std::string input = input_text(game);
  RC_PRE(!validate(source_of(input)).has_value());
  RC_ASSERT(run(built_program("example_solution"), {}, input).out == log_text(game));
}

}  // namespace
}  // namespace cirno::test
