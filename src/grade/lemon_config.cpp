// LemonLime's .cdf, as its taskjudger.cpp scores it.

#include "base/numbers.h"
#include "base/printable.h"
#include "base/strings.h"
#include "grade/config_entry.h"

namespace cirno {
namespace {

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

std::string lemon_file_io(const Entry& task) {
  const std::string streams = task["standardInputCheck"].text_or("true");
  const std::string input = streams == "false" ? task["inputFileName"].text() : "";
  std::string name = input.substr(0, input.rfind('.'));
  if (task["standardOutputCheck"].text_or(streams) != streams)
    task["standardOutputCheck"].warn_as_unknown();
  if (name.empty()) return name;
  if (input != name + ".in") task["inputFileName"].warn_as_unknown();
  if (task["outputFileName"].text_or(name + ".out") != name + ".out")
    task["outputFileName"].warn_as_unknown();
  return name;
}

ExamSubtask lemon_subtask(const Entry& entry, int id) {
  constexpr std::string_view kMarkOfNeed = "_lemon_SUbtaskDEPENDENCE_fLAg";
  entry.warn_of_keys_but({"fullScore", "timeLimit", "memoryLimit", "inputFiles", "outputFiles"});
  ExamSubtask subtask{id, entry["fullScore"].points()};
  const JudgeLimits limits = with_limits({}, entry["timeLimit"], entry["memoryLimit"]);
  const std::vector<Entry> outputs = entry["outputFiles"].items();
  for (const Entry& input : entry["inputFiles"].items()) {
    const std::string name = replaced(input.text(), "\\", "/");
    const std::size_t number = subtask.cases.size();
    if (name.ends_with(kMarkOfNeed)) {
      const int need = parse_start<int>(name).value_or(0);
      if (need < 1 || need >= id)
        input.refuse(tr("there is no earlier subtask {}", "前面没有子任务 {}", need));
      subtask.needs.push_back(need);
    } else {
      subtask.cases.push_back(
          {name, number < outputs.size() ? replaced(outputs[number].text(), "\\", "/") : "",
           subtask.points, limits});
    }
  }
  if (subtask.cases.empty()) subtask.points = 0;
  return subtask;
}

}  // namespace

Exam lemon_exam(const Entry& config, const std::optional<std::string>& task) {
  const Entry chosen = lemon_task(config["tasks"], task);
  // These are a traditional task, and the comparison that ignores spaces.
  for (const auto& [key, usual] : {std::pair{"taskType", "0"}, {"comparisonMode", "1"}}) {
    if (chosen[key].text_or(usual) != usual) chosen[key].warn_as_unknown();
  }
  Exam exam{.file_io = lemon_file_io(chosen)};
  for (const Entry& entry : chosen["testCases"].items())
    exam.subtasks.push_back(lemon_subtask(entry, static_cast<int>(exam.subtasks.size()) + 1));
  return exam;
}

}  // namespace cirno
