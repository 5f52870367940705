// This tiny problem knows nothing of cards: add up a list of numbers. Its compiler follows a
// script.
#pragma once

#include <numeric>
#include <regex>
#include <sstream>

#include "base/random.h"
#include "base/strings.h"
#include "judge/compare.h"
#include "stress/stages.h"
#include "support/scripted_program.h"

namespace cirno::test {

using Numbers = std::vector<int>;

inline Numbers numbers_in(const std::string& input) {
  std::istringstream words(input);
  return {std::istream_iterator<int>(words), {}};
}

inline Case sum_case(const Numbers& numbers) {
  std::string input;
  for (const int number : numbers) input += formatted("{} ", number);
  return {input + '\n', formatted("{}\n", std::accumulate(numbers.begin(), numbers.end(), 0))};
}

class SumProblem final : public Problem {
 public:
  ProblemFacts facts() const override {
    return {.id = "sum", .exam_name = tr("two sums", "两组数据")};
  }
  std::unique_ptr<Series> series(std::uint64_t seed) const override {
    return std::make_unique<Lists>(seed);
  }
  Vocabulary vocabulary() const override { return {}; }

  Exam exam(std::uint64_t /*seed*/) const override {
    return {{{1, 40, ScoredBy::Min, {{.input = "zero", .load = [] { return sum_case({0}); }}}},
             {2, 60, ScoredBy::Min, {{.input = "long", .load = [] {
                                        return sum_case({1, 2, 3});
                                      }}}}}};
  }

  Fault describe(Failure failure) const override {
    const auto& [test, trial] = failure;
    Account account{tr("{} numbers", "{} 个数", numbers_in(test.input).size())};
    if (trial.wrong_line != 0)
      account.difference = difference_at(trial.wrong_line, 1, test.expected, trial.run.output);
    return {std::move(failure), std::move(account)};
  }

  void examine(Session& session) const override {
    Fault& fault = session.report.faults.front();
    for (Numbers list = numbers_in(fault.failure.test.input); list.size() > 1;) {
      list.erase(list.begin());
      const Trial trial = session.tester().test_one(sum_case(list)).value();
      if (trial.verdict == fault.verdict()) fault = describe({sum_case(list), trial});
    }
  }

 private:
  struct Lists final : Series {
    explicit Lists(std::uint64_t seed) : random(seed) {}

    std::vector<CaseSource> next(std::size_t most) override {
      std::vector<CaseSource> cases(std::min<std::size_t>(most, 30));
      for (CaseSource& source : cases) {
        Numbers list(random.between(2, 9));
        for (int& number : list) number = static_cast<int>(random.between(1, 50));
        source = [list] { return sum_case(list); };
      }
      return cases;
    }
    std::vector<CaseSource> sample(Purpose /*purpose*/) override { return next(30); }
    SeriesSummary summary() const override { return {}; }

    Random random;
  };
};

inline constexpr std::string_view kRightSum = R"(int a[100], n, sum;
int main() {
  while (cin >> a[n]) n++;
  for (int i=0; i<n; i++) sum += a[i];
  cout << sum;
}
)";

// Any source but the right one leaves the last number out. A draft is right only under the edit
// that turns `n-1` into `n`.
struct SumCompiler : FakeCompiler {
  explicit SumCompiler(const std::string& source) : FakeCompiler(nullptr) {
    facts = {.file = "sum.cpp", .kind = ProgramKind::Cpp, .bytes = source, .source = source};
  }

  static RunResult run(const Executor::Task& task, bool is_right) {
    Numbers list = numbers_in(task.input);
    if (!is_right) list.pop_back();
    return {.output = sum_case(list).expected};
  }

  Build build() override {
    const bool is_right = facts.bytes == kRightSum;
    return {std::make_unique<ScriptedProgram>(
                [=](const Executor::Task& task) { return run(task, is_right); }),
            facts};
  }

  DraftBuild build_draft(std::string_view source, std::string_view /*helper*/) override {
    const std::string text(source);
    std::smatch right;
    std::regex_search(text, right, std::regex(R"(/\*(\d+)\*/\(__typeof__\(n-1\)\)\(n\)\n)"));
    return {std::make_unique<ScriptedProgram>([edit = right.str(1)](const Executor::Task& task) {
              // The most steps come first, and then the edit.
              const int chosen = numbers_in(std::string(task.setting())).at(1);
              RunResult result = run(task, std::to_string(chosen) == edit);
              for (int site = 0; chosen < 0 && site < 100; ++site)
                result.errors += formatted("\1@{}\n", site);
              return result;
            }),
            ""};
  }

  std::unique_ptr<Compiler> for_source(std::string bytes,
                                       bool /*needs_sanitizers*/) const override {
    return std::make_unique<SumCompiler>(bytes);
  }
};

}  // namespace cirno::test
