#include "base/printable.h"
#include "cli/common.h"
#include "p7506/formats/jsonl.h"
#include "p7506/formats/log.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const bool jsonl = arguments.choice("--format", {"text", "jsonl"}) == 1U;
  const std::string input = arguments.text("FILE").value_or("-");
  const std::string output = arguments.text("-o").value_or("-");
  if (platform::is_same_file(input, output)) {
    throw Error(tr("'{}' is the game itself; give -o another file",
                   "'{}' 就是输入文件；请为 -o 指定另一个文件", printable(output)));
  }
  const LoadedGame loaded = load_game(input, arguments.language);
  platform::write_output(output, [&](const ByteSink& sink) {
    loaded.require_playable(jsonl ? write_jsonl(loaded.game, sink) : write_log(loaded.game, sink));
  });
  return kDone;
}

}  // namespace

Command run_command() {
  return {"run",
          {"Play a game and print its log (the default command).",
           "模拟一场游戏，输出标准答案（默认命令）。"},
          {kGameFile,
           kOutputFile,
           {"--format",
            "text|jsonl",
            {"the log, or one JSON object for each of its lines",
             "输出题目要求的文本，或每行一个 JSON 对象"}}},
          {"cirno run game.in", "cirno < game.in > game.out",
           "cirno run game.in --format jsonl -o events.jsonl"},
          run};
}

}  // namespace cirno::cli
