// A scripted game for each clause and each tie. The expected moves were worked out from the rules.
#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "p7506/formats/log.h"
#include "p7506/rules/card_names.h"
#include "p7506/rules/rule_names.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using LineReader = std::vector<std::string>;

// The deck goes on with A99, which soon ends any round.
Game game_of(const LineReader& players, std::string_view deck = "", int rounds = 1) {
  std::string text = formatted("{} {} 1\n", players.size(), rounds);
  for (const std::string& player : players) text += player + '\n';
  return parse(text.append(deck) + repeated(" A99", 40));
}

template <class Rules>
LineReader first_moves(const Game& game, std::size_t count) {
  LineReader moves;
  const auto note = [&](const Move& move, std::size_t /*line*/) {
    const std::string& player = game.names[move.at.seat];
    moves.push_back(move.loses() ? formatted("{} {}", player, id(move.clause()))
                                 : formatted("{} {} {} {}", player, name(move.card), *move.p,
                                             id(move.clause())));
    return moves.size() < count;
  };
  for_each_move(game.deal, note, Rules{});
  return moves;
}

void expect_opening(const Game& game, const LineReader& moves) {
  SCOPED_TRACE(input_text(game));
  EXPECT_EQ(first_moves<OfficialRules>(game, moves.size()), moves);
  EXPECT_EQ(first_moves<FastRules>(game, moves.size()), moves);
}

TEST(RoundStart, TheLoserStartsFromZeroWithHandsAndDeckCarriedOver) {
  expect_opening(game_of({"Ann A99 B1 B9", "Bob A1 A1 A1"}, "B19 A2 A5 A9", 2),
                 {"Ann A99 99 highest", "Bob loss", "Bob A9 9 highest", "Ann B1 8 highest"});
}

TEST(RoundStart, PlayIsClockwiseAgain) {
  expect_opening(game_of({"Ann E99 A1 A1", "Bob TURN A5 A5", "Cat A9 A9 A9"}, "A1 A5 A2 A2 A2", 2),
                 {"Ann E99 99 highest", "Bob TURN 99 escape", "Ann loss", "Ann A2 2 highest",
                  "Bob A5 7 highest", "Cat A9 16 highest"});
}

TEST(RoundStart, NobodyIsUnderDouble) {
  expect_opening(
      game_of({"Ann E99 A1 A1", "Bob DOUBLE A1 A1", "Cat A1 A1 A1"}, "A1 A1 A1 A9 PASS", 2),
      {"Ann E99 99 highest", "Bob DOUBLE 99 escape", "Cat loss", "Cat A9 9 highest",
       "Ann A1 10 highest"});
}

TEST(CardEffect, OfEveryCard) {
  const std::vector<Score> from_minus_nine = {-8,  -7,  -4, 0, 10, 40, 90, -10, -18,
                                              -28, -18, -5, 0, 49, 99, -9, -9,  -9};
  for (const Card card : kAllCards) {
    expect_opening(
        game_of({"Ann B9 B9 B9", formatted("Bob {0} {0} {0}", name(card))}),
        {"Ann B9 -9 highest", formatted("Bob {} {} {}", name(card), from_minus_nine[index(card)],
                                        is_basic(card) ? "highest" : "escape")});
  }
}

TEST(CardEffect, HalvingRoundsDown) {
  expect_opening(game_of({"Ann B1 B1 B1", "Bob D2 D2 D2"}),
                 {"Ann B1 -1 highest", "Bob D2 -1 highest"});
  expect_opening(game_of({"Ann A9 A9 A9", "Bob D2 D2 D2"}),
                 {"Ann A9 9 highest", "Bob D2 4 highest"});
}

TEST(Draw, TheTopCardGoesToWhoeverHasJustPlayed) {
  expect_opening(game_of({"Ann A1 B19 B19", "Bob A2 B19 B19"}, "A5 A9 B1 B9"),
                 {"Ann A1 1 highest", "Bob A2 3 highest", "Ann A5 8 highest", "Bob A9 17 highest",
                  "Ann B1 16 highest", "Bob B9 7 highest"});
}

