#include "cli/remembered_exam.h"

#include <algorithm>

#include "base/fingerprint.h"
#include "base/printable.h"
#include "cli/testing_options.h"
#include "native/native_compiler.h"

namespace cirno::cli {
namespace {

namespace fs = platform::fs;

constexpr std::size_t kLongestRecord = std::size_t{512} << 20;
constexpr std::array<std::string_view, 6> kPathOptions = {"--data",  "--checker", "--std",
                                                          "--brute", "--gen",     "--validator"};
// --no-sandbox is not among them: the coach decides anew whom she trusts.
constexpr std::array<std::string_view, 8> kPlainOptions = {
    "--task",         "--eps",      "--file-io",  "--time-limit",
    "--memory-limit", "--cxxflags", "--gen-args", "--lines"};

std::uint64_t fingerprint_of_tests(const Exam& exam) {
  std::string marks;
  for (const ExamSubtask& subtask : exam.subtasks) {
    for (const ExamCase& test : subtask.cases) {
      const Case loaded = test.load();
      marks += formatted("{} {} ", fingerprint(loaded.input), fingerprint(loaded.expected));
    }
  }
  return fingerprint(marks);
}

std::map<std::string, std::uint64_t> fingerprints_of(const Exam& exam, const Arguments& arguments,
                                                     const ChosenProblem& chosen) {
  std::string points;
  std::string limits;
  for (const ExamSubtask& subtask : exam.subtasks) {
    points += formatted("\n{} {} {}", subtask.id, subtask.points, index(subtask.rule));
    for (const int need : subtask.needs) points += formatted(" >{}", need);
    for (const ExamCase& test : subtask.cases) {
      points += formatted(" {}", test.points);
      limits += formatted("{} {} ", test.limits.cpu_time.count(), test.limits.memory_mib);
    }
  }
  for (const Rates& rates : exam.rates) limits += formatted("{} {} ", rates.time, rates.memory);
  const NativeOptions native = native_options_of("", arguments, {});
  return {{"tests", fingerprint_of_tests(exam)},
          {"points", fingerprint(points)},
          {"limits", fingerprint(limits)},
          {"checker",
           fingerprint(chosen.checker
                           ? read_up_to(platform::open_input(chosen.checker.file), kLongestSource)
                           : "")},
          {"--eps", fingerprint(formatted("{}", arguments.decimal("--eps", 0, 1e6).value_or(-1)))},
          {"--gen", static_cast<std::uint64_t>(arguments.has("--gen"))},
          {"--file-io", fingerprint(native.file_io)},
          {"--cxxflags", fingerprint(joined(native.compiler_flags, "\n"))}};
}

bool fits_exam(const Marks& marks, const Exam& exam) {
  return std::ranges::equal(marks.subtasks, exam.subtasks,
                            [](const SubtaskMark& mark, const ExamSubtask& subtask) {
                              return mark.cases.size() == subtask.cases.size();
                            });
}

}  // namespace

std::string absolute_name(const std::string& path) {
  std::error_code error;
  return platform::generic_name(
      fs::weakly_canonical(fs::absolute(platform::to_path(path), error), error));
}

std::string place_now(const std::string& path, const ClassRecord& record,
                      const std::string& folder) {
  std::error_code error;
  const fs::path way = platform::to_path(path).lexically_relative(platform::to_path(record.folder));
  const fs::path moved = platform::to_path(folder) / way;
  const bool has_moved = !way.empty() && fs::exists(moved, error);
  return platform::generic_name(fs::proximate(has_moved ? moved : platform::to_path(path), error));
}

EarlierRun read_earlier_run(const std::string& folder) {
  const fs::path path = platform::to_path(folder);
  if (std::error_code error; !fs::exists(fs::status(path, error)))
    throw platform::cannot_read(folder, error);
  if (std::error_code error; !fs::exists(path / kRecordName, error))
    throw Error(
        tr("'{}' remembers no exam, and is left as it is: it has no {}, which older versions did "
           "not write. Grade the whole class into a new folder with --out",
           "'{}' 里没有 {}（旧版本不写这个文件），不知道当时是怎样评测的，所以没有改动它。请用 "
           "--out 把全班重新评测到一个新的文件夹",
           printable(folder), kRecordName));
  const std::string file = platform::generic_name(path / kRecordName);
  std::string text = read_up_to(platform::open_input(file), kLongestRecord);
  return {record_in(text, file), std::move(text)};
}

Arguments with_remembered_options(Arguments typed, const ClassRecord& record,
                                  const std::string& folder) {
  for (const auto& [option, values] : record.options) {
    if (typed.has(option) || values.empty()) continue;
    typed.values[option] = values;
    if (std::ranges::count(kPathOptions, option) == 0) continue;
    const std::string path = place_now(values.back(), record, folder);
    if (std::error_code error; !fs::exists(platform::to_path(path), error))
      throw Error(tr(
          "the class was graded with {0} '{1}', which is gone; say where it is now with {0}",
          "上次评测用的 {0} '{1}' 已经不在了；请用 {0} 给出它现在的位置", option, printable(path)));
    typed.values[option] = {path};
  }
  return typed;
}

ClassRecord record_of_exam(const Arguments& arguments, const ChosenProblem& chosen,
                           const GradedClass& graded) {
  ClassRecord record{.options = {{"--seed", {std::to_string(graded.seed)}}},
                     .folder = absolute_name(graded.folder),
                     .exam = fingerprints_of(graded.exam, arguments, chosen),
                     .language = arguments.language};
  for (const std::string_view option : kPathOptions) {
    if (const auto path = arguments.text(option))
      record.options[std::string(option)] = {absolute_name(*path)};
  }
  for (const std::string_view option : kPlainOptions) {
    for (const std::string& value : arguments.all(option))
      record.options[std::string(option)].push_back(value);
  }
  return record;
}

void require_same_exam(const ClassRecord& earlier, const ClassRecord& now,
                       const GradedClass& graded) {
  const std::map<std::string, Phrase> words = {
      {"tests", {"the tests or their answers", "测试点或答案"}},
      {"points", {"the points", "分值"}},
      {"limits", {"the limits", "时间或内存限制"}},
      {"checker", {"the checker", "checker"}}};
  const auto refuse = [&](const Message& what) {
    throw Error(
        tr("this is not the exam that '{0}' was graded on: {1} changed. Undo that, or grade the "
           "whole class into a new folder with --out",
           "这次的评测与 '{0}' 上次用的不一样：{1} 变了。请恢复原样，或者用 --out "
           "把全班重新评测到一个新的文件夹",
           printable(graded.folder), what));
  };
  for (const auto& [part, mark] : now.exam) {
    if (!earlier.exam.contains(part) || earlier.exam.at(part) != mark)
      refuse(words.contains(part) ? Message(words.at(part)) : Message(part, part));
  }
  for (const Student& student : earlier.students) {
    if (student.marks && !fits_exam(*student.marks, graded.exam)) refuse(words.at("tests"));
  }
}

}  // namespace cirno::cli
