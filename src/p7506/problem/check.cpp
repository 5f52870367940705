#include "p7506/problem/check.h"

#include <utility>

#include "base/encoding.h"
#include "p7506/diagnose/other_problem_hints.h"
#include "p7506/diagnose/output_hints.h"
#include "p7506/explain/wrong_line_text.h"
#include "p7506/problem/game_fault.h"
#include "p7506/rules/rule_names.h"

namespace cirno {

std::string read_output(ByteSource source) {
  std::string output = read_up_to(decoded(std::move(source)), kLongestOutput);
  if (output.size() <= kLongestOutput) return output;
  throw Error(
      tr("the output is past Cirno's limit of {} MiB; a valid game's log is under 15 MiB, so the "
         "program may print without end",
         "输出超过了 Cirno 的上限 {} MiB；合法数据的输出不到 15 MiB，程序可能陷入了死循环",
         kLongestOutput >> 20));
}

Checked check_output(const Game& game, std::string_view output, Depth depth) {
  std::optional<WrongLine> wrong = find_wrong_line(game, output);
  if (!wrong) return {};
  // Where the program's own part is wrong too, that is what to look at.
  auto [own, on_console] = part_from_console_ending(output);
  std::optional<WrongLine> own_fault = on_console ? find_wrong_line(game, own) : std::nullopt;
  const bool is_own = own_fault && (own_fault->ends_early || own_fault->clause != Clause::Format);
  if (is_own) {
    output = own;
    wrong = std::move(own_fault);
  }
  Fault fault;
  constexpr std::size_t kShortOutput = 64 << 10;
  const bool gets_hint =
      depth == Depth::Thorough || output.size() <= kShortOutput || wrong->ends_early;
  if (gets_hint) {
    std::optional<Hint> hint = hint_from_output(game, output, *wrong);
    if (!hint) hint = hint_on_foreign_output(game, output);
    if (hint) fault.hints.push_back(std::move(*hint));
  }
  if (is_own) fault.hints.push_back(std::move(*on_console));
  if (depth == Depth::Thorough && !wrong->ends_early) fault.diagnosis = diagnose(game, output);
  fault.failure.trial = {.verdict = Verdict::WA, .wrong_line = wrong->number};
  fault.account = {.difference = brief_difference(*wrong),
                   .rule = id(wrong->clause),
                   .why = why_wrong(*wrong, game, !fault.hints.empty())};
  return {std::move(fault), depth == Depth::Thorough || wrong->ends_early};
}

}  // namespace cirno
