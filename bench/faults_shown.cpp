// faults_shown FOLDER TRIALS: gives each program of a class three of its faults at once, TRIALS
// times, and counts those that one run of stress shows. Exits with 1 after a wrong name, or if
// fewer than half are shown.
#include <algorithm>
#include <map>

#include "base/random.h"
#include "classroom.h"
#include "p7506/problem/game_problem.h"
#include "platform/system.h"
#include "run_bench.h"
#include "stress/stress.h"

namespace cirno {
namespace {

using Clock = std::chrono::steady_clock;
using Chosen = std::vector<const ClassFault*>;

constexpr std::size_t kFaultsAtOnce = 3;

struct Totals {
  std::size_t faults = 0;
  std::size_t shown = 0;
  std::size_t misreadings = 0;
  std::size_t named = 0;
  std::size_t wrong_names = 0;
  std::size_t extra_entries = 0;
  std::vector<double> seconds;
};

// The most entries that can each be given a fault of their own.
std::size_t most_matched(const std::vector<std::vector<bool>>& shows, std::size_t entry = 0,
                         unsigned taken = 0) {
  if (entry == shows.size()) return 0;
  std::size_t most = most_matched(shows, entry + 1, taken);
  for (std::size_t fault = 0; fault < kFaultsAtOnce; ++fault) {
    if (shows[entry][fault] && (taken >> fault & 1) == 0)
      most = std::max(most, 1 + most_matched(shows, entry + 1, taken | 1U << fault));
  }
  return most;
}

class Pupil {
 public:
  explicit Pupil(const ClassProgram& program) : program_(program) {
    // Python needs longer than a second for the largest game.
    if (program.file.extension() == ".py") limits_.cpu_time = std::chrono::seconds(5);
  }

  void try_with(const Chosen& faults, std::uint64_t seed, Totals& totals) {
    FaultySource source(program_, faults, platform::core_count());
    std::optional<Clock::time_point> compiled;
    const Report report = stress_test(
        GameProblem(), source.compiler(), {.seed = seed, .limits = limits_, .locates = false},
        [&](const Progress& progress) {
          if (!compiled && progress.stage != Progress::Stage::Compiling) compiled = Clock::now();
        });
    totals.seconds.push_back(
        std::chrono::duration<double>(Clock::now() - compiled.value()).count());

    std::vector<std::vector<bool>> shows;
    std::vector<std::string_view> names;
    for (const Fault& entry : report.faults) {
      const std::string_view name =
          entry.diagnosis.confirmed() ? entry.diagnosis.ids().front() : "";
      const auto has_name = [&](const ClassFault* fault) {
        return !name.empty() && fault->misreading == name;
      };
      const bool is_rightly_named = std::any_of(faults.begin(), faults.end(), has_name);
      totals.named += is_rightly_named ? 1 : 0;
      totals.wrong_names += !name.empty() && !is_rightly_named ? 1 : 0;
      names.push_back(name.empty() ? "?" : name);
      shows.emplace_back();
      for (const ClassFault* fault : faults)
        shows.back().push_back(is_rightly_named ? has_name(fault)
                                                : fails_alone(*fault, entry.failure.test));
    }
    const std::size_t shown = most_matched(shows);
    totals.faults += faults.size();
    totals.shown += shown;
    totals.extra_entries += shows.size() - shown;
    std::vector<std::string_view> truth;
    for (const ClassFault* fault : faults) {
      totals.misreadings += fault->misreading.empty() ? 0 : 1;
      truth.push_back(fault->misreading.empty() ? std::string_view("?") : fault->misreading);
    }
    platform::print(formatted("{} [{}]: {} shown, as [{}], {:.1f} s\n",
                              platform::to_utf8(program_.file.filename()), joined(truth, " "),
                              shown, joined(names, " "), totals.seconds.back()));
  }

 private:
  bool fails_alone(const ClassFault& fault, const Case& test) {
    auto& [source, built] = alone_[&fault];
    if (!source) {
      source = std::make_unique<FaultySource>(program_, Chosen{&fault}, 1);
      built = source->compiler().build().program;
    }
    return Tester(*built, {}, limits_).test_one(test).value().verdict != Verdict::AC;
  }

  const ClassProgram& program_;
  JudgeLimits limits_;
  std::map<const ClassFault*, std::pair<std::unique_ptr<FaultySource>, std::unique_ptr<Executor>>>
      alone_;
};

bool measure(const std::string& folder, int trials) {
  platform::prepare_for_processes();
  Totals totals;
  Random random(1);
  for (const ClassProgram& program : read_class(platform::to_path(folder))) {
    Pupil pupil(program);
    for (int trial = 0; trial < trials; ++trial) {
      Chosen faults;
      while (faults.size() < kFaultsAtOnce) {
        const ClassFault* fault = &program.faults[random.below(program.faults.size())];
        if (std::find(faults.begin(), faults.end(), fault) == faults.end()) faults.push_back(fault);
      }
      pupil.try_with(faults, trial + 1, totals);
    }
  }
  std::sort(totals.seconds.begin(), totals.seconds.end());
  platform::print(formatted(
      "{} of {} faults shown; {} of {} misreadings named; {} wrong names; {} entries too many\n"
      "seconds after compiling: median {:.1f}, longest {:.1f}\n",
      totals.shown, totals.faults, totals.named, totals.misreadings, totals.wrong_names,
      totals.extra_entries, totals.seconds.at(totals.seconds.size() / 2), totals.seconds.back()));
  return totals.wrong_names == 0 && 2 * totals.shown >= totals.faults;
}

}  // namespace
}  // namespace cirno

int main(int argc, char** argv) {
  return cirno::run_bench(argc, argv, [](const std::vector<std::string>& words) {
    if (words.size() != 2) throw std::runtime_error("usage: faults_shown FOLDER TRIALS");
    return cirno::measure(words[0], std::stoi(words[1])) ? 0 : 1;
  });
}
