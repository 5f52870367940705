// Hydro's config.yaml, as its packages/common/subtask.ts reads it and its flow.ts scores it.
#include <algorithm>
#include <map>

#include "grade/config_entry.h"
#include "grade/hydro_files.h"

namespace cirno {
namespace {

bool holds_marks(const ConfigValue& value) {
  return std::ranges::any_of(value.parts, [](const ConfigValue& part) {
    return part.key == "score" || part.key == "input" || part.key == "subtaskId" ||
           holds_marks(part);
  });
}

void check_hydro_keys(const Entry& config) {
  constexpr std::array<std::string_view, 8> kRead = {
      "subtasks",          "cases",  "time", "memory", "filename", "time_limit_rate",
      "memory_limit_rate", "checker"};
  // These cannot change a mark.
  constexpr std::array<std::string_view, 7> kHarmless = {
      "detail", "judge_extra_files", "key", "langs", "subType", "target", "validator"};
  for (const Entry& entry : config.members()) {
    const ConfigValue& value = entry.value();
    const bool is_usual = (value.key == "type" && entry.text_or("default") == "default") ||
                          (value.key == "checker_type" && (entry.text_or("default") == "default" ||
                                                           entry.text_or("") == "testlib"));
    const bool is_empty = value.key == "user_extra_files" && value.parts.empty();
    const bool is_known =
        std::ranges::count(kRead, value.key) > 0 || std::ranges::count(kHarmless, value.key) > 0;
    if (is_usual || is_empty || is_known) continue;
    if (holds_marks(value) && !value.has_anchor)
      entry.refuse(tr("expected 'subtasks', or the name of an .in file",
                      "这里应当是 subtasks，或者某个 .in 文件的名字"));
    entry.warn_as_unknown();
  }
}

// Hydro looks a rate up by the language that the student chose, which a source does not tell.
void read_rates(const Entry& rates, double Rates::*kind, Exam& exam) {
  for (const auto& [language, keys] : {std::pair{ProgramKind::C, std::array{"c", "c"}},
                                       {ProgramKind::Cpp, {"cc.cc14o2", "cc"}},
                                       {ProgramKind::Python, {"py.py3", "py"}}}) {
    const auto rate_of = [](const Entry& entry) {
      const double rate = entry.exists() ? entry.amount({{"", 1}}, 0, 100) : 0;
      return rate == 0 ? 1 : rate;
    };
    const Entry chosen = rates[keys[0]].exists() ? rates[keys[0]] : rates[keys[1]];
    const double rate = exam.rates[index(language)].*kind = rate_of(chosen);
    for (const Entry& other : rates.members()) {
      const std::string& key = other.value().key;
      if (key.substr(0, key.find('.')) == keys[1] && rate_of(other) != rate)
        other.warn_as_unknown();
    }
  }
}

// Hydro's order is well defined only if all have an id, or none does.
std::vector<Entry> in_order_of_id(const Entry& list) {
  std::vector<Entry> entries = list.items();
  const auto id_of = [](const Entry& entry) { return entry["id"].whole(-1); };
  std::vector<int> ids;
  for (const Entry& entry : entries) {
    if (id_of(entry) >= 0) ids.push_back(id_of(entry));
  }
  if (ids.size() == entries.size()) {
    std::ranges::stable_sort(entries, {}, id_of);
  } else if (!std::ranges::is_sorted(ids)) {
    list.warn(tr("only some have an id, so Hydro may take them in another order",
                 "只有一部分写了 id，Hydro 采用的顺序可能不同"));
  }
  return entries;
}

// Those with no points share what the others leave.
template <class Part>
void share_out(double total, std::vector<Part>& parts) {
  for (const Part& part : parts) total -= part.points;
  const std::size_t takers = std::ranges::count(parts, 0, &Part::points);
  std::size_t taken = 0;
  for (Part& part : parts) {
    if (part.points == 0) part.points = share_of(total, takers, taken++);
  }
}

// A subtask's points become the most that its cases can give.
void settle_points(ExamSubtask& subtask, const Entry& config) {
  const double stated = subtask.points;
  // Hydro stops at once if it cannot gain or lose anything, and so sees no failure.
  subtask.can_block = subtask.rule == ScoredBy::Sum || stated != 0;
  if (subtask.rule == ScoredBy::Sum) share_out(stated, subtask.cases);
  if (subtask.rule != ScoredBy::Min) subtask.points = 0;
  for (ExamCase& test : subtask.cases) {
    if (subtask.rule != ScoredBy::Sum && (test.points == 0 || stated == 0)) test.points = stated;
    subtask.points = subtask.rule == ScoredBy::Sum   ? subtask.points + test.points
                     : subtask.rule == ScoredBy::Min ? std::min(subtask.points, test.points)
                                                     : std::max(subtask.points, test.points);
  }
  if (as_shown(subtask.points) != as_shown(stated))
    config.warn(tr("by the scores of its cases, subtask {} is worth {} and not {}",
                   "按各测试点的分值，子任务 {} 的满分是 {}，而不是 {}", subtask.id,
                   as_shown(subtask.points), as_shown(stated)));
}

void warn_of_needs(const Exam& exam, const Entry& list) {
  std::map<int, const ExamSubtask*> by_id;
  for (const ExamSubtask& subtask : exam.subtasks) {
    if (!by_id.emplace(subtask.id, &subtask).second)
      list.warn(tr("two have the id {}, and Hydro then counts one of them twice",
                   "有两个子任务的 id 都是 {}，Hydro 会把其中一个算两次", subtask.id));
  }
  for (const ExamSubtask& subtask : exam.subtasks) {
    for (const int need : subtask.needs) {
      const auto needed = by_id.find(need);
      if (needed == by_id.end()) {
        list.warn(tr("no subtask has the id {0}, so 'if: [{0}]' does nothing, as on Hydro",
                     "没有 id 为 {0} 的子任务，所以 if: [{0}] 不起作用，这与 Hydro 一致", need));
      } else if (!needed->second->can_block) {
        list.warn(
            tr("Hydro does not run subtask {}, which has no points, so failing it blocks "
               "no other; give it 'type: sum'",
               "子任务 {} 没有分值，Hydro 不会运行它，没通过也不影响依赖它的子任务；"
               "请给它加上 type: sum",
               need));
      } else if (needed->second->rule == ScoredBy::Max) {
        list.warn(
            tr("here any failing case of subtask {} blocks those that need it; on Hydro "
               "that depends on which case ends first",
               "在这里，子任务 {} 只要有测试点没通过，依赖它的子任务就不得分；"
               "在 Hydro 上则要看哪个测试点先结束",
               need));
      }
    }
  }
}

class HydroReader {
 public:
  HydroReader(const Entry& config, const DataFiles& data)
      : config_(config), data_(data), limits_(with_limits({}, config["time"], config["memory"])) {}

