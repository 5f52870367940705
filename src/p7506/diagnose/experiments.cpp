#include "p7506/diagnose/experiments.h"

#include <algorithm>

#include "base/ranges.h"
#include "p7506/generate/plan.h"
#include "p7506/generate/spare_cards.h"

namespace cirno {
namespace {

constexpr std::size_t kRepeats = 3;

// On how many of the hand's rotations the first move is wrong.
std::size_t wrong_first_moves(Hand hand, GameTester& program) {
  constexpr std::size_t kFirstMove = 2;
  std::vector<Game> games;
  for (std::size_t place = 0; place < kHandSize; ++place) {
    std::rotate(hand.begin(), hand.begin() + 1, hand.end());
    games.push_back(
        with_ample_spare({plain_names(2), {1, {hand, {Card::E99, Card::E99, Card::E99}}, {}}}));
  }
  const std::vector<Trial> trials = program.test_all(games);
  return count_if(trials, [](const Trial& trial) { return trial.wrong_line == kFirstMove; });
}

}  // namespace

bool passes_with_plain_names(const Game& game, GameTester& program) {
  const std::vector<Trial> trials =
      program.test_all(std::vector(kRepeats, Game{plain_names(game.deal.players()), game.deal}));
  return count_if(trials, [](const Trial& trial) { return trial.verdict == Verdict::AC; }) ==
         kRepeats;
}

// A search that finds nothing leaves some place chosen, which is right for one rotation.
bool misses_negative_results(GameTester& program) {
  return wrong_first_moves({Card::A1, Card::A2, Card::A5}, program) == 0 &&
         wrong_first_moves({Card::B9, Card::B19, Card::B19}, program) >= kHandSize - 1;
}

Growth growth_of_time(const Game& too_slow, GameTester& program, const Subtask& subtask,
                      Random& random) {
  // With four times the deck, time in step with it grows 4 times, and time that goes with its
  // square 16.
  constexpr int kStillInStep = 5;
  constexpr int kClearlyFaster = 8;
  constexpr std::chrono::milliseconds kMeasurable{20};
  const auto time_for = [&](std::size_t cards) -> std::optional<std::chrono::microseconds> {
    const GamePlan plan{.players = too_slow.deal.players(),
                        .cards = static_cast<std::uint32_t>(std::max<std::size_t>(cards, 8)),
                        .fit = DeckFit::DrawnOut,
                        .allowed = subtask.cards,
                        .even_weights = true};
    const auto fails = [](const Game& /*game*/, const Trial& trial) {
      return !trial.run.succeeded();
    };
    const std::vector<Trial> trials =
        program.test(std::vector(kRepeats, deal_game(plan, random)), fails);
    if (trials.empty() || !trials.back().run.succeeded()) return std::nullopt;
    return std::min_element(
               trials.begin(), trials.end(),
               [](const Trial& a, const Trial& b) { return a.run.cpu_time < b.run.cpu_time; })
        ->run.cpu_time;
  };
  // Shrinking stops within twice the least deck that is too slow, so a third of it is safe.
  const std::size_t cards = too_slow.deal.deck.size() / 3;
  const auto start = time_for(0);
  const auto small = time_for(cards / 4);
  const auto large = time_for(cards);
  if (!start || !small || !large || *large - *start < kMeasurable) return Growth::Unknown;
  if (*large - *start <= kStillInStep * (*small - *start)) return Growth::InStep;
  return *large - *start >= kClearlyFaster * (*small - *start) ? Growth::Faster : Growth::Unknown;
}

}  // namespace cirno
