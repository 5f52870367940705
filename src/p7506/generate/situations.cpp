// Each situation is worded so that the mistake would show in the log: a tie comes in both hand
// orders, a direction matters with three players, and so on.
#include "p7506/generate/situations.h"

#include <algorithm>
#include <set>
#include <utility>

#include "p7506/rules/card_names.h"
#include "p7506/rules/rule_names.h"

namespace cirno {
namespace {

using Rules = OfficialRules;
using Test = std::function<bool(const MoveInContext&)>;

constexpr std::array<std::string_view, kPhaseCount> kPhaseIds = {"normal", "double", "second"};
constexpr CardSet kBasicCards = kSubtasks[0].cards;
constexpr CardSet kLoss = {Card::None};

bool always(const MoveInContext& /*moment*/) { return true; }

int count_in(const Hand& hand, auto test) { return std::count_if(hand.begin(), hand.end(), test); }

bool holds_safe_basic(const MoveInContext& m) {
  return count_in(m.hand, [&](Card card) { return is_basic(card) && is_playable(m.at, card); }) > 0;
}

// Whether the same hand would play another card in that phase.
bool differs_in(Phase phase, const MoveInContext& m) {
  Position other = m.at;
  other.phase = phase;
  return move_for(other, m.hand).card != m.card;
}

// Whether a card that `rival` accepts lies before the played card (or after it), and none on the
// other side.
bool rival_lies(bool before, const MoveInContext& m, auto rival) {
  std::array<bool, 2> sides{};
  for (std::size_t place = 0; place < kHandSize; ++place) {
    if (place != m.choice.place && m.hand[place] == m.card) return false;
    if (rival(m.hand[place])) sides[place < m.choice.place ? 1 : 0] = true;
  }
  return sides[1] == before && sides[0] != before;
}

class Catalogue {
 public:
  std::vector<Situation> build() && {
    add_clauses();
    for (const Phase phase : kAllPhases) {
      phase_ = phase;
      add_cards();
      add_ties();
      add_wide_ties();
      add_limit();
      add_halving();
      add_depths();
      add_escape_choices();
    }
    phase_.reset();
    add_turn();
    add_double();
    add_rounds();
    add_seats();
    add_names();
    add_decks();
    return std::move(list_);
  }

 private:
  Situation& add(std::string id, std::optional<CardSet> played, Test test, CardSet needs = {}) {
    if (phase_) id = formatted("{}/{}", kPhaseIds[index(*phase_)], id);
    if (phase_ && phase_ != Phase::Normal) needs.add(Card::Double);
    return list_.emplace_back(Situation{.topic = topic_,
                                        .id = std::move(id),
                                        .phase = phase_,
                                        .played = played,
                                        .in_move = std::move(test),
                                        .needs = needs});
  }

  // Steering heads for this p, and the test is only tried at a p of its sign.
  Situation& add_near(Score p, std::string id, CardSet played, Test test) {
    Situation& situation = add(std::move(id), played, std::move(test));
    situation.arises_at = p;
    situation.sign = sign_of(p);
    return situation;
  }

  void add_whole(std::string id, std::function<bool(const Game&, const GameOutcome&)> test) {
    list_.push_back({.topic = Topic::Input, .id = std::move(id), .in_game = std::move(test)});
  }

