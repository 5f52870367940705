#include "p7506/problem/check.h"
#include "cli/common.h"
#include "platform/files.h"
#include "report/json_report.h"
#include "report/text_report.h"

namespace cirno::cli {
namespace {

ExitCode check(const Arguments& arguments) {
  const std::string input = *arguments.text("INPUT");
  const std::string output = *arguments.text("OUTPUT");
  if (input == "-" && output == "-")
    throw Error(tr("only one of INPUT and OUTPUT can be standard input",
                   "INPUT 和 OUTPUT 只能有一个来自标准输入"));
  const LoadedGame loaded = load_game(input, arguments.language);
  loaded.require_playable(outcome_of(loaded.game.deal));
  const std::optional<Fault> fault =
      check_output(loaded.game, read_output(platform::open_input(output))).fault;
  arguments.has(kJson.name)
      ? platform::print_data(json_of_check(fault))
      : platform::print(text_of_check(fault, style_for(platform::kOutput, arguments)));
  return fault ? kFoundWrong : kDone;
}

}  // namespace

Command check_command() {
  return {
      "check",
      {"Find the first wrong line of a saved output, and say why.",
       "找出一份输出中第一处错误，并说明原因。"},
      {{"INPUT", "", {"the game", "输入文件"}, Option::Count::Required},
       {"OUTPUT",
        "",
        {"what your program printed; '-' is standard input", "你的程序的输出；'-' 表示标准输入"},
        Option::Count::Required},
       kJson},
      {"cirno check game.in my.out", "./my < game.in | cirno check game.in -"},
      check};
}

}  // namespace cirno::cli
