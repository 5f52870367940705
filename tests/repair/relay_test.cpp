#include <gmock/gmock.h>

#include "base/formatted.h"
#include "repair/board_relay.h"
#include "support/scripted_program.h"

namespace cirno::test {
namespace {

// Each edit prints its own number. Edit 13 takes the whole run down.
RunResult play(const Executor::Task& task, bool plays_many) {
  const bool is_alone = !plays_many || task.environment.find(';') == std::string::npos;
  RunResult run;
  for (std::size_t at = task.environment.find(' '); at != std::string::npos;
       at = task.environment.find(' ', at + 1)) {
    const int edit = std::stoi(task.environment.substr(at));
    if (edit == 13) run.ending = RunEnding::MemoryLimit;
    if (edit != 13) run.output += std::to_string(edit);
    if (edit == 13 || is_alone) break;
    run.output += edit == 7 ? "\1#t\1" : "\1#0\1";
  }
  return run;
}

TEST(Relay, GivesEachEditItsOwnResultWhetherOrNotTheBoardPlaysMany) {
  for (const bool plays_many : {true, false}) {
    auto board = std::make_unique<ScriptedProgram>(
        [=](const Executor::Task& task) { return play(task, plays_many); });
    const ScriptedProgram& runs = *board;
    BoardRelay relay(std::move(board));
    std::vector<RunResult> results(100);
    const auto task = [&](std::size_t edit) {
      return Executor::Task{
          "",
          {},
          [&, edit](RunResult run) { return results[edit] = std::move(run), false; },
          formatted("CIRNO_EDIT=99 {}", edit)};
    };
    EXPECT_EQ(relay.run({results.size(), task}).finished, results.size());
    for (std::size_t edit = 0; edit < results.size(); ++edit) {
      EXPECT_EQ(results[edit].output, edit == 13 ? "" : std::to_string(edit));
      EXPECT_EQ(results[edit].succeeded(), edit != 13 && (edit != 7 || !plays_many)) << edit;
    }
    EXPECT_EQ(runs.runs, plays_many ? 6U : 100U);
  }
}

}  // namespace

}  // namespace cirno::test
