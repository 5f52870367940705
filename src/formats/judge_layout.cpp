#include "formats/judge_layout.h"

#include "text/formatted.h"

namespace cirno {
namespace {

constexpr int kTimeLimitMs = 1000;
constexpr int kMemoryLimitMib = 256;

std::string luogu_config(std::span<const TestCase> cases) {
  std::string text;
  for (const TestCase& test : cases) {
    text += formatted("{}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {}\n  subtaskId: {}\n",
                      test.stem, kTimeLimitMs, kMemoryLimitMib * 1024, test.subtask->points,
                      test.subtask->number);
  }
  return text;
}

std::string hydro_config(std::span<const TestCase> cases) {
  std::string text = formatted("type: default\ntime: {}s\nmemory: {}m\nsubtasks:\n",
                               kTimeLimitMs / 1000, kMemoryLimitMib);
  for (const Subtask& subtask : kSubtasks) {
    text += formatted("  - id: {}\n    score: {}\n    type: min\n    cases:\n", subtask.number,
                      subtask.points);
    for (const TestCase& test : cases) {
      if (test.subtask != &subtask) continue;
      text += formatted("      - input: {0}.in\n        output: {0}.out\n", test.stem);
    }
  }
  return text;
}

}  // namespace

JudgeLayout layout_for(JudgeSite judge, std::span<const TestCase> cases) {
  if (judge == JudgeSite::Luogu) return {"", {{"config.yml", luogu_config(cases)}}};
  return {"testdata/",
          {{"problem.yaml", "title: 琪露诺的算数游戏\n"},
           {"testdata/config.yaml", hydro_config(cases)}}};
}

}  // namespace cirno
