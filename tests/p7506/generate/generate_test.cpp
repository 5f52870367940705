#include "p7506/generate/generate.h"

#include <gmock/gmock.h>

#include <set>

#include "base/random.h"
#include "p7506/formats/game_file.h"
#include "p7506/formats/validate.h"
#include "p7506/generate/round_ender.h"
#include "p7506/generate/schedule.h"
#include "p7506/generate/suite.h"
#include "p7506/rules/card_names.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using testing::AllOf;
using testing::IsEmpty;
using testing::Not;

std::string broken_promise(const Game& game, const Subtask& subtask = kWholeProblem) {
  const std::optional<InputFault> problem = validate(source_of(input_text(game)), subtask);
  return problem ? problem->what.en : "";
}

std::vector<Move> moves_of(const Game& game) {
  std::vector<Move> moves;
  for_each_move(game.deal, [&](const Move& move, std::size_t) {
    moves.push_back(move);
    return true;
  });
  return moves;
}

double share(const std::vector<Move>& moves, Clause clause) {
  return static_cast<double>(
             std::count_if(moves.begin(), moves.end(),
                           [&](const Move& move) { return move.clause() == clause; })) /
         moves.size();
}

std::vector<std::string> ids_missing_from(const Coverage& coverage) {
  std::vector<std::string> ids;
  for (const Situation* situation : coverage.missing(CardSet::all(), kMostPlayers))
    ids.push_back(situation->id);
  return ids;
}

TEST(Generate, EveryProfileKeepsItsPromise) {
  for (std::size_t i = 0; i < index(Profile::Max); ++i) {
    const auto profile = static_cast<Profile>(i);
    const bool of_subtask = profile >= Profile::Subtask1 && profile <= Profile::Subtask4;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      SCOPED_TRACE(formatted("{} {}", kProfileNames[i], seed));
      const Game game = generate({.seed = seed, .profile = profile});
      EXPECT_EQ(broken_promise(
                    game, of_subtask ? kSubtasks[i - index(Profile::Subtask1)] : kWholeProblem),
                "");
      EXPECT_FALSE(missed_aim(profile, game));
    }
  }
}

TEST(Generate, SmallFitsOnPaper) {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Deal deal = generate({.seed = seed, .profile = Profile::Small}).deal;
    EXPECT_LE(deal.players(), 3U);
    EXPECT_LE(deal.deck.size(), 30U);
  }
}

