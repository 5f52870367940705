#include "grade/exam_config.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "grade/yaml.h"
#include "text/printable.h"
#include "text/strings.h"

namespace cirno {
namespace {

using Value = nlohmann::ordered_json;

struct Unit {
  std::string_view name;
  double factor;
};

constexpr int kMostPoints = 100'000;

// A part of a config, which knows the way to itself for its errors.
class Entry {
 public:
  Entry(const Value& value, std::string place) : value_(value), place_(std::move(place)) {}

  bool exists() const { return !value_.is_null(); }

  Entry operator[](const std::string& key) const {
    static const Value none;
    if (exists() && !value_.is_object())
      refuse(tr("it should hold keys and values", "这里应当是若干「键: 值」"));
    return {value_.contains(key) ? value_.at(key) : none, place_ + ": " + excerpt(key)};
  }

  std::vector<Entry> items() const {
    if (exists() && !value_.is_array()) refuse(tr("it should be a list", "这里应当是一个列表"));
    std::vector<Entry> all;
    for (const Value& item : value_)
      all.emplace_back(item, formatted("{} #{}", place_, all.size() + 1));
    return all;
  }

  std::string text() const {
    if (!exists() || value_.is_structured()) refuse(tr("it needs one value", "这里需要一个值"));
    return value_.is_string() ? value_.get<std::string>() : value_.dump();
  }

  int whole(int otherwise) const {
    if (!exists()) return otherwise;
    const double number = amount({{"", 1}}, 0, kMostPoints);
    if (number != std::floor(number)) refuse(tr("it should be a whole number", "这里应当是整数"));
    return static_cast<int>(number);
  }

  double amount(std::initializer_list<Unit> units, double least, double most) const {
    std::string words = text();
    std::transform(words.begin(), words.end(), words.begin(),
                   [](unsigned char c) { return std::tolower(c); });
    double number = 0;
    const auto [end, error] = std::from_chars(words.data(), words.data() + words.size(), number);
    for (const auto& [name, factor] : units) {
      if (error == std::errc{} && without_indent(end) == name && number * factor >= least &&
          number * factor <= most)
        return number * factor;
    }
    refuse(tr("'{}' is no number from {} to {}", "'{}' 不是 {} 到 {} 之间的数", excerpt(text()),
              std::lround(least / units.begin()->factor),
              std::lround(most / units.begin()->factor)));
  }

  [[noreturn]] void refuse(const Message& what) const {
    throw Error(tr("{}: {}", "{}：{}", place_, what));
  }

