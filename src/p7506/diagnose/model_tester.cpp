#include "p7506/diagnose/model_tester.h"

#include <algorithm>

#include "judge/compare.h"
#include "p7506/diagnose/prediction.h"

namespace cirno {

std::vector<Trial> ModelTester::test(std::span<const Game> games, const StopAt& stop) {
  std::vector<Trial> trials;
  for (const Game& game : games) {
    Trial& trial = trials.emplace_back();
    const std::string& output = trial.run.output = predicted_log(game, variant_);
    trial.wrong_line = first_difference(log_text(game), output).value_or(0);
    // A log that merely stops short is where the prediction ends, not a wrong line.
    const auto lines = static_cast<std::size_t>(std::count(output.begin(), output.end(), '\n'));
    if (trial.wrong_line != 0 && trial.wrong_line <= lines) trial.verdict = Verdict::WA;
    if (stop(game, trial)) break;
  }
  return trials;
}

}  // namespace cirno
