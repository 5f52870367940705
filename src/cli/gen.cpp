#include <sstream>

#include "base/strings.h"
#include "cli/common.h"
#include "p7506/generate/generate.h"
#include "p7506/rules/card_names.h"
#include "platform/files.h"

namespace cirno::cli {
namespace {

CardSet parse_cards(std::string list) {
  for (const std::string_view comma : {"，", "、", " "}) list = replaced(list, comma, ",");
  CardSet cards;
  std::istringstream words(list);
  for (std::string word; std::getline(words, word, ',');) {
    if (word.empty()) continue;
    const std::optional<Card> card = parse_card(word);
    if (!card) throw Error(tr("--cards: {}", "--cards：{}", unknown_card(word)));
    cards.add(*card);
  }
  if (cards.empty())
    throw Error(tr("--cards names no card; try --cards A1,B9,PASS",
                   "--cards 中没有任何牌；例如 --cards A1,B9,PASS"));
  return cards;
}

ExitCode gen(const Arguments& arguments) {
  GenRequest request{.seed = seed_of(arguments),
                     .players = arguments.number("-n", 1, kMostPlayers),
                     .rounds = arguments.number("-m", 1, kMostRounds),
                     .cards = arguments.number("-k", 1, kMostCards)};
  request.profile = static_cast<Profile>(
      arguments.choice("--profile", {kProfileNames.begin(), kProfileNames.end()}).value_or(0));
  if (const auto list = arguments.text("--cards")) request.allowed = parse_cards(*list);
  const Game game = generate(request);
  if (!arguments.has(kSeed.name))
    platform::print_notice(tr("seed: {}\n", "随机种子：{}\n", request.seed).in(arguments.language));
  if (const std::optional<Message> missed = missed_aim(request.profile, game)) {
    platform::print_notice(
        tr("cirno: warning: {}\n", "cirno: 警告：{}\n", *missed).in(arguments.language));
  }
  platform::write_output(arguments.text("-o").value_or("-"), input_text(game));
  return kDone;
}

}  // namespace

Command gen_command() {
  return {"gen",
          {"Make a valid input.", "生成一份合法的输入。"},
          {kSeed,
           {"--profile",
            "P",
            {"random (the default), small, subtask1 to subtask4, ties, double, negative or max",
             "random（默认）、small、subtask1 到 subtask4、ties、double、negative 或 max"}},
           {"-n", "N", {"exactly N players", "恰好 N 位玩家"}},
           {"-m", "M", {"exactly M rounds", "恰好 M 局"}},
           {"-k", "K", {"exactly K cards in the deck", "牌堆恰好 K 张"}},
           {"--cards",
            "LIST",
            {"deal only these cards, separated by commas", "只使用这些牌，用逗号分隔"}},
           kOutputFile},
          {"cirno gen --profile small -o game.in", "cirno gen --seed 7 -n 3 -m 2 -k 40",
           "cirno gen --cards A99,B9,D2,TURN"},
          gen};
}

}  // namespace cirno::cli
