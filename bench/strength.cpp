// strength RIGHT.cpp [WRONG.cpp...]: how many wrong programs the suite exposes, beside games dealt
// uniformly at random. It tries the given ones, then mutants of the right one.
#include <algorithm>

#include "mutants.h"
#include "native/native_compiler.h"
#include "native/native_executor.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/formats/validate.h"
#include "p7506/generate/card_weights.h"
#include "p7506/generate/names.h"
#include "p7506/generate/suite.h"
#include "platform/system.h"
#include "run_bench.h"

namespace cirno {
namespace {

constexpr std::size_t kUniformGames = 1'000;

// The usual generator: three players, up to five rounds, 500 cards. Invalid games are left out.
std::vector<Game> uniform_games() {
  Random random(1);
  const CardWeights weights(CardSet::all());
  std::vector<Game> games;
  while (games.size() < kUniformGames) {
    Game game{make_names(Naming::Friendly, 3, random),
              {random.between(1, 5), std::vector(3, kEmptyHand), std::vector<Card>(500)}};
    for (Hand& hand : game.deal.hands) hand = weights.fill(hand, random);
    for (Card& card : game.deal.deck) card = weights.draw(random);
    if (!validate(source_of(input_text(game)))) games.push_back(std::move(game));
  }
  return games;
}

std::vector<Game> suite_games() {
  std::vector<Game> games;
  for (TestCase& test : make_suite(1).cases) games.push_back(std::move(test.game));
  std::stable_sort(games.begin(), games.end(), [](const Game& a, const Game& b) {
    return a.deal.deck.size() < b.deal.deck.size();
  });
  return games;
}

struct Exposed {
  std::size_t programs = 0;
  std::size_t by_suite = 0;
  std::size_t by_as_many_uniform = 0;
  std::size_t by_all_uniform = 0;
};

class Trials {
 public:
  void add(Exposed& score, const std::string& file, const std::string& label) const {
    NativeCompiler compiler({file,
                             {"-w", "-std=c++14"},
                             JudgeLimits{}.memory_mib << 20,
                             platform::core_count(),
                             false});
    const std::unique_ptr<Executor> program = compiler.build().program;
    if (!program) return;
    const bool by_suite = first_failure(*program, suite_) < suite_.size();
    const std::size_t uniform = first_failure(*program, uniform_);
    ++score.programs;
    score.by_suite += by_suite ? 1 : 0;
    score.by_as_many_uniform += uniform < suite_.size() ? 1 : 0;
    score.by_all_uniform += uniform < uniform_.size() ? 1 : 0;
    if (!by_suite)
      platform::print(formatted("survives the suite{}: {}\n",
                                uniform < uniform_.size() ? ", not uniform games" : "", label));
  }

  void print(std::string_view what, const Exposed& score) const {
    platform::print(
        formatted("{} {}: the suite exposes {}, {} uniform games {}, {} uniform games {}\n",
                  score.programs, what, score.by_suite, suite_.size(), score.by_as_many_uniform,
                  uniform_.size(), score.by_all_uniform));
  }

  const platform::fs::path& folder() const { return scratch_.path(); }

 private:
  static std::size_t first_failure(Executor& program, const std::vector<Game>& games) {
    const auto fails = [](const Game& /*game*/, const Trial& trial) {
      return trial.verdict != Verdict::AC;
    };
    const std::vector<Trial> trials =
        ProgramTester(program, {}, {games.size(), std::chrono::hours(1)}).test(games, fails);
    return trials.back().verdict != Verdict::AC ? trials.size() - 1 : games.size();
  }

  platform::TemporaryFolder scratch_;
  std::vector<Game> suite_ = suite_games();
  std::vector<Game> uniform_ = uniform_games();
};

void measure(const std::vector<std::string>& files) {
  platform::prepare_for_processes();
  const Trials trials;
  Exposed written;
  for (const std::string& file : std::span(files).subspan(1)) trials.add(written, file, file);
  trials.print("wrong solutions", written);
  Exposed mutated;
  const std::string file = platform::to_utf8(trials.folder() / "mutant.cpp");
  for (const Mutant& mutant :
       mutants_of(read_up_to(platform::open_input(files.front()), 1 << 20))) {
    platform::write_output(file, mutant.source);
    trials.add(mutated, file, formatted("line {}: {}", mutant.line, mutant.changed));
  }
  trials.print("mutants that compile", mutated);
}

}  // namespace
}  // namespace cirno

int main(int argc, char** argv) {
  return cirno::run_bench(argc, argv, [](const std::vector<std::string>& files) {
    if (files.empty()) throw std::runtime_error("usage: strength RIGHT.cpp [WRONG.cpp...]");
    cirno::measure(files);
    return 0;
  });
}