  void add_clauses() {
    topic_ = Topic::Clauses;
    const auto add_clause = [&](Clause clause, Test test, CardSet needs = {}) {
      add(std::string(id(clause)), {}, std::move(test), needs);
    };
    const auto add_choice = [&](Clause clause, CardSet needs = {}) {
      add_clause(
          clause, [=](const MoveInContext& m) { return m.clause() == clause; }, needs);
    };
    add_clause(Clause::RoundStart, [](const MoveInContext& m) { return m.at.round > 1; });
    add_clause(Clause::CardEffect, [](const MoveInContext& m) { return m.p != m.at.p; });
    add_clause(Clause::Draw, [](const MoveInContext& m) {
      const Move& previous = m.history.previous;
      return !m.loses() && !previous.loses() && previous.at.seat == m.at.seat &&
             !holds(previous.hand, m.card);
    });
    add_choice(Clause::Highest);
    add_choice(Clause::HighestTie);
    add_choice(Clause::Escape);
    list_.back().played = CardSet::all() - kBasicCards;
    add_choice(Clause::DoubleEscape, {Card::Double});
    add_choice(Clause::Lowest, {Card::Double});
    add_choice(Clause::LowestTie, {Card::Double});
    add_clause(Clause::SecondCard,
               [](const MoveInContext& m) { return m.at.phase == Phase::SecondCard; },
               {Card::Double});
    add_clause(Clause::NextPlayer, [](const MoveInContext& m) { return m.at.seat != 0; });
    add_choice(Clause::Loss);
    add_clause(Clause::Format, [](const MoveInContext& m) { return m.p < 0; });
  }

  void add_cards() {
    topic_ = Topic::Cards;
    for (const Card card : kAllCards) {
      for (std::size_t place = 0; place < kHandSize; ++place) {
        add(formatted("{}/place-{}", name(card), place + 1), CardSet{card},
            [=](const MoveInContext& m) {
              return std::count(m.hand.begin(), m.hand.end(), card) == 1;
            },
            {card})
            .place = place;
        // A large A card is the lowest only beside an E card, and so at a low p.
        if (phase_ == Phase::UnderDouble && card <= Card::A99) list_.back().arises_at = 0;
      }
    }
  }

  // The rules themselves say which letters can tie, and at which signs of p.
  void add_ties() {
    topic_ = Topic::Ties;
    std::set<std::tuple<Letter, Letter, Sign>> seen;
    for (Score step = 0; step <= 2 * Rules::kLargestSafeP; ++step) {
      const Score p = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
      for (const Card winner : kBasicCards) {
        for (const Card loser : kBasicCards) {
          if (!ties(p, winner, loser)) continue;
          if (move_for({.p = p, .phase = *phase_}, {winner, loser, loser}).card != winner) continue;
          if (seen.insert({letter(winner), letter(loser), sign_of(p)}).second)
            add_tie(winner, loser, p);
        }
      }
    }
  }

  void add_tie(Card winner, Card loser, Score p) {
    constexpr std::array<std::string_view, kSignCount> kSigns = {"negative", "zero", "positive"};
    CardSet winners;
    for (const Card card : kBasicCards) {
      if (letter(card) == letter(winner)) winners.add(card);
    }
    for (const bool before : {false, true}) {
      add_near(p,
               formatted("tie/{}-{}-{}/{}", name(letter(winner)), before ? "after" : "before",
                         name(letter(loser)), kSigns[index(sign_of(p))]),
               winners,
               [=](const MoveInContext& m) {
                 return rival_lies(before, m, [&](Card card) {
                   return letter(card) == letter(loser) && ties(m.at.p, m.card, card);
                 });
               })
          .needs_tie = true;
    }
  }

  void add_wide_ties() {
    const auto as_tie_won_by = [](std::size_t place, Situation& situation) {
      situation.place = place;
      situation.needs_tie = true;
    };
    for (std::size_t place = 0; place < kHandSize; ++place) {
      for (const std::size_t rival : {(place + 1) % kHandSize, (place + 2) % kHandSize}) {
        as_tie_won_by(place, add(formatted("tie/place-{}-beats-{}", place + 1, rival + 1),
                                 kBasicCards, [=](const MoveInContext& m) {
                                   return ties(m.at.p, m.card, m.hand[rival]);
                                 }));
      }
      // C2, D2 and E0 meet at 0; B1, D2 and E0 at 1.
      for (const Score p : {0, 1}) {
        as_tie_won_by(place, add_near(p, formatted("tie/three-way-at-{}/place-{}", p, place + 1),
                                      kBasicCards, [=](const MoveInContext& m) {
                                        return m.at.p == p && ties(p, m.hand[0], m.hand[1]) &&
                                               ties(p, m.hand[1], m.hand[2]) &&
                                               ties(p, m.hand[2], m.hand[0]);
                                      }));
      }
    }
  }

