#include "repair/search.h"

#include <gmock/gmock.h>

#include "support/scripted_program.h"

namespace cirno::test {
namespace {

// Neither of its two edits mends the program, and the dearer one comes closer to the answer.
class TwoStepWorkshop final : public Workshop {
 public:
  TwoStepWorkshop(Compiler& compiler, std::size_t working_boards)
      : Workshop("", compiler), working_boards_(working_boards) {}

  std::vector<Offer> offers(const Symptom& /*symptom*/,
                            std::span<const CompilerWarning> /*warnings*/) const override {
    return {{kTypical}, {kCommon}};
  }
  Edit::Kind kind_of(std::size_t /*edit*/) const override { return Edit::Kind::Operator; }
  Patch patch_of(std::size_t /*edit*/) const override { return {}; }
  std::vector<Spot> spots_of(std::size_t /*edit*/) const override { return {{1}}; }
  bool can_switch(std::size_t /*edit*/) const override { return true; }
  std::size_t line_of_site(std::size_t /*site*/) const override { return 1; }

 private:
  Board board_with(std::span<const std::size_t> edits) override {
    Board board;
    for (const std::size_t edit : edits) board.sites[edit] = {0};
    if (boards().size() >= working_boards_) return board;
    board.program =
        std::make_unique<ScriptedProgram>([held = board.sites](const Executor::Task& task) {
          RunResult run;
          run.output = "1\n9\n9\n9\n";
          run.errors = "\x01@0\n";
          if (held.contains(0) && task.setting().ends_with(" 0 0")) run.output = "1\n2\n9\n9\n";
          if (held.contains(1) && task.setting().ends_with(" 1 0")) run.output = "1\n2\n3\n9\n";
          return run;
        });
    return board;
  }

  std::size_t working_boards_;
};

std::vector<std::size_t> steps_with(std::size_t first_board, std::size_t working_boards) {
  FakeCompiler compiler(nullptr);
  TwoStepWorkshop workshop(compiler, working_boards);
  const Comparer comparer{};
  const Vocabulary vocabulary;
  const LocatorSetting setting{
      .compiler = compiler,
      .program = nullptr,
      .facts = compiler.facts,
      .warnings = {},
      .comparer = comparer,
      .vocabulary = vocabulary,
      .cases = {},
      .limits = {},
      .allowance = {.edits = 100,
                    .builds = 0,
                    .backstop = std::chrono::minutes(1),
                    .first_board = first_board},
      .progress = [](std::size_t /*symptom*/, std::size_t /*edits_tried*/) {}};
  const Symptom symptom{Failure{Case{"4\n", "1\n2\n3\n4\n"}, Trial{Verdict::WA}}};
  Search search(workshop, symptom, {&symptom, 1}, setting);
  search.try_usual_edits();
  const std::vector<Step> steps = search.steps();
  std::vector<std::size_t> edits;
  edits.reserve(steps.size());
  for (const Step& step : steps) edits.push_back(step.edit);
  return edits;
}

TEST(Search, FindsTheSameStepsWhereTheFirstBoardIsSmall) {
  EXPECT_THAT(steps_with(EditAllowance::kUsualEdits, 2), testing::ElementsAre(1U, 0U));
  EXPECT_THAT(steps_with(1, 2), testing::ElementsAre(1U, 0U));
}

TEST(Search, TakesNoStepsFromABoardThatDidNotCompile) {
  EXPECT_THAT(steps_with(1, 1), testing::ElementsAre(0U));
}

}  // namespace
}  // namespace cirno::test
