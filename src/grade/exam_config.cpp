#include "grade/exam_config.h"

#include <nlohmann/json.hpp>

#include "grade/config_entry.h"

namespace cirno {
namespace {

ConfigValue value_of_json(const nlohmann::ordered_json& json, std::size_t depth = 0) {
  if (json.is_null() || depth > kDeepestConfig) return {};
  if (!json.is_structured())
    return {ConfigValue::Kind::Scalar, json.is_string() ? json.get<std::string>() : json.dump()};
  ConfigValue value{json.is_array() ? ConfigValue::Kind::List : ConfigValue::Kind::Map};
  for (const auto& part : json.items()) {
    // The results of a contest are most of its file.
    if (part.key() == "contestants") continue;
    value.parts.emplace_back(value_of_json(part.value(), depth + 1)).key = part.key();
  }
  return value;
}

Exam checked_exam(Exam exam, const Entry& config) {
  if (exam.cases() == 0) config.refuse(tr("it gives no case", "没有任何测试点"));
  for (const ExamSubtask& subtask : exam.subtasks) {
    if (subtask.cases.empty())
      config.warn(tr("subtask {} has no case, and gives {} points to a program that compiles",
                     "子任务 {} 没有测试点，通过编译就能得 {} 分", subtask.id,
                     as_shown(subtask.points)));
  }
  if (exam.points() != kFullScore)
    config.warn(
        tr("the points add up to {}, not {}", "总分是 {}，而不是 {}", exam.points(), kFullScore));
  return exam;
}

}  // namespace

Exam exam_of_yaml(const ConfigFile& config, const DataFiles& data, const WarningSink& warn) {
  const ConfigValue value = read_yaml(config.text, config.name);
  const Entry root(value, config.name, warn);
  return checked_exam(is_luogus(root) ? luogu_exam(root, data) : hydro_exam(root, data), root);
}

Exam exam_of_lemon(const ConfigFile& config, const std::optional<std::string>& task,
                   const WarningSink& warn) {
  const ConfigValue value =
      value_of_json(nlohmann::ordered_json::parse(config.text, nullptr, false));
  const Entry root(value, config.name, warn);
  if (value.kind != ConfigValue::Kind::Map) {
    root.refuse(tr("it is not JSON; if an old Lemon wrote it, save it again in LemonLime",
                   "这不是 JSON；如果它来自旧版 Lemon，请用 LemonLime 重新保存一次"));
  }
  return checked_exam(lemon_exam(root, task), root);
}

}  // namespace cirno