  void add_limit() {
    topic_ = Topic::Values;
    constexpr Score kLimit = Rules::kLargestSafeP;
    const auto just_over = [](const MoveInContext& m, Letter wanted) {
      return count_in(m.hand, [&](Card card) {
               return is_basic(card) && letter(card) == wanted &&
                      Rules::effect(card, m.at.p) == kLimit + 1;
             }) > 0;
    };
    for (const Letter by : {Letter::A, Letter::E}) {
      add(formatted("99-by-{}", name(by)), kBasicCards,
          [=](const MoveInContext& m) { return m.p == kLimit && letter(m.card) == by; });
    }
    for (const auto& [by, p] : {std::pair{Letter::A, kLimit}, {Letter::C, (kLimit + 1) / 2}}) {
      const Test test = [=, by = by](const MoveInContext& m) { return just_over(m, by); };
      add_near(p, formatted("100-by-{}/loses", name(by)), kLoss, test);
      add_near(p, formatted("100-by-{}/plays-another", name(by)), kBasicCards, test);
    }
  }

  void add_halving() {
    for (const Score p : {9, 18, -9, -18}) {
      add_near(p,
               formatted("D2/{}-{}", p < 0 ? "negative" : "positive", p % 2 == 0 ? "even" : "odd"),
               CardSet{Card::D2},
               [=](const MoveInContext& m) { return m.at.p / 2 != 0 && m.at.p % 2 == p % 2; });
    }
    for (const Score p : {-1, 0, 1}) {
      add_near(p, formatted("D2/at-{}", p), CardSet{Card::D2},
               [=](const MoveInContext& m) { return m.at.p == p; });
    }
  }

  void add_depths() {
    if (phase_ == Phase::SecondCard) return;
    for (const auto& [depth, p] :
         {std::pair{-1, -19}, {-100, -152}, {-1'000, -1'216}, {-5'000, -9'728}, {-9'900, -9'980}}) {
      add(formatted("all-below-{}", -depth), kBasicCards, [depth = depth](const MoveInContext& m) {
        return count_in(m.hand, [&](Card card) {
                 return is_basic(card) && Rules::effect(card, m.at.p) < depth;
               }) == kHandSize;
      }).arises_at = p;
      // From 0 or above, one card leads only a little way down.
      if (depth < -1) list_.back().sign = Sign::Negative;
    }
    add_near(kLowestP + 19, "lowest-p", kBasicCards,
             [](const MoveInContext& m) { return m.p == kLowestP; });
  }

  void add_escape_choices() {
    topic_ = Topic::Escapes;
    for (const Card card : Rules::kEscapes) {
      add(formatted("{}-beside-safe-basic", name(card)), {},
          [=](const MoveInContext& m) { return holds(m.hand, card) && holds_safe_basic(m); },
          {card});
    }
    // Before her second card a player held no escape card, and has drawn only one.
    if (phase_ == Phase::SecondCard) return;
    for (const Card card : Rules::kEscapes) {
      add(formatted("{0}-and-{0}", name(card)), CardSet{card},
          [=](const MoveInContext& m) {
            return std::count(m.hand.begin(), m.hand.end(), card) > 1;
          },
          {card});
      for (const Card rival : Rules::kEscapes) {
        if (rank_in(Rules::kEscapes, rival) >= rank_in(Rules::kEscapes, card)) continue;
        for (const bool before : {false, true}) {
          add(formatted("{}-{}-{}", name(card), before ? "after" : "before", name(rival)),
              CardSet{card},
              [=](const MoveInContext& m) {
                return rival_lies(before, m, [&](Card held) { return held == rival; });
              },
              {card, rival});
        }
      }
    }
    add(
        "all-three-escapes", CardSet{Card::Pass},
        [](const MoveInContext& m) {
          return holds(m.hand, Card::Turn) && holds(m.hand, Card::Double);
        },
        CardSet::all() - kBasicCards);
  }

