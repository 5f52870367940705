#include "p7506/problem/check.h"

#include <utility>

#include "base/encoding.h"
#include "judge/compare.h"
#include "p7506/diagnose/console_text.h"
#include "p7506/diagnose/other_problem_hints.h"
#include "p7506/diagnose/output_hints.h"
#include "p7506/explain/wrong_line_text.h"
#include "p7506/formats/game_file.h"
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

namespace {

Hint start_is_missing(bool rest_is_right) {
  Message text = rest_is_right
                     ? tr("All that is here is right, but the start of the log is missing.",
                          "这里的内容都正确，但缺少开头的部分。")
                     : tr("The start of the log is missing, and was not checked.",
                          "输出缺少开头的部分，那一部分没有检查。");
  return {
      "start-missing",
      text +=
      tr("A console keeps only its last lines, so send the output to a file: my < game.in > my.out",
         "控制台只保留最后若干行，请把输出写到文件里：my < game.in > my.out")};
}

// It names no clause, since none is at fault.
Checked blamed_on(Hint hint, const WrongLine& wrong) {
  return {Fault{.failure = {{}, {.verdict = Verdict::WA, .wrong_line = wrong.number}},
                .account = {.difference = brief_difference(wrong)},
                .hints = {std::move(hint)}}};
}

}  // namespace

Checked check_output(const Game& game, std::string_view output, Depth depth) {
  std::optional<WrongLine> wrong = find_wrong_line(game, output);
  if (!wrong) return {};
  // Where her program's own text is wrong too, that is what to look at.
  std::vector<Hint> on_copy;
  const std::optional<std::string> own = without_console_text(game, output);
  const bool is_only_the_game =
      own && own->empty() && without_layout(output) == without_layout(input_text(game));
  if (auto own_fault = own && !is_only_the_game ? find_wrong_line(game, *own) : std::nullopt) {
    output = *own;
    wrong = std::move(own_fault);
    on_copy.push_back(
        {"console-text", tr("The console window's own text was left out, and lines are counted "
                            "without it. A return value other than 0 there means a crash.",
                            "已经去掉了控制台窗口自己的内容，行号也不计这些。如果其中的返回值不是 "
                            "0，说明程序崩溃了。")});
  }
  const std::optional<std::string> restored =
      wrong->number == 1 ? with_start_restored(game, output) : std::nullopt;
  if (restored) {
    std::optional<WrongLine> later = find_wrong_line(game, *restored);
    if (!later) return blamed_on(start_is_missing(true), *wrong);
    output = *restored;
    wrong = std::move(later);
    on_copy.push_back(start_is_missing(false));
  }
  // Before her first move she has drawn nothing, so no rule explains a card that she was not dealt.
  if (wrong->clause == Clause::Draw && !wrong->her_last_card) {
    return blamed_on(
        {"other-input", tr("This player was not dealt that card, and has drawn none yet. Is this "
                           "the output of another input? If not, check how the hands are read.",
                           "这位玩家的初始手牌里没有这张牌，也还没有摸过牌。这是不是另一组数据的输"
                           "出？如果不是，请检查读入手牌的部分。")},
        *wrong);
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
  const bool is_explained = !fault.hints.empty();
  fault.hints.insert(fault.hints.end(), on_copy.begin(), on_copy.end());
  if (depth == Depth::Thorough && !wrong->ends_early) fault.diagnosis = diagnose(game, output);
  fault.failure.trial = {.verdict = Verdict::WA, .wrong_line = wrong->number};
  fault.account = {.difference = brief_difference(*wrong),
                   .rule = id(wrong->clause),
                   .why = why_wrong(*wrong, game, is_explained)};
  return {std::move(fault), depth == Depth::Thorough || wrong->ends_early};
}

}  // namespace cirno
