// lines_found FOLDER STRIDE: gives each C++ program of a class every STRIDEth of its faults, one at
// a time, and sees whether stress points to the line and whether fix mends it. Exits with 1 after a
// false claim of a fix, or if fewer than half are found or mended.
#include <algorithm>

#include "classroom.h"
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

// It is the right program again, or it passes thrice as many other games.
bool is_really_fixed(const ClassProgram& program, const std::string& source,
                     const Compiler& compiler) {
  if (without_blanks(source) == without_blanks(program.source_with({}))) return true;
  const StressOptions options{.tests = 3 * StressOptions::kUsualTests, .seed = 7506, .quick = true};
  return stress_test(GameProblem(), *compiler.for_source(source, true), options).verdict() ==
         Verdict::AC;
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.at(values.size() / 2);
}

// Adds the seconds that `work` takes to `seconds`.
auto timed(std::vector<double>& seconds, const auto& work) {
  const auto start = std::chrono::steady_clock::now();
  auto result = work();
  seconds.push_back(
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  return result;
}

bool measure(const std::string& folder, std::size_t stride) {
  platform::prepare_for_processes();
  std::size_t number = 0;
  std::size_t first = 0;
  std::size_t among = 0;
  std::size_t mended = 0;
  std::size_t false_claims = 0;
  std::vector<double> stress_seconds;
  std::vector<double> fix_seconds;
  for (const ClassProgram& program : read_class(platform::to_path(folder))) {
    for (const ClassFault& fault : program.faults) {
      if (program.file.extension() != ".cpp" || number++ % stride != 0) continue;
      const auto faulty = [&] { return FaultySource(program, {&fault}, platform::core_count()); };
      const Report report = timed(stress_seconds, [&] {
        return stress_test(GameProblem(), faulty().compiler(), {.seed = 1});
      });
      const std::vector<std::size_t> right = right_lines(fault, report.build.program.source);
      const std::vector<Lead> leads =
          report.faults.empty() ? std::vector<Lead>() : report.faults.front().location.leads;
      const auto hit = std::find_if(leads.begin(), leads.end(), [&](const Lead& lead) {
        return std::count(right.begin(), right.end(), lead.where.number) > 0;
      });
      const std::size_t place = hit == leads.end() ? 0 : hit - leads.begin() + 1;
      first += place == 1 ? 1 : 0;
      among += place > 0 ? 1 : 0;

      const FixReport fixed =
          timed(fix_seconds, [&] { return fix(GameProblem(), faulty().compiler(), {.seed = 1}); });
      const bool is_true =
          fixed.passes() &&
          is_really_fixed(program, patched(fixed.original.bytes, fixed.patch), faulty().compiler());
      mended += is_true ? 1 : 0;
      false_claims += fixed.passes() && !is_true ? 1 : 0;
      platform::print(formatted("{} {}: line in place {}, {:.1f} s; {}, {:.1f} s\n",
                                platform::to_utf8(program.file.filename()), fault.name, place,
                                stress_seconds.back(),
                                is_true          ? "mended"
                                : fixed.passes() ? "FALSE CLAIM"
                                                 : "not mended",
                                fix_seconds.back()));
    }
  }
  const std::size_t faults = fix_seconds.size();
  platform::print(formatted(
      "of {} faults: the line first in {}, among three in {}; {} mended; {} false claims\n"
      "median seconds from start to end: stress {:.1f}, fix {:.1f}\n",
      faults, first, among, mended, false_claims, median(stress_seconds), median(fix_seconds)));
  return false_claims == 0 && 2 * std::min(among, mended) >= faults;
}

}  // namespace
}  // namespace cirno

int main(int argc, char** argv) {
  return cirno::run_bench(argc, argv, [](const std::vector<std::string>& words) {
    if (words.size() != 2 || std::stoi(words[1]) < 1)
      throw std::runtime_error("usage: lines_found FOLDER STRIDE");
    return cirno::measure(words[0], std::stoul(words[1])) ? 0 : 1;
  });
}