  // With fewer than three players, both neighbours are the same.
  Situation& add_with_three(std::string id, std::optional<CardSet> played, Test test,
                            CardSet needs) {
    add(std::move(id), played, std::move(test), needs).fewest_players = 3;
    return list_.back();
  }

  void add_turn() {
    topic_ = Topic::Double;
    const CardSet turn = {Card::Turn};
    add_with_three("turn/once", turn, always, turn);
    add_with_three("turn/twice-running", turn, always, turn).after = turn;
    add_with_three(
        "turn/twice-apart", turn, [](const MoveInContext& m) { return m.history.turns == 1; }, turn)
        .after = kBasicCards;
    add_with_three(
        "turn/three-times", turn, [](const MoveInContext& m) { return m.history.turns == 2; },
        turn);
    add_with_three("turn/then-double", CardSet{Card::Double},
                   [](const MoveInContext& m) { return m.at.direction != kClockwise; },
                   {Card::Turn, Card::Double});
  }

  void add_double() {
    const CardSet doubled = {Card::Double};
    for (const Card card : Rules::kEscapes) {
      const auto add_after = [&](std::string_view id, Phase played_in, Phase mistaken) {
        const auto test = [=](const MoveInContext& m) {
          return m.history.previous.at.phase == played_in && differs_in(mistaken, m);
        };
        add_with_three(formatted("double/{}-{}", id, name(card)), kBasicCards, test,
                       {card, Card::Double})
            .after = CardSet{card};
      };
      add_after("paid-after", Phase::UnderDouble, Phase::Normal);
      add_after("after-second", Phase::SecondCard,
                card == Card::Double ? Phase::Normal : Phase::UnderDouble);
    }
    add_with_three(
        "double/round-the-table", {},
        [](const MoveInContext& m) {
          return m.history.turns == 0 && m.history.handovers >= m.history.players;
        },
        doubled);
    add(
        "double/on-herself", kBasicCards,
        [](const MoveInContext& m) {
          return m.at.phase == Phase::UnderDouble && differs_in(Phase::Normal, m);
        },
        doubled)
        .most_players = 1;
    const auto add_in = [&](Phase phase, std::string id, CardSet played, Test test) {
      add(std::move(id), played, std::move(test), doubled).phase = phase;
    };
    add_in(Phase::SecondCard, "double/second-card-just-drawn", kBasicCards,
           [](const MoveInContext& m) { return !holds(m.history.previous.hand, m.card); });
    add_in(Phase::SecondCard, "double/second-card-not-lowest", kBasicCards,
           [](const MoveInContext& m) { return differs_in(Phase::UnderDouble, m); });
    add_in(Phase::UnderDouble, "double/loss-on-first-card", kLoss, always);
    add_in(Phase::SecondCard, "double/loss-on-second-card", kLoss, always);
  }

