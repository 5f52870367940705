// inputs_shrunk FOLDER STRIDE: stress tests every STRIDEth fault of the classic problems, with
// their trusted programs and generators. The validators only judge the result. Exits with 1 if a
// fault is missed, a shrunk input is invalid, or the median input has more than 15 items.
#include <algorithm>

#include "base/strings.h"
#include "classroom.h"
#include "custom/custom_problem.h"
#include "custom/tape_shrinker.h"
#include "native/helper_program.h"
#include "platform/folders.h"
#include "platform/system.h"
#include "run_bench.h"
#include "stress/stages.h"

namespace cirno {
namespace {

using Clock = std::chrono::steady_clock;
using Role = HelperProgram::Role;

struct Totals {
  std::size_t faults = 0;
  std::size_t valid = 0;
  std::vector<double> items_before;
  std::vector<double> items_after;
  std::vector<double> seconds;
};

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.at(values.size() / 2);
}

class ClassicProblem {
 public:
  explicit ClassicProblem(const platform::fs::path& folder) : folder_(folder) {
    for (const platform::fs::path& file : platform::entries_of(folder)) {
      if (file.stem() == "gen") setup_.generator.helper = helper(file, Role::Generator);
    }
    setup_.trusted = helper(folder / "brute.cpp", Role::Trusted);
    validator_ = helper(folder / "validator.cpp", Role::Judge);
  }

  void try_fault(const ClassProgram& program, const ClassFault& fault, Totals& totals) const {
    const CustomProblem problem(setup_, {});
    FaultySource source(program, {&fault}, platform::core_count());
    Session session(problem, source.compiler(), source.compiler().build(), {.seed = 1});
    const Clock::time_point start = Clock::now();
    const std::optional<Failure> failure = hunt(session, StressOptions::kUsualTests).failure;
    ++totals.faults;
    const std::string name = formatted("{} {}", platform::to_utf8(folder_.filename()), fault.name);
    if (!failure) return platform::print(name + ": MISSED\n");

    Tester tester = session.tester(session.options.shrinking_budget);
    const std::string input =
        shrink_by_tape(*failure, setup_.generator, answers_of(setup_.trusted, {}), tester)
            .failure.test.input;
    totals.seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    const bool is_valid = validator_.run({{input, {}, {}}}).front().succeeded();
    totals.valid += is_valid ? 1 : 0;
    totals.items_before.push_back(items_in(failure->test.input));
    totals.items_after.push_back(items_in(input));
    platform::print(formatted("{}: {} to {} items, {} bytes, {}, {:.1f} s\n", name,
                              totals.items_before.back(), totals.items_after.back(), input.size(),
                              is_valid ? "valid" : "INVALID", totals.seconds.back()));
  }

 private:
  Helper helper(const platform::fs::path& file, Role role) {
    const NativeOptions options{
        platform::to_utf8(file), {}, JudgeLimits{}.memory_mib << 20, platform::core_count()};
    return {options.file,
            helpers_.emplace_back(std::make_unique<HelperProgram>(options, role)).get()};
  }

  platform::fs::path folder_;
  std::vector<std::unique_ptr<HelperProgram>> helpers_;
  CustomSetup setup_;
  Helper validator_;
};

bool measure(const std::string& folder, std::size_t stride) {
  platform::prepare_for_processes();
  Totals totals;
  std::size_t number = 0;
  for (const platform::fs::path& place : platform::entries_of(platform::to_path(folder))) {
    if (!platform::fs::is_directory(place)) continue;
    const ClassProgram program = read_program(place / "right.cpp");
    std::optional<ClassicProblem> problem;
    try {
      for (const ClassFault& fault : program.faults) {
        if (number++ % stride == 0)
          (problem ? *problem : problem.emplace(place)).try_fault(program, fault, totals);
      }
    } catch (const Error& error) {
      if (!contains_any(error.message().en, {"needs testlib.h", "No module named 'cyaron'"})) throw;
      platform::print(formatted("skipped: {}\n", error.message().en));
    }
  }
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