TEST(Highest, IsTheLargestPUpTo99) {
  expect_opening(game_of({"Ann A1 A49 A19", "Bob A1 B1 D2", "Cat A99 A49 A19"}),
                 {"Ann A49 49 highest", "Bob A1 50 highest", "Cat A49 99 highest"});
  expect_opening(game_of({"Ann E99 E0 E49", "Bob A1 B19 D2"}),
                 {"Ann E99 99 highest", "Bob B19 80 highest"});
}

TEST(Highest, ComesBeforeEscapeCardsHoweverLow) {
  expect_opening(game_of({"Ann PASS B19 DOUBLE"}), {"Ann B19 -19 highest"});
}

TEST(Escape, IsPassThenTurnThenDouble) {
  expect_opening(game_of({"Ann DOUBLE TURN PASS"}, "DOUBLE DOUBLE"),
                 {"Ann PASS 0 escape", "Ann TURN 0 escape", "Ann DOUBLE 0 escape"});
}

TEST(Escape, SavesAPlayerWithNoSafeBasicCard) {
  expect_opening(game_of({"Ann E99 E99 E99", "Bob A1 C2 PASS", "Cat B1 B1 B1"}),
                 {"Ann E99 99 highest", "Bob PASS 99 escape", "Cat B1 98 highest"});
}

TEST(DoubleEscape, ComesFirstAndHandsDoubleOnWithoutStacking) {
  expect_opening(game_of({"Ann DOUBLE DOUBLE DOUBLE", "Bob A1 TURN PASS", "Cat A1 A1 DOUBLE",
                          "Dee A9 A1 A5", "Eve A1 A2 A5"},
                         "A1 A1 A1 A1"),
                 {"Ann DOUBLE 0 escape", "Bob PASS 0 double-escape", "Cat DOUBLE 0 double-escape",
                  "Dee A1 1 lowest", "Dee A9 10 highest", "Eve A5 15 highest"});
}

TEST(DoubleEscape, TurnSendsDoubleBack) {
  expect_opening(game_of({"Ann A1 A2 A5", "Bob DOUBLE DOUBLE DOUBLE", "Cat A1 DOUBLE TURN"}, "A9"),
                 {"Ann A5 5 highest", "Bob DOUBLE 5 escape", "Cat TURN 5 double-escape",
                  "Bob DOUBLE 5 double-escape", "Ann A1 6 lowest"});
}

TEST(Lowest, IsTheSmallestP) {
  expect_opening(game_of({"Ann DOUBLE DOUBLE DOUBLE", "Bob A1 B9 E0"}),
                 {"Ann DOUBLE 0 escape", "Bob B9 -9 lowest"});
}

TEST(SecondCard, MayBeTheCardJustDrawn) {
  expect_opening(
      game_of({"Ann DOUBLE DOUBLE DOUBLE", "Bob A1 A2 A5", "Cat A1 A2 PASS"}, "A1 A49"),
      {"Ann DOUBLE 0 escape", "Bob A1 1 lowest", "Bob A49 50 highest", "Cat A2 52 highest"});
}

TEST(SecondCard, PassesNothingOnUnlessItIsDouble) {
  const LineReader players = {"Ann DOUBLE DOUBLE DOUBLE", "Bob A99 A99 A99", "Cat B1 B9 B19"};
  expect_opening(game_of(players, "A1 PASS"), {"Ann DOUBLE 0 escape", "Bob A99 99 lowest",
                                               "Bob PASS 99 escape", "Cat B1 98 highest"});
  expect_opening(game_of(players, "A1 DOUBLE"), {"Ann DOUBLE 0 escape", "Bob A99 99 lowest",
                                                 "Bob DOUBLE 99 escape", "Cat B19 80 lowest"});
}

TEST(SecondCard, CanLoseTheRound) {
  expect_opening(game_of({"Ann DOUBLE DOUBLE DOUBLE", "Bob A99 A99 A99"}),
                 {"Ann DOUBLE 0 escape", "Bob A99 99 lowest", "Bob loss"});
}

