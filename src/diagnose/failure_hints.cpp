#include "stress/hints.h"

#include <algorithm>

#include "core/promises.h"
#include "lab/compare.h"
#include "lab/names.h"

namespace cirno::stress {
namespace {

std::size_t longest_name(const Game& game) {
  std::size_t longest = 0;
  for (const std::string& name : game.names) longest = std::max(longest, name.size());
  return longest;
}

bool calls_freopen(std::string_view source) {
  Lines lines(source);
  while (const auto line = lines.next()) {
    if (line->find("freopen") < line->find("//")) return true;
  }
  return false;
}

Message size_hint(std::string_view size, const Game& game, Verdict verdict) {
  const Deal& deal = game.deal;
  const Message found = size == "players"  ? tr("n = {} players", "n = {}", deal.players())
                        : size == "rounds" ? tr("m = {} rounds", "m = {}", deal.rounds)
                        : size == "deck"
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

std::optional<Advice> verdict_hint(Verdict verdict) {
  switch (verdict) {
    case Verdict::TLE:
      return Advice{"never-ends",
                    tr("The game is short, so look for a loop that never ends, a sleep, or a wait "
                       "for more input.",
                       "这组数据很小，请检查死循环、sleep，或者是否在等待更多输入。")};
    case Verdict::MLE:
      return Advice{
          "memory",
          tr("Look for recursion or a container that grows without end, or for a huge array.",
             "请检查无限递归、不断增长的容器，或者过大的数组。")};
    case Verdict::OLE:
      return Advice{
          "prints-without-end",
          tr("Look for a loop that prints without end, such as a round in which nobody ever loses.",
             "请检查不停输出的死循环，比如一局里始终没有人输。")};
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<std::string_view> size_that_matters(const Game& game) {
  // Past what any situation of the rules takes.
  const Deal& deal = game.deal;
  if (deal.deck.size() > 40 + 8 * deal.rounds + 3 * deal.players()) return "deck";
  if (deal.players() > 3) return "players";
  if (deal.rounds > 3) return "rounds";
  if (longest_name(game) > std::string_view("DOUBLE").size()) return "name";
  return std::nullopt;
}

std::vector<Advice> hints_for(const Failure& failure, std::string_view source) {
  const auto& [game, trial] = failure;
  // A program that lost its input prints nothing, however it ends.
  const std::optional<std::string_view> size = size_that_matters(game);
  const bool trivial = game.deal.deck.size() <= 4;
  if (trivial && trial.output.empty() && (trial.wrote_files || calls_freopen(source))) {
    return {
        {"freopen", tr("The program seems to use files (freopen). This problem uses standard input "
                       "and output: remove the call, or put it inside #ifndef ONLINE_JUDGE.",
                       "程序似乎在读写文件（freopen）。本题使用标准输入输出：请删掉它，或者放进 "
                       "#ifndef ONLINE_JUDGE 里。")}};
  }
  if (size) return {{"size", size_hint(*size, game, trial.verdict)}};
  if (std::optional<Advice> hint = verdict_hint(trial.verdict)) return {std::move(*hint)};
  if (game.names != letter_names(game.deal.players())) {
    return {
        {"names", tr("The names matter: with A, B, C the same game passes. Players may share a "
                     "name, and a name may look like a card.",
                     "问题与名字有关：换成 A、B、C 就能通过。玩家可能重名，名字也可能和牌一样。")}};
  }
  const std::optional<WrongLine> wrong =
      trial.verdict == Verdict::WA ? find_wrong_line(game, trial.output) : std::nullopt;
  if (std::optional<Advice> hint =
          wrong ? advice_from_output(game, trial.output, *wrong) : std::nullopt)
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

}  // namespace cirno::stress