  void add_rounds() {
    topic_ = Topic::Rounds;
    const std::size_t first = list_.size();
    const auto after_loss = [](auto test) -> Test {
      return [=](const MoveInContext& m) { return m.at.round > 1 && test(m.history.previous, m); };
    };
    add_with_three("round/after-reversed", kBasicCards,
                   after_loss([](const Move& loss, const MoveInContext&) {
                     return loss.at.direction != kClockwise;
                   }),
                   {Card::Turn});
    for (const Phase phase : {Phase::UnderDouble, Phase::SecondCard}) {
      add(formatted("round/after-loss-on-{}", kPhaseIds[index(phase)]), {},
          after_loss([=](const Move& loss, const MoveInContext& m) {
            return loss.at.phase == phase && differs_in(Phase::UnderDouble, m);
          }),
          {Card::Double});
    }
    add_with_three(
        "round/loser-is-not-first", {},
        after_loss([](const Move& loss, const MoveInContext&) { return loss.at.seat != 0; }), {});
    for (std::size_t place = 0; place < kHandSize; ++place) {
      add(formatted("round/loser-plays-new-card-{}", place + 1), {},
          after_loss(
              [=](const Move& loss, const MoveInContext& m) { return !holds(loss.hand, m.card); }))
          .place = place;
    }
    for (std::size_t i = first; i < list_.size(); ++i) list_[i].after = kLoss;
    for (const std::uint32_t round : {10U, kMostRounds}) {
      add(formatted("round/{}", round), kLoss,
          [=](const MoveInContext& m) { return m.at.round == round; });
    }
  }

  void add_for_table(Seat players, std::string_view id, CardSet played, Test test,
                     CardSet needs = {}) {
    Situation& situation =
        add(formatted("{}-players/{}", players, id), played, std::move(test), needs);
    situation.fewest_players = situation.most_players = players;
  }

  void add_seats() {
    topic_ = Topic::Seats;
    for (const Seat players : {1U, 2U, 3U, kMostPlayers}) {
      add_for_table(players, "last-seat-loses", kLoss,
                    [=](const MoveInContext& m) { return m.at.seat == players - 1; });
      for (const std::int32_t direction : {kClockwise, -kClockwise}) {
        add_wrap(players, direction, "basic", kBasicCards, {});
        for (const Card card : Rules::kEscapes)
          add_wrap(players, direction, name(card), {card}, {card});
      }
    }
  }

  void add_wrap(Seat players, std::int32_t direction, std::string_view by, CardSet played,
                CardSet needs) {
    const bool clockwise = direction == kClockwise;
    if (!clockwise) needs.add(Card::Turn);
    add_for_table(
        players, formatted("wraps-{}/{}", clockwise ? "forward" : "back", by), played,
        [=](const MoveInContext& m) {
          if (m.at.seat != (clockwise ? players - 1 : 0)) return false;
          const Position next = m.next();
          return next.direction == direction && next.phase != Phase::SecondCard;
        },
        needs);
  }

  void add_names() {
    // A game that draws this much has let everyone move.
    const auto add_name = [&](std::string id, auto test) {
      add_whole("name/" + std::move(id), [=](const Game& game, const GameOutcome& outcome) {
        return outcome.drawn >= 10 * game.names.size() &&
               std::any_of(game.names.begin(), game.names.end(),
                           [&](const std::string& name) { return test(name, game.names); });
      });
    };
    add_name("shared", [](const std::string& name, const auto& all) {
      return std::count(all.begin(), all.end(), name) > 1;
    });
    add_name("like-a-card",
             [](const std::string& name, const auto&) { return parse_card(name).has_value(); });
    for (const std::size_t size : {std::size_t{1}, kLongestName}) {
      add_name(formatted("{}-letters", size),
               [=](const std::string& name, const auto&) { return name.size() == size; });
    }
  }

  void add_decks() {
    add_whole("deck/cards-left-over", [](const Game& game, const GameOutcome& outcome) {
      return outcome.drawn < game.deal.deck.size();
    });
    add_whole("deck/small-and-drawn-out", [](const Game& game, const GameOutcome& outcome) {
      return outcome.drawn == game.deal.deck.size() && outcome.drawn <= 30;
    });
    add_whole("deck/largest-and-drawn-out",
              [](const Game&, const GameOutcome& outcome) { return outcome.drawn == kMostCards; });
  }

  std::vector<Situation> list_;
  Topic topic_{};
  std::optional<Phase> phase_;
};

}  // namespace

const std::vector<Situation>& situations() {
  static const std::vector<Situation> list = Catalogue().build();
  return list;
}

}  // namespace cirno