TEST(Generate, DenseProfilesAreDenseForEverySeed) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const std::vector<Move> ties = moves_of(generate({.seed = seed, .profile = Profile::Ties}));
    EXPECT_GT(share(ties, Clause::HighestTie), 0.05);
    EXPECT_GT(share(ties, Clause::LowestTie), 0.01);
    const std::vector<Move> doubles =
        moves_of(generate({.seed = seed, .profile = Profile::Double}));
    EXPECT_GT(share(doubles, Clause::Lowest), 0.08);
    EXPECT_GT(share(doubles, Clause::DoubleEscape), 0.04);
    const std::vector<Move> dive = moves_of(generate({.seed = seed, .profile = Profile::Negative}));
    EXPECT_TRUE(
        std::any_of(dive.begin(), dive.end(), [](const Move& move) { return move.p < -9'000; }));
    EXPECT_TRUE(std::any_of(dive.begin(), dive.end(), [](const Move& move) {
      return move.card == Card::D2 && move.at.p % 2 == -1;
    }));
  }
}

TEST(Generate, MaxIsTheLargestGameAndDrawsItAll) {
  const Game game = generate({.seed = 1, .profile = Profile::Max});
  EXPECT_EQ(broken_promise(game), "");
  EXPECT_EQ(game.deal.rounds, 100U);
  EXPECT_THAT(game.names, AllOf(testing::SizeIs(30), testing::Each(testing::SizeIs(20))));
  EXPECT_EQ(game.deal.deck.size(), 300'000U);
  EXPECT_EQ(moves_of(game).size() + 2 * 100, 300'000U);
}

TEST(Generate, AnyRequestIsMetExactlyOrRefused) {
  Random random(7506);
  int met = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    GenRequest request{.seed = seed,
                       .profile = static_cast<Profile>(random.below(kProfileNames.size()))};
    if (random.one_in(2)) request.players = random.scale_between(1, kMostPlayers);
    if (random.one_in(2)) request.rounds = random.scale_between(1, kMostRounds);
    if (random.one_in(2) || request.profile == Profile::Max)
      request.cards = random.scale_between(1, 1'500);
    if (!random.one_in(4)) {
      request.allowed = {};
      for (std::uint32_t count = random.between(1, 7); count > 0; --count)
        request.allowed.add(random.pick(kAllCards));
    }
    SCOPED_TRACE(formatted("seed {}, cards {}", seed, list_cards(request.allowed)));
    Game game;
    try {
      game = generate(request);
    } catch (const Error&) {
      continue;
    }
    ++met;
    ASSERT_EQ(broken_promise(game, {4, 0, request.allowed, kMostPlayers}), "");
    EXPECT_EQ(game.deal.players(), request.players.value_or(game.deal.players()));
    EXPECT_EQ(game.deal.rounds, request.rounds.value_or(game.deal.rounds));
    EXPECT_EQ(game.deal.deck.size(), request.cards.value_or(game.deal.deck.size()));
  }
  EXPECT_GT(met, 800);
}

TEST(Generate, TheSmallestDeckThatCanWorkDoes) {
  // Moves to the first loss, from the rules alone, and the loser's three cards.
  const std::vector<std::pair<CardSet, std::uint32_t>> rounds = {
      {CardSet::all(), 1 + 3},        {{Card::A1}, 99 + 3},
      {{Card::A1, Card::C2}, 7 + 3},  {{Card::C2, Card::E49, Card::Double}, 2 + 3},
      {{Card::A1, Card::E99}, 1 + 3}, {{Card::A19, Card::B1, Card::Pass}, 5 + 3}};
  for (const auto& [cards, each] : rounds) {
    for (const Seat players : {1U, 2U, 30U}) {
      GenRequest request{.players = players, .rounds = 7, .cards = 7 * each, .allowed = cards};
      EXPECT_EQ(broken_promise(generate(request)), "") << list_cards(cards);
      --*request.cards;
      EXPECT_THROW(generate(request), Error) << list_cards(cards);
    }
  }
}

TEST(Generate, SomeCardsCanNeverLose) {
  for (const CardSet cards :
       {CardSet{Card::Pass}, {Card::E99, Card::D2}, {Card::C2, Card::B1, Card::E0}}) {
    EXPECT_FALSE(RoundEnder::for_cards(cards)) << list_cards(cards);
  }
}

// Users keep seeds, so a change here changes their data. The same hashes must hold on every
// platform.
TEST(Generate, ASeedGivesTheSameBytesEverywhere) {
  std::vector<std::string> signatures;
  for (std::size_t profile = 0; profile < kProfileNames.size(); ++profile) {
    std::uint32_t hash = 0;
    for (std::uint64_t seed = 1; seed <= (profile == index(Profile::Max) ? 1 : 20); ++seed) {
      for (const char c :
           input_text(generate({.seed = seed, .profile = static_cast<Profile>(profile)})))
        hash = hash * 31 + c;
    }
    signatures.push_back(formatted("{:08x}", hash));
  }
  EXPECT_EQ(
      joined(signatures, " "),
      "03939906 5c597683 9ebb966c 7e23eda2 50b88bc9 fcdfb7b7 80ccee48 674d6783 a3fed20e c093f476");
}

// No hand of these cards shows most situations, and the search for one is skipped.
TEST(Generate, FewCardsGiveTheBytesOfTheFullSearch) {
  std::uint32_t hash = 0;
  for (const char c : input_text(generate({.seed = 976,
                      .profile = Profile::Subtask1,
                      .cards = 5'000,
                      .allowed = {Card::B19, Card::E49, Card::A9, Card::A1}})))
    hash = hash * 31 + c;
  EXPECT_EQ(hash, 2984912876U);
}

TEST(Situations, HaveDistinctIdsAndAllEighteenTiesInBothOrders) {
  std::set<std::string> ids;
  std::set<std::string> ties;
  for (const Situation& situation : situations()) {
    EXPECT_TRUE(ids.insert(situation.id).second) << situation.id;
    const bool of_letters = situation.id.find("-before-") != std::string::npos ||
                            situation.id.find("-after-") != std::string::npos;
    if (situation.topic == Topic::Ties && of_letters && situation.phase != Phase::SecondCard) {
      ties.insert(situation.id.substr(0, situation.id.rfind('/')));
    }
  }
  EXPECT_EQ(ties.size(), 18U * 2);
}

TEST(Situations, AGameReachesWhatHappensInItAndNoMore) {
  Coverage coverage;
  coverage.add(parse("2 1 7 A DOUBLE DOUBLE DOUBLE B A99 C2 D2 A99 A99 A99 A99 A99 A99 A99"));
  const std::vector<std::string> missing = ids_missing_from(coverage);
  for (const char* reached : {"lowest-tie", "double/tie/D-after-C/zero", "double/D2/at-0",
                              "second/99-by-A", "deck/small-and-drawn-out"}) {
    EXPECT_THAT(missing, Not(testing::Contains(reached)));
  }
  EXPECT_THAT(missing, testing::IsSupersetOf({"highest-tie", "double/tie/D-before-C/zero",
                                              "round-start", "deck/cards-left-over"}));
}

TEST(Suite, IsValidAndReachesEverySituation) {
  for (const std::uint64_t seed : {2, 3}) {
    const Suite suite = make_suite(seed);
    EXPECT_LE(suite.cases.size(), 40U);
    Coverage coverage;
    for (const TestCase& test : suite.cases) {
      EXPECT_EQ(broken_promise(test.game, *test.subtask), "") << test.stem;
      coverage.add(test.game);
    }
    EXPECT_THAT(ids_missing_from(coverage), IsEmpty());
  }
}

TEST(Suite, DealsTheSameGamesInAnyOrder) {
  const Suite suite = make_suite(4);
  std::vector<SuiteDealer::Place> places = SuiteDealer::places();
  ASSERT_EQ(places.size(), suite.cases.size());
  SuiteDealer dealer(4);
  for (std::size_t i = places.size(); i-- > 0;)
    EXPECT_TRUE(input_text(dealer.game_at(places[i])) == input_text(suite.cases[i].game)) << i;
}

TEST(Schedule, KeepsEachSubtasksPromise) {
  for (const Subtask& subtask : kSubtasks) {
    const Schedule schedule(1, subtask);
    for (std::size_t number = 0; number < 200; ++number) {
      EXPECT_EQ(broken_promise(schedule.game(number), subtask), "")
          << subtask.number << ' ' << number;
    }
  }
}

}  // namespace
}  // namespace cirno::test
