// inputs_shrunk FOLDER STRIDE: stress tests every STRIDEth fault of the classic problems, with
// their trusted programs and generators. The validators only judge the result. Exits with 1 if a
// fault is missed, a shrunk input is invalid, or the median input has more than 15 items.
#include <algorithm>

#include "base/strings.h"
#include "classic_problems.h"
#include "custom/tape_shrinker.h"
#include "platform/system.h"
#include "run_bench.h"
#include "stress/stages.h"

namespace cirno {
namespace {

using Clock = std::chrono::steady_clock;

struct Totals {
  std::size_t faults = 0;
  std::size_t valid = 0;
  std::vector<double> items_before;
  std::vector<double> items_after;
  std::vector<double> seconds;
};

void try_fault(const ClassicProblem& classic, const ClassProgram& program, const ClassFault& fault,
               Totals& totals) {
  const CustomProblem problem(classic.setup, {});
  FaultySource source(program, {&fault}, platform::core_count());
  Session session(problem, source.compiler(), source.compiler().build(), {.seed = 1});
  const Clock::time_point start = Clock::now();
  const std::optional<Failure> failure = hunt(session, StressOptions::kUsualTests).failure;
  ++totals.faults;
  const std::string name =
      formatted("{} {}", platform::to_utf8(program.file.parent_path().filename()), fault.name);
  if (!failure) return platform::print(name + ": MISSED\n");

  Tester tester = session.tester(session.options.shrinking_budget);
  const std::string input = shrink_by_tape(*failure, classic.setup.generator,
                                           answers_of(classic.setup.trusted, {}), tester)
                                .failure.test.input;
  totals.seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
  const bool is_valid = classic.validator.run({{input, {}, {}}}).front().succeeded();
  totals.valid += is_valid ? 1 : 0;
  totals.items_before.push_back(items_in(failure->test.input));
  totals.items_after.push_back(items_in(input));
  platform::print(formatted("{}: {} to {} items, {} bytes, {}, {:.1f} s\n", name,
                            totals.items_before.back(), totals.items_after.back(), input.size(),
                            is_valid ? "valid" : "INVALID", totals.seconds.back()));
}

bool measure(const std::string& folder, std::size_t stride) {
  platform::prepare_for_processes();
  Totals totals;
  for_classic_faults(platform::to_path(folder), stride,
                     [&](const ClassicProblem& classic, const ClassProgram& program,
                         const ClassFault& fault) { try_fault(classic, program, fault, totals); });
  const auto most = [](const std::vector<double>& values) {
    return *std::max_element(values.begin(), values.end());
  };
  platform::print(
      formatted("{} of {} faults found, {} valid inputs\nitems: median {} before and {} after; at "
                "most {} and {}\n"
                "seconds to find and shrink: median {:.1f}, longest {:.1f}\n",
                totals.seconds.size(), totals.faults, totals.valid, median(totals.items_before),
                median(totals.items_after), most(totals.items_before), most(totals.items_after),
                median(totals.seconds), most(totals.seconds)));
  return totals.valid == totals.faults && median(totals.items_after) <= 15;
}

}  // namespace
}  // namespace cirno

int main(int argc, char** argv) {
  return cirno::run_bench(argc, argv, [](const std::vector<std::string>& words) {
    if (words.size() != 2 || std::stoi(words[1]) < 1)
      throw std::runtime_error("usage: inputs_shrunk FOLDER STRIDE");
    return cirno::measure(words[0], std::stoul(words[1])) ? 0 : 1;
  });
}