  std::vector<ExamSubtask> subtasks() const {
    const Entry list = config_["subtasks"];
    if (!config_["cases"].items().empty()) {
      if (!list.items().empty())
        list.warn(tr("it is left out, since Hydro takes 'cases' before it",
                     "Hydro 优先采用 cases，所以这一项不起作用"));
      return {{1, 0, ScoredBy::Sum, cases_of(config_, limits_)}};
    }
    std::vector<ExamSubtask> listed;
    for (const Entry& entry : in_order_of_id(list))
      listed.push_back(subtask_of(entry, static_cast<int>(listed.size()) + 1));
    const auto has_cases = [](const ExamSubtask& subtask) { return !subtask.cases.empty(); };
    return std::ranges::any_of(listed, has_cases) ? listed : subtasks_of_files();
  }

 private:
  JudgeLimits limits_of(const Entry& subtask) const {
    return with_limits(limits_, subtask["time"], subtask["memory"]);
  }

  static ScoredBy rule_of(const Entry& type) {
    const std::string name = type.text_or("min");
    if (name == "min") return ScoredBy::Min;
    if (name == "sum") return ScoredBy::Sum;
    if (name == "max") return ScoredBy::Max;
    type.refuse(tr("it should be min, sum or max", "应当是 min、sum 或 max"));
  }

