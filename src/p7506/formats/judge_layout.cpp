#include "p7506/formats/judge_layout.h"

#include <nlohmann/json.hpp>

#include "base/formatted.h"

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

// LemonLime refuses a contest that lacks any of these keys.
std::string lemon_config(std::span<const TestCase> cases) {
  using Json = nlohmann::ordered_json;
  constexpr int kIgnoreSpaces = 1;  // its other way counts a space at the end of a line
  Json groups;
  for (const Subtask& subtask : kSubtasks) {
    Json group{{"fullScore", subtask.points},
               {"timeLimit", kTimeLimitMs},
               {"memoryLimit", kMemoryLimitMib}};
    for (const TestCase& test : cases) {
      if (test.subtask != &subtask) continue;
      group["inputFiles"].push_back("card/" + test.stem + ".in");
      group["outputFiles"].push_back("card/" + test.stem + ".out");
    }
    groups.push_back(std::move(group));
  }
  const Json task{{"problemTitle", kContestTask},
                  {"sourceFileName", kContestTask},
                  {"inputFileName", "card.in"},
                  {"outputFileName", "card.out"},
                  {"standardInputCheck", false},
                  {"standardOutputCheck", false},
                  {"taskType", 0},
                  {"subFolderCheck", false},
                  {"comparisonMode", kIgnoreSpaces},
                  {"diffArguments", "--ignore-space-change --text --brief"},
                  {"realPrecision", 3},
                  {"specialJudge", ""},
                  {"compilerConfiguration", {{"g++", "default"}, {"gcc", "default"}}},
                  {"answerFileExtension", "out"},
                  {"testCases", groups}};
  return Json{{"version", "1.0"},
              {"contestTitle", "琪露诺的算数游戏"},
              {"tasks", Json::array({task})},
              {"contestants", Json::array()}}
             .dump(2) +
         '\n';
}

}  // namespace

JudgeLayout layout_for(JudgeSite judge, std::span<const TestCase> cases) {
  if (judge == JudgeSite::Luogu) return {"", {{"config.yml", luogu_config(cases)}}};
  if (judge == JudgeSite::Lemon)
    return {"data/card/", {{"card.cdf", lemon_config(cases)}}, {"source/"}};
  return {"testdata/",
          {{"problem.yaml", "title: 琪露诺的算数游戏\n"},
           {"testdata/config.yaml", hydro_config(cases)}}};
}

}  // namespace cirno
