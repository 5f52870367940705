#include "grade/hydro_files.h"

#include <algorithm>
#include <map>
#include <regex>

#include "base/numbers.h"
#include "base/strings.h"

namespace cirno {
namespace {

// What one of Hydro's ways to name a case makes of a file.
struct NameReading {
  std::vector<std::string> outputs;  // any of these will do
  std::string subtask;               // empty if the name gives none
  std::string number;
};

// Hydro takes an ending in lower or in upper case.
std::vector<std::string> in_both_cases(const std::string& stem, bool may_be_txt) {
  std::vector<std::string> names;
  for (const char* ending : {".out", ".OUT", ".ans", ".ANS"}) names.push_back(stem + ending);
  if (may_be_txt) {
    for (const char* ending : {".out.txt", ".OUT.TXT", ".ans.txt", ".ANS.TXT"})
      names.push_back(stem + ending);
  }
  return names;
}

std::vector<std::string> also_renamed(std::vector<std::string> names) {
  for (std::size_t i = 0, count = names.size(); i < count; ++i)
    names.push_back(replaced(replaced(names[i], "input", "output"), "INPUT", "OUTPUT"));
  return names;
}

// In the order in which Hydro tries them.
std::vector<NameReading> readings_of(const std::string& file) {
  static const std::regex numbered(
      R"(([-\w.]*?(?:(\d*)[-_])?(\d+))\.(?:in|IN|txt|TXT|in\.txt|IN\.TXT))");
  static const std::regex number_last(R"((\D*)\.(in|IN)(\d+))");
  static const std::regex two_numbers(R"((\D*(\d+)[-_](\d+))\.(?:in|IN))");
  static const std::regex number_first(R"(((\d+)[-_].*)\.(?:in|IN))");
  std::vector<NameReading> readings;
  std::smatch match;
  if (std::regex_match(file, match, numbered)) {
    readings.push_back({also_renamed(in_both_cases(match[1], true)), match[2], match[3]});
    if (contains(match.str(1), "input"))
      readings.back().outputs.push_back(replaced(match.str(1), "input", "output") + ".txt");
  }
  if (std::regex_match(file, match, number_last)) {
    const bool is_lower = match[2] == "in";
    readings.push_back({also_renamed({match.format(is_lower ? "$1.ou$3" : "$1.OU$3"),
                                      match.format(is_lower ? "$1.out$3" : "$1.OUT$3")}),
                        "", ""});
  }
  if (std::regex_match(file, match, two_numbers))
    readings.push_back({in_both_cases(match[1], false), match[2], match[3]});
  if (std::regex_match(file, match, number_first))
    readings.push_back({in_both_cases(match[1], false), "", match[2]});
  return readings;
}

}  // namespace

std::vector<ExamSubtask> subtasks_by_name(std::vector<std::string> files) {
  std::erase_if(files, [](const std::string& file) {
    const std::size_t slash = file.rfind('/');
    return slash != file.npos && file.substr(0, slash) != "input" &&
           file.substr(0, slash) != "output";
  });
  std::ranges::sort(files);
  std::map<int, ExamSubtask> subtasks;
  std::map<std::string, std::uint64_t> numbers;
  for (const std::string& file : files) {
    for (const NameReading& reading : readings_of(file)) {
      const auto output = std::ranges::find_if(reading.outputs, [&](const std::string& name) {
        return name != file && std::ranges::binary_search(files, name);
      });
      if (output == reading.outputs.end()) continue;
      const int id = parse_start<int>(reading.subtask).value_or(1);
      const ExamSubtask fresh{id, 0, reading.subtask.empty() ? ScoredBy::Sum : ScoredBy::Min};
      subtasks.try_emplace(id, fresh).first->second.cases.push_back({file, *output});
      numbers[file] = parse_start<std::uint64_t>(reading.number).value_or(0);
      break;
    }
  }
  std::vector<ExamSubtask> found;
  for (auto& entry : subtasks) {
    std::ranges::sort(entry.second.cases, [&](const ExamCase& a, const ExamCase& b) {
      return numbers[a.input] != numbers[b.input] ? numbers[a.input] < numbers[b.input]
                                                  : comes_before(a.input, b.input);
    });
    found.push_back(std::move(entry.second));
  }
  return found;
}

}  // namespace cirno
