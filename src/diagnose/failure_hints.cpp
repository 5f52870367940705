#include "diagnose/failure_hints.h"

#include <algorithm>

#include "core/promises.h"
#include "diagnose/output_hints.h"
#include "generate/names.h"
#include "judge/compare.h"

namespace cirno {
namespace {

bool calls_freopen(std::string_view source) {
  LineReader lines(source);
  while (const auto line = lines.next()) {
    if (line->find("freopen") < line->find("//")) return true;
  }
  return false;
}

Message size_hint(SizeKind size, const Game& game, Verdict verdict) {
  const Deal& deal = game.deal;
  const Message found = size == SizeKind::Players  ? tr("n = {} players", "n = {}", deal.players())
                        : size == SizeKind::Rounds ? tr("m = {} rounds", "m = {}", deal.rounds)
                        : size == SizeKind::Deck
                            ? tr("k = {} cards in the deck", "k = {}", deal.deck.size())
                            : tr("a name of {} letters", "长度为 {} 的名字", longest_name(game));
  Message text = tr("Size matters: the smallest failing game found has {}.",
                    "问题与规模有关：找到的最小出错数据也有 {}。", found);
  if (verdict == Verdict::TLE) {
    return text +=
           tr("Look for a step that gets slower with size, such as erasing the front of a vector.",
              "请检查有没有随规模变慢的操作，比如删除 vector 的第一个元素。");
  }
  return text +=
         tr("An array may be too small: n goes up to {}, m to {}, k to {}, and a name to {} "
            "letters and its ending zero.",
            "可能是数组开小了：n 最大 {}，m 最大 {}，k 最大 {}，名字最长 {} 个字母，另外还有结尾的 "
            "\\0。",
            kMostPlayers, kMostRounds, kMostCards, kLongestName);
}

std::optional<Hint> verdict_hint(Verdict verdict) {
  switch (verdict) {
    case Verdict::TLE:
      return Hint{"never-ends",
                  tr("The game is short, so look for a loop that never ends, a sleep, or a wait "
                     "for more input.",
                     "这组数据很小，请检查死循环、sleep，或者是否在等待更多输入。")};
    case Verdict::MLE:
      return Hint{
          "memory",
          tr("Look for recursion or a container that grows without end, or for a huge array.",
             "请检查无限递归、不断增长的容器，或者过大的数组。")};
    case Verdict::OLE:
      return Hint{
          "prints-without-end",
          tr("Look for a loop that prints without end, such as a round in which nobody ever loses.",
             "请检查不停输出的死循环，比如一局里始终没有人输。")};
    default: return std::nullopt;
  }
}

}  // namespace

std::vector<Hint> hints_for(const Failure& failure, const std::optional<WrongLine>& wrong,
                            std::optional<SizeKind> size, std::string_view source) {
  const auto& [game, trial] = failure;
  // A program that lost its input prints nothing, however it ends.
  const bool trivial = game.deal.deck.size() <= 4;
  if (trivial && trial.run.output.empty() && (trial.run.wrote_files || calls_freopen(source))) {
    return {
        {"freopen", tr("The program seems to use files (freopen). This problem uses standard input "
                       "and output: remove the call, or put it inside #ifndef ONLINE_JUDGE.",
                       "程序似乎在读写文件（freopen）。本题使用标准输入输出：请删掉它，或者放进 "
                       "#ifndef ONLINE_JUDGE 里。")}};
  }
  if (size) return {{"size", size_hint(*size, game, trial.verdict)}};
  if (std::optional<Hint> hint = verdict_hint(trial.verdict)) return {std::move(*hint)};
  if (game.names != letter_names(game.deal.players())) {
    return {
        {"names", tr("The names matter: with A, B, C the same game passes. Players may share a "
                     "name, and a name may look like a card.",
                     "问题与名字有关：换成 A、B、C 就能通过。玩家可能重名，名字也可能和牌一样。")}};
  }
  if (trial.verdict != Verdict::WA) return {};
  if (std::optional<Hint> hint =
          wrong ? hint_from_output(game, trial.run.output, *wrong) : std::nullopt)
    return {std::move(*hint)};
  // Such a search leaves its choice unset, so what the program then prints cannot be predicted.
  if (wrong && wrong->clause == Clause::Highest && wrong->move->p <= 0) {
    return {{"no-positive-result",
             tr("No card here makes p positive. If the search for the largest result starts from 0 "
                "or -1, it finds no card: start it from -1e9.",
                "这一步没有哪张牌能让 p 为正。如果求最大值时初值是 0 或 "
                "-1，就会选不出牌：请把初值设为 -1e9。")}};
  }
  return {};
}

}  // namespace cirno
