// Luogu's config.yml, as its manual describes it.
#include <algorithm>
#include <map>

#include "grade/config_entry.h"

namespace cirno {
namespace {

struct LuoguCase {
  ExamCase test;
  std::optional<int> subtask{};
  bool has_score = false;
};

std::string stem_of_case(const std::string& file) { return file.substr(0, file.rfind('.')); }

bool names_a_case(const Entry& entry) {
  return std::ranges::any_of(std::array{".in", ".out", ".ans", ".IN", ".OUT", ".ANS"},
                             [&](const char* end) { return entry.value().key.ends_with(end); });
}

// A case goes by the name of its input or of its output.
std::vector<LuoguCase> luogu_cases(const Entry& config, const DataFiles& data) {
  std::vector<LuoguCase> cases;
  std::map<std::string, std::size_t> numbers;
  for (const std::string& input : data.inputs) {
    numbers[input] = numbers[stem_of_case(input)] = cases.size();
    cases.push_back({{input}});
  }
  std::set<std::pair<std::size_t, std::string>> given;
  for (const Entry& entry : config.members()) {
    if (!names_a_case(entry)) {
      entry.warn_as_unknown();
      continue;
    }
    const std::string& key = entry.value().key;
    const auto number = numbers.find(numbers.contains(key) ? key : stem_of_case(key));
    if (number == numbers.end()) entry.refuse(tr("there is no such case", "没有这个测试点"));
    entry.warn_of_keys_but({"timeLimit", "memoryLimit", "score", "subtaskId", "isPretest"});
    for (const Entry& field : entry.members()) {
      if (!given.emplace(number->second, field.value().key).second)
        field.warn(tr("it is given for both the input and the output; the later one holds",
                      "输入和输出文件都设置了这一项，以后出现的为准"));
    }
    auto& [test, subtask, has_score] = cases[number->second];
    test.limits = with_limits(test.limits, entry["timeLimit"], entry["memoryLimit"], 1.0 / 1024);
    if (entry["subtaskId"].exists()) subtask = entry["subtaskId"].whole(0);
    if (entry["score"].exists()) test.points = entry["score"].points();
    has_score |= entry["score"].exists();
  }
  return cases;
}

// The score that all cases of a subtask carry, for each subtask where they do.
std::map<int, double> common_scores(const std::vector<LuoguCase>& cases) {
  std::map<int, double> common;
  for (const LuoguCase& one : cases) {
    if (one.has_score) common.emplace(one.subtask.value_or(0), one.test.points);
  }
  for (const LuoguCase& one : cases) {
    const auto found = common.find(one.subtask.value_or(0));
    if (one.has_score && found != common.end() && found->second != one.test.points)
      common.erase(found);
  }
  return common;
}

// Those of `minima` are scored by the minimum, and the others by the sum.
Exam exam_of_luogu_cases(const std::vector<LuoguCase>& cases, const std::map<int, double>& minima) {
  std::map<int, ExamSubtask> subtasks;
  for (const LuoguCase& one : cases) {
    const int id = one.subtask.value_or(0);
    ExamSubtask& subtask = subtasks[id];
    subtask.id = id;
    subtask.rule = minima.contains(id) ? ScoredBy::Min : ScoredBy::Sum;
    subtask.points = minima.contains(id) ? minima.at(id) : subtask.points + one.test.points;
    subtask.cases.push_back(one.test);
  }
  Exam exam;
  for (auto& entry : subtasks) exam.subtasks.push_back(std::move(entry.second));
  return exam;
}

// Luogu keeps the rule of a subtask on the site. It is taken to be the minimum if only that makes
// the total 100, be it without the cases whose subtaskId was forgotten.
std::map<int, double> luogu_minima(const std::vector<LuoguCase>& cases) {
  if (exam_of_luogu_cases(cases, {}).points() == kFullScore) return {};
  std::vector<LuoguCase> placed = cases;
  std::erase_if(placed, [](const LuoguCase& one) { return !one.subtask; });
  const auto fits = [](const std::vector<LuoguCase>& some) {
    return exam_of_luogu_cases(some, common_scores(some)).points() == kFullScore;
  };
  const bool repeats_scores = exam_of_luogu_cases(placed, {}).points() != kFullScore;
  return fits(cases) || (repeats_scores && fits(placed)) ? common_scores(cases)
                                                         : std::map<int, double>();
}

}  // namespace

bool is_luogus(const Entry& config) { return std::ranges::any_of(config.members(), names_a_case); }

Exam luogu_exam(const Entry& config, const DataFiles& data) {
  std::vector<LuoguCase> cases = luogu_cases(config, data);
  const std::map<int, double> minima = luogu_minima(cases);
  const double left = kFullScore - exam_of_luogu_cases(cases, minima).points();
  const std::size_t takers = std::ranges::count(cases, false, &LuoguCase::has_score);
  std::size_t taken = 0;
  for (LuoguCase& one : cases) {
    if (one.has_score) continue;
    one.test.points = share_of(left, takers, taken++);
    if (taken == 1 && takers < cases.size())
      config[one.test.input].warn(
          tr("it has no score, though others do. Luogu's manual does not say what such a case "
             "gets; here they share the {} points that are left of 100",
             "其他测试点有 score，这个却没有。洛谷的文档没有说明这样的测试点得几分；"
             "这里由它们平分 100 分里剩下的 {} 分",
             as_shown(std::max(left, 0.0))));
  }
  Exam exam = exam_of_luogu_cases(cases, minima);
  const auto is_placed = [](const LuoguCase& one) { return one.subtask.has_value(); };
  const auto stray = std::ranges::find_if_not(cases, is_placed);
  if (exam.points() != kFullScore && stray != cases.end() && std::ranges::any_of(cases, is_placed))
    config[stray->test.input].warn(
        tr("it has no subtaskId, so it is in subtask 0", "没有 subtaskId，所以被归入子任务 0"));
  return exam;
}

}  // namespace cirno
