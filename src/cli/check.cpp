#include "p7506/problem/check.h"
#include "cli/common.h"
#include "cli/print_report.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

ExitCode check(const Arguments& arguments) {
  const std::string input = *arguments.text("INPUT");
  const std::string output = *arguments.text("OUTPUT");
  if (input == "-" && output == "-")
    throw Error(tr("only one of INPUT and OUTPUT can be standard input",
                   "INPUT 和 OUTPUT 只能有一个来自标准输入"));
  LoadedGame loaded = load_game(input, arguments.language);
  loaded.require_playable(outcome_of(loaded.game.deal));
  return print_report(
      check_output(std::move(loaded.game), read_output(platform::open_input(output))), arguments);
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
