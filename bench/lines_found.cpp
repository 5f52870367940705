// lines_found FOLDER STRIDE: gives each program of a class, or of the classic problems, every
// STRIDEth of its faults, one at a time, and sees whether fix points to the line and mends it.
// Exits with 1 after a false claim of a fix, or if fewer than half are found or mended.
#include <algorithm>

#include <numeric>
#include "base/index.h"
#include "base/strings.h"
#include "classic_problems.h"
#include "p7506/problem/game_problem.h"
#include "run_bench.h"
#include "stress/fix.h"
#include "stress/stress.h"

namespace cirno {
namespace {

// Where a whole statement is gone, there is no line to quote: those on either side count.
std::vector<std::size_t> right_lines(const ClassFault& fault, std::string_view source) {
  std::vector<std::size_t> lines = fault.lines;
  for (const std::size_t line : fault.lines) {
    if (source_line(source, line).code.empty()) lines.insert(lines.end(), {line - 1, line + 1});
  }
  return lines;
}

std::string without_blanks(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
  return text;
}

// It is the right program again, or it passes thrice as many other cases.
bool is_really_fixed(const Problem& problem, const ClassProgram& program, const std::string& source,
                     const Compiler& compiler, const JudgeLimits& limits) {
  if (without_blanks(source) == without_blanks(program.source_with({}))) return true;
  const StressOptions options{
      .tests = 3 * StressOptions::kUsualTests, .seed = 7506, .limits = limits, .quick = true};
  return stress_test(problem, *compiler.for_source(source, true), options).verdict() == Verdict::AC;
}

// A stage clock says where the time of one `fix` goes.
class StageClock {
 public:
  void note(Progress::Stage next) {
    const auto now = std::chrono::steady_clock::now();
    seconds_.at(index(stage_)) += std::chrono::duration<double>(now - since_).count();
    stage_ = next;
    since_ = now;
  }
  double total() const { return std::accumulate(seconds_.begin(), seconds_.end(), 0.0); }
  std::string text() const {
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < kNames.size(); ++i) {
      if (seconds_[i] >= 0.1) parts.push_back(formatted("{} {:.1f}", kNames[i], seconds_[i]));
    }
    return joined(parts, ", ");
  }

 private:
  static constexpr std::array kNames = {"compiling", "testing", "shrinking", "sanitizing",
                                        "surveying", "scoring", "locating"};
  std::array<double, kNames.size()> seconds_{};
  Progress::Stage stage_ = Progress::Stage::Compiling;
  std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
};

struct Tally {
  std::size_t first = 0;
  std::size_t among = 0;
  std::size_t mended = 0;
  std::size_t false_claims = 0;
  std::vector<double> seconds;

  void try_fault(const Problem& problem, const ClassProgram& program, const ClassFault& fault) {
    const JudgeLimits limits{std::chrono::seconds(program.file.extension() == ".py" ? 5 : 1)};
    FaultySource source(program, {&fault}, platform::core_count());
    StageClock clock;
    const FixReport fixed = fix(problem, source.compiler(), {.seed = 1, .limits = limits},
                                [&](const Progress& now) { clock.note(now.stage); });
    clock.note(Progress::Stage::Compiling);
    seconds.push_back(clock.total());

    const std::vector<std::size_t> right = right_lines(fault, fixed.original.source);
    const std::vector<Lead>& leads = fixed.first.leads;
    const auto hit = std::find_if(leads.begin(), leads.end(), [&](const Lead& lead) {
      return std::count(right.begin(), right.end(), lead.where.number) > 0;
    });
    const std::size_t place = hit == leads.end() ? 0 : hit - leads.begin() + 1;
    const bool is_true =
        fixed.passes() &&
        is_really_fixed(problem, program, patched(fixed.original.bytes, fixed.patch),
                        source.compiler(), limits);
    first += place == 1 ? 1 : 0;
    among += place > 0 ? 1 : 0;
    mended += is_true ? 1 : 0;
    false_claims += fixed.passes() && !is_true ? 1 : 0;
    platform::print(formatted("{}/{} {}: line in place {}; {}, {:.1f} s ({})\n",
                              platform::to_utf8(program.file.parent_path().filename()),
                              platform::to_utf8(program.file.filename()), fault.name, place,
                              is_true          ? "mended"
                              : fixed.passes() ? "FALSE CLAIM"
                                               : "not mended",
                              seconds.back(), clock.text()));
  }
};

bool measure(const platform::fs::path& folder, std::size_t stride) {
  platform::prepare_for_processes();
  Tally tally;
  if (folder.filename() == "problems") {
    for_classic_faults(
        folder, stride,
        [&](const ClassicProblem& classic, const ClassProgram& program, const ClassFault& fault) {
          tally.try_fault(CustomProblem(classic.setup, {}), program, fault);
        });
  } else {
    std::size_t number = 0;
    for (const ClassProgram& program : read_class(folder)) {
      for (const ClassFault& fault : program.faults) {
        if (number++ % stride == 0) tally.try_fault(GameProblem(), program, fault);
      }
    }
  }
  const std::size_t faults = tally.seconds.size();
  platform::print(formatted(
      "of {} faults: the line first in {}, among three in {}; {} mended; {} false claims\n"
      "median seconds from start to end: {:.1f}\n",
      faults, tally.first, tally.among, tally.mended, tally.false_claims, median(tally.seconds)));
  return tally.false_claims == 0 && 2 * std::min(tally.among, tally.mended) >= faults;
}

}  // namespace
}  // namespace cirno

int main(int argc, char** argv) {
  return cirno::run_bench(argc, argv, [](const std::vector<std::string>& words) {
    if (words.size() != 2 || std::stoi(words[1]) < 1)
      throw std::runtime_error("usage: lines_found FOLDER STRIDE");
    return cirno::measure(cirno::platform::to_path(words[0]), std::stoul(words[1])) ? 0 : 1;
  });
}