TEST(NextPlayer, TurnReversesFirstAndSeatsWrapBothWays) {
  expect_opening(
      game_of({"Ann TURN TURN TURN", "Bob A1 A1 A1", "Cat A2 A2 A2"}, "TURN A2 A1 TURN A1 A2"),
      {"Ann TURN 0 escape", "Cat A2 2 highest", "Bob A1 3 highest", "Ann TURN 3 escape",
       "Bob A1 4 highest", "Cat A2 6 highest", "Ann TURN 6 escape"});
}

TEST(NextPlayer, ALonePlayerPutsHerselfUnderDouble) {
  expect_opening(
      game_of({"Ann E99 DOUBLE A1"}, "A1 B9 B1"),
      {"Ann E99 99 highest", "Ann DOUBLE 99 escape", "Ann B9 90 lowest", "Ann A1 91 highest"});
}

TEST(Loss, ReplacesTheWholeHand) {
  expect_opening(game_of({"Ann A99 A49 A49"}, "A49 B1 B9 B19 B19 B19", 2),
                 {"Ann A99 99 highest", "Ann loss", "Ann B1 -1 highest", "Ann B9 -10 highest",
                  "Ann B19 -29 highest"});
}

TEST(Format, IsExact) { EXPECT_EQ(log_text(parse(kGame)), kLog); }

struct Tie {
  LineReader lead_in;  // cards that take p to where the two tie
  const char* highest_winner;
  const char* lowest_winner;
  std::array<const char*, 2> cards;
  Score result;
};

const std::vector<Tie> kTies = {
    {{"A9"}, "C2", "A9", {"A9", "C2"}, 18},   {{"B1", "B1"}, "A1", "D2", {"A1", "D2"}, -1},
    {{}, "A49", "A49", {"A49", "E49"}, 49},   {{"B9"}, "C2", "B9", {"B9", "C2"}, -18},
    {{"A2"}, "B1", "D2", {"B1", "D2"}, 1},    {{"A19"}, "B19", "B19", {"B19", "E0"}, 0},
    {{}, "C2", "D2", {"C2", "D2"}, 0},        {{}, "C2", "C2", {"C2", "E0"}, 0},
    {{"E99"}, "D2", "D2", {"D2", "E49"}, 49},
};

std::string letters_of(const Tie& tie) { return {tie.cards[0][0], tie.cards[1][0]}; }

class TieBreak : public testing::TestWithParam<std::size_t> {
 protected:
  const Tie& tie = kTies[GetParam()];

  // In every hand made of the two cards.
  void expect_winner(const LineReader& lead_in, const char* winner, const char* clause) const {
    for (unsigned hand = 1; hand < 7; ++hand) {
      LineReader players;
      for (const std::string& card : lead_in) players.push_back(formatted("Ann {0} {0} {0}", card));
      players.push_back(formatted("Bob {} {} {}", tie.cards[hand & 1], tie.cards[hand >> 1 & 1],
                                  tie.cards[hand >> 2]));
      const std::string move = formatted("Bob {} {} {}", winner, tie.result, clause);
      EXPECT_EQ(first_moves<OfficialRules>(game_of(players), players.size()).back(), move);
      EXPECT_EQ(first_moves<FastRules>(game_of(players), players.size()).back(), move);
    }
  }
};

TEST_P(TieBreak, OutsideDouble) { expect_winner(tie.lead_in, tie.highest_winner, "highest-tie"); }

TEST_P(TieBreak, UnderDouble) {
  LineReader lead_in = tie.lead_in;
  lead_in.emplace_back("DOUBLE");
  expect_winner(lead_in, tie.lowest_winner, "lowest-tie");
}

INSTANTIATE_TEST_SUITE_P(Letters, TieBreak, testing::Range(std::size_t{0}, kTies.size()),
                         [](const auto& test) { return letters_of(kTies[test.param]); });

TEST(TieBreaks, NoOtherLettersCanTie) {
  std::set<std::string> possible;
  for (Score p = -300; p <= 99; ++p) {
    for (const Card a : kAllCards) {
      for (const Card b : kAllCards) {
        if (a < b && ties(p, a, b)) possible.insert({name(letter(a)), name(letter(b))});
      }
    }
  }
  std::set<std::string> scripted;
  for (const Tie& tie : kTies) scripted.insert(letters_of(tie));
  EXPECT_EQ(scripted, possible);
}

}  // namespace
}  // namespace cirno::test