 private:
  const Value& value_;
  std::string place_;
};

// The ranges are those of --time-limit and --memory-limit.
JudgeLimits with_limits(JudgeLimits limits, const Entry& time, const Entry& memory,
                        double mib_of_bare_number) {
  constexpr double kKibi = 1024;
  if (time.exists())
    limits.cpu_time = std::chrono::milliseconds(
        std::lround(time.amount({{"", 1}, {"ms", 1}, {"s", 1000}}, 10, 3'600'000)));
  if (memory.exists())
    limits.memory_mib = std::lround(memory.amount({{"", mib_of_bare_number},
                                                   {"k", 1 / kKibi},
                                                   {"kb", 1 / kKibi},
                                                   {"m", 1},
                                                   {"mb", 1},
                                                   {"g", kKibi},
                                                   {"gb", kKibi}},
                                                  1, 65'536));
  return limits;
}

// Those with no points share what the others leave, and the last get the remainder, as on Hydro.
template <class Part>
void share_out(int total, std::vector<Part>& parts, int Part::*points) {
  int takers = 0;
  for (const Part& part : parts) {
    total -= part.*points;
    takers += static_cast<int>(part.*points == 0);
  }
  total = std::max(total, 0);
  for (Part& part : parts) {
    if (part.*points == 0) total -= part.*points = total / takers--;
  }
}

void add_need(ExamSubtask& subtask, int id, const Exam& earlier, const Entry& entry) {
  if (std::ranges::count(earlier.subtasks, id, &ExamSubtask::id) == 0)
    entry.refuse(tr("there is no earlier subtask {}", "前面没有子任务 {}", id));
  subtask.needs.push_back(id);
}

Exam checked_exam(Exam exam, const Entry& entry) {
  const auto is_empty = [](const ExamSubtask& subtask) { return subtask.cases.empty(); };
  if (exam.subtasks.empty() || std::ranges::any_of(exam.subtasks, is_empty))
    entry.refuse(tr("every subtask needs a case", "每个子任务都至少要有一个测试点"));
  return exam;
}

// Luogu keeps the rule of a subtask on the site. Where each case carries the same points, it is
// taken to be the minimum if only that makes the total 100.
Exam with_luogus_rules(const Exam& by_sum) {
  Exam by_min = by_sum;
  for (ExamSubtask& subtask : by_min.subtasks) {
    const int first = subtask.cases.front().weight;
    if (std::ranges::any_of(subtask.cases,
                            [&](const ExamCase& test) { return test.weight != first; }))
      continue;
    subtask.rule = ScoredBy::Min;
    subtask.points = first;
  }
  return by_sum.points() != kFullScore && by_min.points() == kFullScore ? by_min : by_sum;
}

Exam luogu_exam(const Entry& config, const std::vector<std::string>& inputs) {
  const bool has_scores = std::ranges::any_of(
      inputs, [&](const std::string& input) { return config[input]["score"].exists(); });
  std::map<int, ExamSubtask> subtasks;
  for (const std::string& input : inputs) {
    const Entry entry = config[input];
    if (has_scores && !entry["score"].exists())
      entry.refuse(
          tr("it has no score, though other cases do", "其他测试点都有 score，这个却没有"));
    const int weight = entry["score"].whole(0);
    subtasks[entry["subtaskId"].whole(0)].cases.push_back(
        {input, "", weight, with_limits({}, entry["timeLimit"], entry["memoryLimit"], 1.0 / 1024)});
  }
  Exam exam;
  int left = kFullScore;
  auto takers = static_cast<int>(inputs.size());
  for (auto& [id, subtask] : subtasks) {
    subtask.id = id;
    subtask.rule = ScoredBy::Sum;
    for (ExamCase& test : subtask.cases) {
      if (!has_scores) left -= test.weight = left / takers--;
      subtask.points += test.weight;
    }
    exam.subtasks.push_back(std::move(subtask));
  }
  return with_luogus_rules(exam);
}

ExamSubtask hydro_subtask(const Entry& entry, const JudgeLimits& outer) {
  ExamSubtask subtask;
  const JudgeLimits limits = with_limits(outer, entry["time"], entry["memory"], 1);
  for (const Entry& test : entry["cases"].items()) {
    subtask.cases.push_back(
        {test["input"].text(), test["output"].exists() ? test["output"].text() : "",
         test["score"].whole(0), with_limits(limits, test["time"], test["memory"], 1)});
  }
  return subtask;
}

ScoredBy hydro_rule(const Entry& type) {
  const std::string name = type.exists() ? type.text() : "min";
  if (name == "min") return ScoredBy::Min;
  if (name == "sum") return ScoredBy::Sum;
  if (name == "max") return ScoredBy::Max;
  type.refuse(tr("it should be min, sum or max", "应当是 min、sum 或 max"));
}

Exam hydro_exam(const Entry& config, const std::vector<std::string>& inputs) {
  const JudgeLimits limits = with_limits({}, config["time"], config["memory"], 1);
  Exam exam;
  for (const Entry& entry : config["subtasks"].items()) {
    ExamSubtask subtask = hydro_subtask(entry, limits);
    subtask.id = entry["id"].whole(static_cast<int>(exam.subtasks.size()) + 1);
    subtask.points = entry["score"].whole(0);
    subtask.rule = hydro_rule(entry["type"]);
    const auto has_own_score = [&](const ExamCase& test) {
      return test.weight != 0 && test.weight != subtask.points;
    };
    if (subtask.rule != ScoredBy::Sum && std::ranges::any_of(subtask.cases, has_own_score))
      entry.refuse(tr("Cirno takes a case's own score only under 'type: sum'",
                      "只有 type: sum 的子任务才能给测试点单独设置分值"));
    for (const Entry& need : entry["if"].items()) add_need(subtask, need.whole(0), exam, need);
    exam.subtasks.push_back(std::move(subtask));
  }
  if (exam.subtasks.empty()) {
    ExamSubtask& only = exam.subtasks.emplace_back(hydro_subtask(config, limits));
    only.rule = ScoredBy::Sum;
    if (only.cases.empty()) {
      for (const std::string& input : inputs) only.cases.push_back({input, "", 0, limits});
    }
  }
  if (config["filename"].exists()) exam.file_io = config["filename"].text();
  share_out(kFullScore, exam.subtasks, &ExamSubtask::points);
  for (ExamSubtask& subtask : exam.subtasks)
    share_out(subtask.points, subtask.cases, &ExamCase::weight);
  return exam;
}

Entry lemon_task(const Entry& tasks, const std::optional<std::string>& wanted) {
  const std::vector<Entry> all = tasks.items();
  std::vector<std::string> names;
  for (const Entry& task : all) {
    const std::string name = task["sourceFileName"].text();
    if (all.size() == 1 || name == wanted) return task;
    names.push_back(excerpt(name));
  }
  tasks.refuse(tr("say with --task which of these is the problem: {}",
                  "请用 --task 指明哪一道是本题：{}", joined(names, ", ")));
}

}  // namespace

Exam exam_of_yaml(const ConfigFile& config, const std::vector<std::string>& inputs) {
  const Value value = read_yaml(config.text, config.name);
  const Entry root(value, printable(config.name));
  bool is_luogus = false;
  for (const auto& entry : value.items()) {
    if (!entry.key().ends_with(".in") && !entry.key().ends_with(".IN")) {
      const bool has_marks =
          contains_any(entry.value().dump(), {"\"score\":", "\"input\":", "\"subtaskId\":"});
      if (has_marks && entry.key() != "subtasks" && entry.key() != "cases")
        root[entry.key()].refuse(tr("expected 'subtasks', or the name of an .in file",
                                    "这里应当是 subtasks，或者某个 .in 文件的名字"));
      continue;
    }
    is_luogus = true;
    if (std::ranges::count(inputs, entry.key()) == 0)
      root[entry.key()].refuse(tr("there is no such file", "没有这个文件"));
  }
  return checked_exam(is_luogus ? luogu_exam(root, inputs) : hydro_exam(root, inputs), root);
}

Exam exam_of_lemon(const ConfigFile& config, const std::optional<std::string>& task) {
  constexpr std::string_view kMarkOfNeed = "_lemon_SUbtaskDEPENDENCE_fLAg";
  const Value value = Value::parse(config.text, nullptr, false);
  const Entry root(value, printable(config.name));
  if (!value.is_object()) {
    root.refuse(tr("it is not JSON; if an old Lemon wrote it, save it again in LemonLime",
                   "这不是 JSON；如果它来自旧版 Lemon，请用 LemonLime 重新保存一次"));
  }
  const Entry chosen = lemon_task(root["tasks"], task);
  const Entry cases = chosen["testCases"];
  Exam exam;
  if (const Entry streams = chosen["standardInputCheck"];
      streams.exists() && streams.text() == "false") {
    const std::string input = chosen["inputFileName"].text();
    exam.file_io = input.substr(0, input.rfind('.'));
  }
  for (const Entry& entry : cases.items()) {
    ExamSubtask subtask{static_cast<int>(exam.subtasks.size()) + 1, entry["fullScore"].whole(0)};
    const JudgeLimits limits = with_limits({}, entry["timeLimit"], entry["memoryLimit"], 1);
    const std::vector<Entry> outputs = entry["outputFiles"].items();
    for (const Entry& input : entry["inputFiles"].items()) {
      const std::string name = replaced(input.text(), "\\", "/");
      const std::size_t number = subtask.cases.size();
      if (int id = 0; name.ends_with(kMarkOfNeed)) {
        std::from_chars(name.data(), name.data() + name.size(), id);
        add_need(subtask, id, exam, input);
      } else {
        subtask.cases.push_back(
            {name, number < outputs.size() ? replaced(outputs[number].text(), "\\", "/") : "", 1,
             limits});
      }
    }
    exam.subtasks.push_back(std::move(subtask));
  }
  return checked_exam(std::move(exam), cases);
}

}  // namespace cirno
