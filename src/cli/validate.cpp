#include "p7506/formats/validate.h"

#include <algorithm>

#include "base/printable.h"
#include "base/terminal_text.h"
#include "cli/common.h"
#include "cli/testing_options.h"
#include "p7506/explain/data_gaps.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

ExitCode validate_file(std::string_view file, const Subtask& subtask, Language language) {
  const std::string name = platform::input_name(file);
  std::optional<InputFault> fault;
  try {
    fault = validate(platform::open_input(file), subtask);
  } catch (const Error& unreadable) {
    platform::print_notice("cirno: " + unreadable.message().in(language) + '\n');
    return kCannotDo;
  }
  const Message finding =
      fault ? located(name, *fault) : tr("{}: valid", "{}: 合法", printable(name));
  platform::print(finding.in(language) + '\n');
  return fault ? kFoundWrong : kDone;
}

// Only the valid games count towards its strength.
ExitCode validate_folder(const std::string& folder, const Subtask& subtask,
                         const Arguments& arguments) {
  const Language language = arguments.language;
  ExitCode worst = kDone;
  std::vector<CaseSource> games;
  for (const std::string& file :
       DataFolder(folder, task_of(arguments), warnings_in(language)).inputs()) {
    const ExitCode code = validate_file(file, subtask, language);
    worst = std::max(worst, code);
    if (code == kDone) games.emplace_back([file] { return Case{read_test_file(file), ""}; });
  }
  if (!games.empty())
    platform::print('\n' + terminal_text(gaps_in(games, subtask).text, {language}));
  return worst;
}

ExitCode validate_files(const Arguments& arguments) {
  const Subtask& subtask = subtask_of(arguments);
  if (!arguments.has("FILE")) return validate_file("-", subtask, arguments.language);
  ExitCode worst = kDone;
  for (const std::string& file : arguments.all("FILE")) {
    std::error_code error;
    worst = std::max(worst, platform::fs::is_directory(platform::to_path(file), error)
                                ? validate_folder(file, subtask, arguments)
                                : validate_file(file, subtask, arguments.language));
  }
  return worst;
}

}  // namespace

Command validate_command() {
  return {"validate",
          {"Check that inputs keep every promise of the problem.",
           "检查输入文件是否满足题目的全部约定。"},
          {{"FILE",
            "",
            {"a game, or '-'; for a folder, it also says which faults the data cannot show",
             "输入文件或 '-'；给出文件夹时，还会说明哪些错误测不出来"},
            Option::Count::Many},
           kSubtask,
           {"--task",
            "NAME",
            {"the task, in a Lemon contest of several", "Lemon 的比赛有多道题时，指定题目"}}},
          {"cirno validate game.in", "cirno validate --subtask 1 card01.in card02.in",
           "cirno validate data"},
          validate_files};
}

}  // namespace cirno::cli
