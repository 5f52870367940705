#include "p7506/formats/validate.h"

#include <algorithm>

#include "base/printable.h"
#include "cli/common.h"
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

ExitCode validate_files(const Arguments& arguments) {
  const Subtask& subtask = subtask_of(arguments);
  if (!arguments.has("FILE")) return validate_file("-", subtask, arguments.language);
  ExitCode worst = kDone;
  for (const std::string& file : arguments.all("FILE")) {
    worst = std::max(worst, validate_file(file, subtask, arguments.language));
  }
  return worst;
}

}  // namespace

Command validate_command() {
  return {"validate",
          {"Check that inputs keep every promise of the problem.",
           "检查输入文件是否满足题目的全部约定。"},
          {{"FILE", "", kGameFile.help, Option::Count::Many}, kSubtask},
          {"cirno validate game.in", "cirno validate --subtask 1 card01.in card02.in"},
          validate_files};
}

}  // namespace cirno::cli
