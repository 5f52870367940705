#include "native/test_data.h"

#include <algorithm>
#include <map>

#include "base/printable.h"
#include "base/strings.h"
#include "grade/hydro_files.h"
#include "platform/folders.h"
#include "platform/system.h"

namespace cirno {
namespace {

using DataPath = platform::fs::path;
using platform::generic_name;

constexpr std::size_t kMostCaseFiles = 2'000;
constexpr std::size_t kLongestConfig = 16 << 20;  // a .cdf holds the results of its contest

bool is_there(const DataPath& path) {
  std::error_code error;
  return platform::fs::exists(path, error);
}

void check_count(std::size_t cases, const DataPath& folder) {
  if (cases == 0)
    throw Error(tr("'{}' holds no file that ends in .in", "'{}' 里没有扩展名为 .in 的文件",
                   printable(generic_name(folder))));
  if (cases > kMostCaseFiles)
    throw Error(tr("'{}' is past the limit of {} cases", "'{}' 里的数据超过了 {} 组的上限",
                   printable(generic_name(folder)), kMostCaseFiles));
}

DataFiles data_under(const DataPath& folder) {
  DataFiles data;
  for (const DataPath& file : platform::files_under(folder)) {
    data.all.push_back(generic_name(file.lexically_relative(folder)));
    if (platform::ending_of(file) == ".in") data.inputs.push_back(data.all.back());
  }
  if (!data.inputs.empty()) check_count(data.inputs.size(), folder);
  return data;
}

ConfigFile read_config(const DataPath& path) {
  return {generic_name(path), platform::read_text(generic_name(path), kLongestConfig)};
}

// The one that there is of these, if any.
std::optional<DataPath> only_config(std::vector<DataPath> files) {
  std::erase_if(files, [](const DataPath& file) { return !is_there(file); });
  if (files.size() > 1) {
    throw Error(tr("both '{}' and '{}' describe the data; leave one",
                   "'{}' 和 '{}' 都是数据的配置；请只留一个", printable(generic_name(files[0])),
                   printable(generic_name(files[1]))));
  }
  return files.empty() ? std::nullopt : std::optional(files.front());
}

// The folder may be the contest, its data/, or a task's folder in that.
std::optional<DataPath> lemon_config(const DataPath& folder) {
  std::error_code error;
  const DataPath whole = platform::fs::canonical(folder, error);
  const DataPath contest = whole.filename() == "data" ? whole.parent_path()
                           : whole.parent_path().filename() == "data"
                               ? whole.parent_path().parent_path()
                               : folder;
  std::vector<DataPath> configs;
  for (platform::fs::directory_iterator entry(contest, error), end; entry != end;
       entry.increment(error)) {
    if (platform::ending_of(entry->path()) == ".cdf") configs.push_back(entry->path());
  }
  std::optional<DataPath> config = only_config(std::move(configs));
  if (!config || whole.parent_path().filename() != "data") return config;
  const std::string start = '"' + generic_name(whole.filename());
  return contains_any(read_config(*config).text, {start + '/', start + '\\'}) ? config
                                                                              : std::nullopt;
}

void load_cases(Exam& exam, const DataPath& base, const CaseLoader& load) {
  std::map<std::pair<std::string, std::string>, CaseSource> loaded;
  for (ExamSubtask& subtask : exam.subtasks) {
    for (ExamCase& test : subtask.cases) {
      const DataPath input = base / platform::to_path(test.input);
      CaseSource& source = loaded[{test.input, test.output}];
      check_count(loaded.size(), base);
      if (!source)
        source = load(generic_name(input),
                      test.output.empty()
                          ? answers_to(generic_name(input))
                          : std::vector{generic_name(base / platform::to_path(test.output))});
      test.load = source;
    }
  }
}

void warn_of_unused(const Exam& exam, const std::vector<std::string>& inputs,
                    const WarningSink& warn) {
  for (const std::string& input : inputs) {
    const auto has_it = [&](const ExamSubtask& subtask) {
      return std::ranges::count(subtask.cases, input, &ExamCase::input) > 0;
    };
    if (std::ranges::none_of(exam.subtasks, has_it))
      warn(
          tr("{} is left out: Hydro takes the cases that its config lists, or else those with a "
             "number and an answer",
             "{} 不参与评测：Hydro 只采用配置里列出的测试点；"
             "没有列出时，只采用文件名带编号、并且有答案的测试点",
             printable(input)));
  }
}

void warn_of_stray_configs(const DataPath& folder, const WarningSink& warn) {
  for (const DataPath& file : platform::files_under(folder)) {
    if (!starts_with_any(generic_name(file.filename()), {"config.y", "config.ini"}) &&
        platform::ending_of(file) != ".cdf")
      continue;
    warn(
        tr("{} is not used; a config lies in the folder of --data "
           "itself, as config.yml, config.yaml or NAME.cdf",
           "没有使用 {}；配置文件要直接放在 --data 的文件夹里，名字是 "
           "config.yml、config.yaml 或 *.cdf",
           printable(generic_name(file))));
  }
}

// Hydro needs no config, and takes names such as input1.txt.
Exam exam_without_config(const DataPath& folder, const DataFiles& data, const WarningSink& warn) {
  warn_of_stray_configs(folder, warn);
  const std::vector<ExamSubtask> by_name = subtasks_by_name(data.all);
  if (!by_name.empty() && (data.inputs.empty() || is_there(folder / ".." / "problem.yaml")))
    return exam_of_yaml({generic_name(folder), ""}, data, warn);
  check_count(data.inputs.size(), folder);
  if (std::ranges::count(by_name, ScoredBy::Min, &ExamSubtask::rule) > 0)
    warn(
        tr("all cases count the same, though Hydro would make subtasks of these files' names; to "
           "score as it does, put an empty config.yaml in '{}'",
           "各测试点按相同的分值计算，而 Hydro 会按这些文件名划分子任务；"
           "要像 Hydro 那样计分，请在 '{}' 里放一个空的 config.yaml",
           printable(generic_name(folder))));
  return exam_of_files(data.inputs);
}

}  // namespace

std::vector<std::string> answers_to(const std::string& input) {
  std::vector<std::string> answers;
  for (const char* ending : {".out", ".ans", ".OUT", ".ANS"}) {
    const DataPath answer = platform::to_path(input).replace_extension(ending);
    if (is_there(answer)) answers.push_back(generic_name(answer));
  }
  return answers;
}

std::vector<std::string> input_files(const std::string& path) {
  const DataPath folder = platform::to_path(path);
  if (std::error_code error; path == "-" || !platform::fs::is_directory(folder, error))
    return {path};
  std::vector<std::string> inputs = data_under(folder).inputs;
  check_count(inputs.size(), folder);
  for (std::string& name : inputs) name = generic_name(folder / platform::to_path(name));
  return inputs;
}

Exam load_exam(const std::string& folder, const std::optional<std::string>& task,
               const CaseLoader& load, const WarningSink& warn) {
  DataPath base = platform::to_path(folder);
  if (std::error_code error; platform::fs::is_regular_file(base, error))
    throw Error(tr("'{}' is a file; name a folder, and unpack an archive first",
                   "'{}' 是一个文件；请给出文件夹，压缩包要先解压", printable(folder)));
  if (is_there(base / "testdata")) base /= "testdata";
  const std::optional<DataPath> yaml = only_config({base / "config.yml", base / "config.yaml"});
  Exam exam;
  if (const std::optional<DataPath> contest = yaml ? std::nullopt : lemon_config(base)) {
    exam = exam_of_lemon(read_config(*contest), task, warn);
    base = contest->parent_path() / "data";
  } else {
    const DataFiles data = data_under(base);
    exam =
        yaml ? exam_of_yaml(read_config(*yaml), data, warn) : exam_without_config(base, data, warn);
    warn_of_unused(exam, data.inputs, warn);
  }
  load_cases(exam, base, load);
  return exam;
}

}  // namespace cirno
