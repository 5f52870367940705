#include "custom/custom_problem.h"

#include "base/printable.h"
#include "custom/comparers.h"
#include "custom/series.h"
#include "custom/tape_shrinker.h"
#include "judge/compare.h"
#include "source/run_hints.h"
#include "stress/sanitized.h"

namespace cirno {
namespace {

// A program that differs in one run of eight is missed once in twenty-five times.
constexpr std::size_t kReruns = 24;
constexpr std::size_t kRerunsOfLargeCase = 3;
// An input with no more items than this is easy to follow on paper.
constexpr std::size_t kFewItems = 15;

void add_hints(Fault& fault, const ProgramFacts& facts) {
  const auto add = [&](std::optional<Hint> hint) {
    if (hint) fault.hints.push_back(std::move(*hint));
    return hint.has_value();
  };
  const auto& [test, trial] = fault.failure;
  if (add(hint_on_files(fault.failure, facts, fault.checks.lacks_return))) return;
  if (!fault.checks.is_steady()) {
    add(hint_on_unsteadiness(fault.checks.steadiness, facts.kind));
  } else if (!fault.checks.sanitizer && !fault.checks.lacks_return &&
             items_in(test.input) <= kFewItems) {
    add(hint_on_small_case(trial, facts));
  }
}

}  // namespace

CustomProblem::CustomProblem(CustomSetup setup, const JudgeLimits& limits)
    : setup_(std::move(setup)),
      answerer_(validated_by(setup_.validator, answers_of(setup_.trusted, limits))) {}

Comparer::Result CustomProblem::compare(const Case& test, const RunResult& run) const {
  if (setup_.checker && run.succeeded()) return ask_checker(setup_.checker, test, run.output);
  return setup_.eps ? compare_within(*setup_.eps, test, run.output) : Comparer::compare(test, run);
}

ProblemFacts CustomProblem::facts() const {
  const Message tests = tr("the tests in {}", "{} 里的测试点", printable(setup_.data));
  ProblemFacts facts{.id = "custom",
                     .opening = tr("This is your own problem.", "题目由你提供。"),
                     .has_fresh_cases = static_cast<bool>(setup_.generator.helper),
                     .has_own_tests = !setup_.data.empty(),
                     .exam_name = tests};
  // Each test has its own limits, so the one that failed tells a student's fault best.
  if (facts.has_own_tests) facts.telling_cases = 0;
  if (facts.has_fresh_cases) {
    facts.opening += tr("Answers come from {}, and inputs from {}.", "答案来自 {}，数据来自 {}。",
                        printable(setup_.trusted.file), printable(setup_.generator.helper.file));
  }
  facts.opening +=
      setup_.checker
          ? tr("{} judges the output.", "输出由 {} 评判。", printable(setup_.checker.file))
      : setup_.eps ? tr("Numbers may differ by {}.", "数值允许有 {} 的误差。", *setup_.eps)
      : facts.has_own_tests ? tr("Outputs are compared line by line.", "输出按行比较。")
                            : Message();
  return facts;
}

std::unique_ptr<Series> CustomProblem::series(std::uint64_t seed) const {
  return series_of_tests(setup_.tests, setup_.generator.helper
                                           ? generated_series(setup_.generator, answerer_, seed)
                                           : nullptr);
}

Vocabulary CustomProblem::vocabulary() const {
  // The bounds of her problem are not known, so an array grows to the next of the usual ones.
  return {.array_sizes = {1'000, 200'000, 2'000'000}};
}

Fault CustomProblem::describe(Failure failure) const {
  constexpr std::size_t kLinesBefore = 5;
  const auto& [test, trial] = failure;
  if (trial.opinion.is_void) throw CannotJudge(trial.opinion.remark);
  const std::size_t items = items_in(test.input);
  Account account{.size = tr("{} item{}", "{} 个数或单词", items, plural(items)),
                  .is_shrunk = false};
  if (trial.verdict == Verdict::WA) {
    account.difference =
        setup_.eps ? difference_within(*setup_.eps, test, trial)
                   : difference_at(trial.wrong_line,
                                   trial.wrong_line - std::min(trial.wrong_line, kLinesBefore),
                                   test.expected, trial.run.output);
    account.difference->has_pointer = !setup_.eps && !setup_.checker;
    if (!trial.opinion.remark.empty()) account.why.say(trial.opinion.remark);
    if (test.origin != Origin::Exam && setup_.trusted && !setup_.checker)
      account.why.say(
          tr("Your output differs from that of {}. Either program may be the wrong one.",
             "你的输出与 {} 的不同。两个程序都有可能是错的那个。", printable(setup_.trusted.file)));
  }
  Fault fault{std::move(failure), std::move(account)};
  fault.clues.outgrows = [items, bytes = fault.failure.test.input.size()](double size,
                                                                          bool is_text) {
    const auto count = static_cast<double>(is_text ? bytes : items);
    return size > kFewItems && size <= count && 4 * size > count;
  };
  return fault;
}

void CustomProblem::shrink(Session& session, Fault& fault) const {
  session.tell({Progress::Stage::Shrinking, session.report.tests});
  const std::string original = fault.failure.test.input;
  fault.shrinking = Completion::OutOfTime;
  Tester tester = session.tester(session.options.shrinking_budget);
  Shrunk shrunk = shrink_by_tape(fault.failure, setup_.generator, answerer_, tester);
  fault = describe(std::move(shrunk.failure));
  fault.shrinking = shrunk.is_complete ? Completion::Complete : Completion::OutOfTime;

  Account& account = fault.account;
  const std::string generator = printable(setup_.generator.helper.file);
  account.is_shrunk = fault.failure.test.input != original && !shrunk.has_fixed_size;

  if (shrunk.has_fixed_size && items_in(original) > kFewItems) {
    account.caveats.push_back(tr(
        "{} made no input with fewer items. For a smaller one, let it choose its sizes at random.",
        "{} 没有生成过更小的数据。想得到更小的数据，请让它随机选取数据规模。", generator));
  } else if (!shrunk.had_tape) {
    account.caveats.push_back(tr(
        "Cirno cannot steer the random numbers of {}, so this is only the smallest of many seeds.",
        "Cirno 无法控制 {} 的随机数，所以这只是许多个随机种子中最小的一组。", generator));
  }
  if (fault.failure.test.input != original && !setup_.validator &&
      !session.report.build.program.is_emulated)
    account.caveats.push_back(tr(
        "{} printed this input, so it is as valid as that generator. To check it, add --validator.",
        "这组数据是 {} 生成的，是否合法取决于这个生成器；可以用 --validator 检查。", generator));
}

std::optional<Hint> CustomProblem::objection_to_trusted(const Case& test) const {
  if (!setup_.sanitized_trusted || test.origin == Origin::Exam || test.is_large())
    return std::nullopt;
  std::optional<SanitizerFinding> finding;
  try {
    const RunResult run =
        setup_.sanitized_trusted.run_on({test.input}, std::chrono::seconds(3)).front();
    if (!run.succeeded()) finding = read_sanitizer_report(run.errors, setup_.trusted_source);
  } catch (const Error&) {
    // Sanitizers are a second opinion, and some compilers have none.
  }
  if (!finding) return std::nullopt;
  return Hint{"trusted-undefined",
              tr("On this input the sanitizers object to {}{}, so its answer may be wrong: {}.",
                 "在这组数据上，sanitizer 发现 {}{} 有问题，它的答案可能不对：{}。",
                 printable(setup_.trusted.file),
                 finding->where ? formatted(":{}", finding->where->number) : "",
                 excerpt(finding->what, 2 * kScreenWidth))};
}

void CustomProblem::examine(Session& session) const {
  Fault& fault = session.report.faults.front();
  const ProgramFacts& facts = session.report.build.program;
  const Failure first = fault.failure;
  const auto steadiness = [&] {
    return steadiness_on(fault.failure,
                         fault.failure.test.is_large() ? kRerunsOfLargeCase : kReruns,
                         facts.may_read_clock, *session.program, *this, session.options.limits);
  };
  // A program that never reads its input fails on every one, and no small input would say why.
  if (first.test.seed != 0 && setup_.generator.helper && !hint_on_files(first, facts, false))
    shrink(session, fault);
  session.tell({.stage = Progress::Stage::Sanitizing,
                .report = &session.report,
                .has_first_fault = session.options.wants_all_faults()});
  fault.checks.steadiness = steadiness();
  // Shrinking heads for the very edge of a limit, and the first case may be well past it.
  if (fault.checks.steadiness == Steadiness::NearLimit &&
      fault.failure.test.input != first.test.input) {
    fault = describe(first);
    fault.checks.steadiness = steadiness();
  }
  ask_sanitizers(session, fault.failure, fault.checks);
  add_hints(fault, facts);
  if (auto hint =
          fault.verdict() == Verdict::WA ? objection_to_trusted(fault.failure.test) : std::nullopt)
    fault.hints.push_back(std::move(*hint));
}

}  // namespace cirno
