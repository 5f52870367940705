#include "stress/sanitized.h"

#include "p7506/generate/schedule.h"
#include "p7506/generate/spare_cards.h"

namespace cirno {
namespace {

// Unoptimised and checked, a program is some ten times as slow, and keeps what it has freed.
constexpr int kSlowdown = 10;
constexpr std::chrono::seconds kTimeForSmallGame{2};
constexpr std::size_t kExtraMemoryMib = 512;
constexpr std::size_t kLongDeck = 3'000;
constexpr std::size_t kSmallGames = 10;

}  // namespace

std::vector<Trial> Sanitizers::run(std::span<const Game> games) {
  try {
    if (!program_) program_ = compiler_.build_with_sanitizers();
    if (!*program_) return {};
    const bool is_short = games.size() == 1 && games.front().deal.deck.size() < kLongDeck;
    const JudgeLimits limits{
        is_short ? kTimeForSmallGame : kTimeForSmallGame + kSlowdown * options_.limits.cpu_time,
        2 * options_.limits.memory_mib + kExtraMemoryMib};
    return ProgramTester(**program_, limits, {games.size(), Executor::Duration::max()})
        .test(games,
              [](const Game& /*game*/, const Trial& trial) { return !trial.run.succeeded(); });
  } catch (const Error&) {
    return {};
  }
}

std::optional<SanitizerFinding> Sanitizers::on_failure(const Failure& failure) {
  // A long game that is too slow would only be slower.
  if (failure.trial.verdict == Verdict::TLE && failure.game.deal.deck.size() >= kLongDeck)
    return std::nullopt;
  // Running off the deck after a wrong move is no fault of its own.
  const Game game =
      failure.trial.verdict == Verdict::WA ? with_ample_spare(failure.game) : failure.game;
  std::vector<Trial> trials = run({&game, 1});
  return trials.empty() || trials.back().run.succeeded()
             ? std::nullopt
             : read_sanitizer_report(trials.back().run.errors, facts_);
}

std::optional<SanitizedPass> Sanitizers::on_passing_program() {
  if (facts_.kind != ProgramKind::Cpp && facts_.kind != ProgramKind::C) return std::nullopt;
  std::vector<Game> games = options_.own_games;
  const Schedule schedule(options_.seed, options_.subtask);
  for (std::size_t number = 0; !options_.is_replay() && number < Schedule::kExtremeGames;
       ++number) {
    if (number < kSmallGames || number >= Schedule::kShortGames)
      games.push_back(schedule.game(number));
  }
  const std::vector<Trial> trials = run(games);
  SanitizedPass pass{.games = trials.size()};
  if (trials.empty()) return pass;
  pass.finished = trials.back().run.succeeded();
  if (!pass.finished) pass.finding = read_sanitizer_report(trials.back().run.errors, facts_);
  if (pass.finding) pass.game = games[trials.size() - 1];
  return pass;
}

}  // namespace cirno
