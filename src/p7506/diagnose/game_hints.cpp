#include "p7506/diagnose/game_hints.h"

#include "base/strings.h"
#include "p7506/diagnose/experiments.h"
#include "p7506/diagnose/output_hints.h"
#include "p7506/formats/log.h"
#include "p7506/generate/names.h"
#include "source/run_hints.h"

namespace cirno {
namespace {

Message why_slow(SizeKind size, const HintInquiry& inquiry) {
  if (const auto much = much_on_standard_error(inquiry.failure.trial.run)) return *much;
  const Growth growth =
      size == SizeKind::Deck
          ? growth_of_time(inquiry.failure.game, inquiry.program, inquiry.subtask, inquiry.random)
          : Growth::Unknown;
  Message text;
  if (growth == Growth::Faster) {
    text =
        tr("Its time grows much faster than the deck. Look for a step that goes through the whole "
           "deck, such as {}.",
           "用时的增长远快于牌堆的增长。请检查有没有每次都要遍历整个牌堆的操作，比如{}。",
           inquiry.facts.kind == ProgramKind::Python
               ? Phrase{"pop(0) on a list", "对 list 使用 pop(0)"}
               : Phrase{"erasing the front of a vector", "删除 vector 的第一个元素"});
  }
  if (growth == Growth::InStep)
    text = tr("Its time grows only in step with the deck, but each move is slow.",
              "用时与牌堆的大小成正比，只是每一步都比较慢。");
  return text += how_to_allow_more_time(inquiry.facts);
}

Message size_found(SizeKind size, const Game& game) {
  switch (size) {
    case SizeKind::Players: return tr("n = {} players", "n = {} 位玩家", game.deal.players());
    case SizeKind::Rounds: return tr("m = {} rounds", "m = {} 局", game.deal.rounds);
    case SizeKind::Deck:
      return tr("k = {} cards in the deck", "k = {} 张牌", game.deal.deck.size());
    default: return tr("a name of {} letters", "长度为 {} 的名字", longest_name(game));
  }
}

Message what_the_problem_allows(SizeKind size, ProgramKind kind) {
  switch (size) {
    case SizeKind::Players: return tr("n goes up to {}", "n 最大是 {}", kMostPlayers);
    case SizeKind::Rounds: return tr("m goes up to {}", "m 最大是 {}", kMostRounds);
    case SizeKind::Deck: return tr("k goes up to {}", "k 最大是 {}", kMostCards);
    default:
      if (kind == ProgramKind::Python)
        return tr("a name has up to {} letters", "名字最长 {} 个字母", kLongestName);
      return tr("a name has up to {} letters, and its ending zero",
                "名字最长 {} 个字母，另外还有结尾的 \\0", kLongestName);
  }
}

std::optional<Message> what_it_floods_with(const RunResult& run) {
  constexpr std::size_t kLookedAt = 4 << 10;
  const std::string_view end =
      std::string_view(run.output)
          .substr(run.output.size() - std::min(run.output.size(), kLookedAt));
  if (contains(end, "Round "))
    return tr("It goes on to new rounds after the last one. Check the loop over the rounds.",
              "最后一局结束之后，程序还在开始新的一局。请检查控制局数的循环。");
  if (!contains(end, " used ") || contains(end, loss_line(""))) return std::nullopt;
  return tr("It prints moves without end, in a round in which nobody ever loses.",
            "程序在不停地出牌，这一局始终没有人输。");
}

}  // namespace

Hint hint_on_size(SizeKind size, const HintInquiry& inquiry) {
  const auto& [game, trial] = inquiry.failure;
  Message text = tr("Size matters: the smallest failing game found has {}.",
                    "问题与规模有关：找到的最小出错数据也有 {}。", size_found(size, game));
  if (trial.verdict == Verdict::TLE) text += why_slow(size, inquiry);
  if (trial.verdict == Verdict::WA || trial.verdict == Verdict::RE)
    text +=
        tr("Check the sizes of arrays and the bounds of loops: {}.",
           "请检查数组的大小和循环的范围：{}。", what_the_problem_allows(size, inquiry.facts.kind));
  return {"size", text, {}, Hint::Bearing::StandsAlone};
}

std::optional<Hint> hint_on_small_game(const HintInquiry& inquiry) {
  const auto& [game, trial] = inquiry.failure;
  if (game.names != plain_names(game.deal.players()) &&
      passes_with_plain_names(game, inquiry.program)) {
    return Hint{"names",
                tr("The names matter: with ordinary ones the same game passes. Players may share a "
                   "name, and a name may look like a card.",
                   "问题与名字有关：换成普通的名字就能通过。玩家可能重名，名字也可能和牌一样。"),
                {},
                Hint::Bearing::StandsAlone};
  }
  if (trial.verdict == Verdict::WA) {
    const WrongLine& wrong = *inquiry.wrong_line;
    if (std::optional<Hint> hint =
            hint_from_output(game, trial.run.output, wrong, inquiry.facts.kind))
      return hint;
    // Such a search leaves its choice unset, so what the program then prints cannot be predicted.
    if (wrong.clause != Clause::Highest || wrong.move->p > 0 ||
        !misses_negative_results(inquiry.program))
      return std::nullopt;
    return Hint{
        "no-positive-result",
        tr("It picks the best of positive results, but not of negative ones. If the search for the "
           "largest result starts from 0 or -1, it finds no card: start it from -1e9.",
           "结果都为正时程序选得对，都为负时就选错了。如果求最大值时初值是 0 或 "
           "-1，就会选不出牌：请把初值设为 -1e9。"),
        {},
        Hint::Bearing::Guess};
  }
  if (inquiry.cause_is_known) return std::nullopt;
  if (trial.run.ending == RunEnding::OutputLimit) {
    if (const auto what = what_it_floods_with(trial.run)) return Hint{"prints-without-end", *what};
  }
  return hint_on_small_case(trial, inquiry.facts);
}

}  // namespace cirno
