#include "cli/game_files.h"

#include "base/encoding.h"
#include "base/printable.h"
#include "judge/compare.h"
#include "p7506/diagnose/game_tester.h"
#include "p7506/formats/log.h"
#include "p7506/formats/valid_game.h"
#include "p7506/problem/check.h"
#include "platform/files.h"
#include "platform/system.h"

namespace cirno::cli {
namespace {

// Programs are compared with Cirno's own log, so an answer that differs must not pass unseen.
void check_answer(const std::string& input, const std::string& answer, const Game& game) {
  const auto line =
      first_difference(log_text(game), without_bom(read_output(platform::open_input(answer))));
  if (!line) return;
  throw InputError(answer, {{*line},
                            tr("this is not the right output; see: {} check {} {}",
                               "这份答案不正确；详见：{} check {} {}", platform::own_command(),
                               printable(platform::shell_word(input)),
                               printable(platform::shell_word(answer)))});
}

}  // namespace

CaseLoader game_loader(Origin origin, const WarningSink& warn) {
  return [=](const std::string& input, const std::vector<std::string>& answers) {
    LoadedGame loaded = read_valid_game(platform::open_input(input), platform::input_name(input));
    if (loaded.warning) warn(*loaded.warning);
    for (const std::string& answer : answers) check_answer(input, answer, loaded.game);
    return case_source_of(std::move(loaded.game), origin);
  };
}

}  // namespace cirno::cli
