#include "judge/trial.h"

#include <utility>

#include "judge/compare.h"

namespace cirno {
namespace {

// A program that was stopped may have printed far more than the answer. This much more is kept.
constexpr std::size_t kKeptExcess = 64 << 10;

Verdict verdict_of(const RunResult& run, bool output_is_right) {
  if (run.succeeded()) return output_is_right ? Verdict::AC : Verdict::WA;
  switch (run.ending) {
    case RunEnding::CpuLimit:
    case RunEnding::WallLimit: return Verdict::TLE;
    case RunEnding::MemoryLimit: return Verdict::MLE;
    case RunEnding::OutputLimit:
    case RunEnding::FileLimit: return Verdict::OLE;
    default: return Verdict::RE;
  }
}

}  // namespace

Comparer::Result Comparer::compare(const Case& test, const RunResult& run) const {
  return {first_difference(test.expected, run.output).value_or(0)};
}

Trial judged(RunResult run, const Case& test, const Comparer& comparer) {
  auto [wrong_line, opinion] = comparer.compare(test, run);
  if (!run.succeeded()) run.output = run.output.substr(0, test.expected.size() + kKeptExcess);
  return {verdict_of(run, wrong_line == 0), std::move(run), wrong_line, std::move(opinion)};
}

}  // namespace cirno