  // Hydro keeps its data flat, so it looks for "data/1.in" as "1.in" too.
  std::string file_of(const std::string& name) const {
    const std::size_t slash = name.find('/');
    if (slash == name.npos || std::ranges::count(data_.all, name) > 0) return name;
    return std::ranges::count(data_.all, name.substr(slash + 1)) > 0 ? name.substr(slash + 1)
                                                                     : name;
  }

  std::vector<ExamCase> cases_of(const Entry& holder, const JudgeLimits& limits) const {
    std::vector<ExamCase> cases;
    for (const Entry& entry : in_order_of_id(holder["cases"])) {
      entry.warn_of_keys_but({"id", "input", "output", "score", "time", "memory"});
      std::string output = entry["output"].text_or("");
      if (output == "/dev/null") output.clear();
      if (output.empty() && config_["checker_type"].text_or("default") == "default")
        entry["output"].warn(
            tr("with no answer and no checker, Hydro expects an empty output; "
               "Cirno expects the right one",
               "没有答案也没有 checker 时，Hydro 要求输出为空；"
               "Cirno 则按正确的输出评测"));
      if (entry["input"].text() == "/dev/null")
        entry["input"].refuse(tr("an empty input is not supported", "不支持空的输入"));
      cases.push_back({file_of(entry["input"].text()), file_of(output), entry["score"].points(),
                       with_limits(limits, entry["time"], entry["memory"])});
    }
    return cases;
  }

  ExamSubtask subtask_of(const Entry& entry, int place) const {
    entry.warn_of_keys_but({"id", "score", "type", "if", "time", "memory", "cases"});
    ExamSubtask subtask{entry["id"].whole(place), entry["score"].points(), rule_of(entry["type"]),
                        cases_of(entry, limits_of(entry))};
    for (const Entry& need : entry["if"].items()) subtask.needs.push_back(need.whole(0));
    return subtask;
  }

  std::vector<ExamSubtask> subtasks_of_files() const {
    std::vector<ExamSubtask> all = subtasks_by_name(data_.all);
    // Hydro would find no data, but Cirno needs neither numbers nor answers.
    if (all.empty()) {
      all.push_back(exam_of_files(data_.inputs).subtasks.front());
      all.front().points = 0;
      all.front().rule = ScoredBy::Sum;
    }
    for (ExamSubtask& subtask : all) {
      for (ExamCase& test : subtask.cases) test.limits = limits_;
    }
    const Entry list = config_["subtasks"];
    for (const Entry& entry : list.items()) {
      ExamSubtask stated = subtask_of(entry, 0);
      if (stated.id == 0) {
        entry.warn(tr("a subtask with no case and no id is left out",
                      "既没有测试点也没有 id 的子任务不起作用"));
        continue;
      }
      list.warn(
          tr("no case is listed, so they are found by the files' names. List them on Hydro, "
             "whose judge may otherwise pass over these subtasks' settings",
             "没有列出测试点，所以按文件名分组。在 Hydro 上请把测试点列出来，"
             "否则评测时可能不采用这些子任务的设置"));
      auto place = std::ranges::lower_bound(all, stated.id, {}, &ExamSubtask::id);
      if (place == all.end() || place->id != stated.id) place = all.insert(place, stated);
      stated.cases = std::move(place->cases);
      for (ExamCase& test : stated.cases) test.limits = limits_of(entry);
      *place = std::move(stated);
    }
    return all;
  }

  const Entry& config_;
  const DataFiles& data_;
  JudgeLimits limits_;
};

}  // namespace

Exam hydro_exam(const Entry& config, const DataFiles& data) {
  check_hydro_keys(config);
  Exam exam{HydroReader(config, data).subtasks(), config["filename"].text_or("")};
  if (config["checker_type"].text_or("") == "testlib")
    exam.checker = config["checker"].text_or("checker.cpp");
  read_rates(config["time_limit_rate"], &Rates::time, exam);
  read_rates(config["memory_limit_rate"], &Rates::memory, exam);
  share_out(kFullScore, exam.subtasks);
  for (ExamSubtask& subtask : exam.subtasks) settle_points(subtask, config);
  warn_of_needs(exam, config["subtasks"]);
  return exam;
}

}  // namespace cirno
