#include "p7506/explain/explain.h"

#include "cli/common.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

ExitCode explain(const Arguments& arguments) {
  const Focus focus{.round = arguments.number("--round", 1, kRoundLimit),
                    .line = arguments.number("--line", 1, kCardLimit + 2 * kRoundLimit)};
  const LoadedGame loaded = load_game(arguments.text("FILE").value_or("-"), arguments.language);
  loaded.require_playable(
      write_explanation(loaded.game, focus, arguments.language, platform::print));
  return kDone;
}

}  // namespace

Command explain_command() {
  return {"explain",
          {"Show why each card is played.", "逐步解释每张牌为什么这样出。"},
          {kGameFile,
           {"--round", "R", {"only round R", "只看第 R 局"}},
           {"--line", "L", {"only line L of the log", "只看输出的第 L 行"}}},
          {"cirno explain game.in --line 5", "cirno explain game.in --round 2",
           "cirno explain game.in"},
          explain};
}

}  // namespace cirno::cli
