// What the tolerant reader and the validator say, and where they point.
#include <gmock/gmock.h>

#include "p7506/formats/read_game.h"
#include "p7506/formats/scanner.h"
#include "p7506/formats/valid_game.h"
#include "p7506/formats/validate.h"
#include "p7506/rules/card_names.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct TestCase {
  std::string input;
  std::string start_of_message;
};

std::string edited(std::string_view from, std::string_view to) { return replaced(kGame, from, to); }

void expect_chinese_too(const Message& message) {
  EXPECT_TRUE(std::any_of(message.zh.begin(), message.zh.end(), [](char c) { return c & 0x80; }))
      << message.zh;
  EXPECT_NE(message.zh, message.en);
}

std::string error_of(const ByteSource& source) {
  try {
    read_game(source, "f");
    return "no error";
  } catch (const InputError& error) {
    expect_chinese_too(error.message());
    return error.what();
  }
}

void expect_errors(const std::vector<TestCase>& cases) {
  for (const auto& [input, start] : cases)
    EXPECT_THAT(error_of(source_of(input)), StartsWith(start));
}

ByteSource endless(std::string head, char filler) {
  return [head = std::move(head), filler](std::span<char> buffer) mutable {
    std::fill(buffer.begin(), buffer.end(), filler);
    head.erase(0, head.copy(buffer.data(), buffer.size()));
    return buffer.size();
  };
}

TEST(Reader, NamesTheFaultInAHeader) {
  expect_errors({
      {"", "f:1:1: the input is empty"},
      {"\uFEFF \r\n", "f:1:1: the input is empty"},
      {"2 2", "f:1:4: the input ends before k"},
      {edited("2 2 11", "2 2"), "f:2:1: k (cards in the deck) must be a whole number, not 'Ann'"},
      {edited("2 2 11", "2 -2 11"), "f:1:3: m (rounds) must be a whole number, not '-2'"},
      {edited("2 2 11", "2,2,11"), "f:1:1: n (players) must be a whole number, not '2,2,11'"},
      {edited("2 2 11", "0 2 11"), "f:1:1: n (players) is 0"},
      {edited("2 2 11", "2 2 11 4"), "f:1:8: '4' follows 'n m k'"},
      {"18446744073709551617 1 1", "f:1:1: n (players) is 18446744073709551617, past"},
      {kLog, "f:1:1: this is a log, not a game"},
      {"#include <cstdio>\n1 2",
       "f:1:1: this is a program, not a game; to test it, use 'cirno stress'"},
      {edited("2 2 11", "x 2 11"), "f:1:1: n (players) must be a whole number, not 'x'"},
  });
}

TEST(Reader, NamesTheLineAtFaultAndNotWhereTheShiftShows) {
  expect_errors({
      {edited(" TURN", ""), "f:2:11: 'Ann' has 2 cards"},
      {edited("E99 A99 A99", "E99"), "f:3:8: 'Bob' has 1 card;"},
      {edited("Bob E99 A99 A99", "Bob"), "f:3:4: 'Bob' has 0 cards"},
      {edited("TURN", "TURN A1"), "f:2:17: 'A1' follows the hand of 'Ann'"},
      {edited("E99", "E99 A1"), "f:3:16: 'A99' follows the hand of 'Bob'"},
      {edited("2 2 11", "3 2 11"), "f:4:1: player 3 of 3 is missing"},
      {edited("Ann ", ""), "f:2:1: player 1 of 2 is missing"},
      {"2 1 4\nAnn A1 A1 A1\nA1 A1 A1 A1\n", "f:3:1: player 2 of 2 is missing"},
      {"2 1 8\nAnn A1 A1 A1\nA1 A1 A1 A1\nA1 A1 A1 A1\n", "f:3:1: player 2 of 2 is missing"},
      {"2 1 4\nAnn A1 A1 A1\n", "f:2:13: player 2 of 2 is missing"},
  });
}

TEST(Reader, SaysWhatAnUnknownCardCouldBe) {
  expect_errors({
      {edited("B9", "A3"), "f:2:9: 'A3' is not a card; the A cards are A1 A2 A5 A9 A19 A49 A99"},
      {edited("A19", "e1"), "f:4:17: 'e1' is not a card; the E cards are E0 E49 E99"},
      {edited("TURN", "TRUN"), "f:2:12: 'TRUN' is not a card; the cards are A1 A2"},
      {edited("A1 A2", "A1,A2"), "f:4:33: 'A1,A2' is not a card; cards are separated by spaces"},
      {edited("B9", "\x1B[2J\xFF"), "f:2:9: '\\x1B[2J\\xFF' is not a card"},
  });
  EXPECT_THAT(error_of(source_of(edited("2 2 11", "1 2 11"))), HasSubstr("raise n from 1"));
  EXPECT_THAT(error_of(source_of(edited("Ann", "Hakurei Reimu"))),
              HasSubstr("the name as one word"));
}

TEST(Reader, TakesNoOtherWordForACardInALongDeck) {
  const std::string cards = repeated(" A1", 40);
  std::vector<std::string> words = {"A1,", "A1A2", "A199", "PAS", "PASSE", "DOUBLED", "DOUBLF"};
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    for (int number = 0; number < 100; ++number) words.push_back(letter + std::to_string(number));
  }
  for (const std::string& word : words) {
    if (parse_card(word)) continue;
    ASSERT_THAT(error_of(source_of(formatted("1 1 81\nAnn A1 A1 A1\n{0} {1}{0}", cards, word))),
                StartsWith("f:3:122: '" + word + "' is not a card"));
  }
}

TEST(Reader, CountsCharactersAndEveryKindOfLineEnd) {
  const std::string bad_deck = edited("A19", "A3");
  expect_errors({
      {replaced(bad_deck, "\n", "\r\n"), "f:4:17: "},
      {replaced(bad_deck, "\n", "\r"), "f:4:17: "},
      {replaced(bad_deck, "\n", "\n\n"), "f:7:17: "},
      {utf16("\uFEFF" + bad_deck), "f:4:17: "},
      {edited("Ann A49", "琪露诺 A3"), "f:2:5: "},
      {edited("Ann A49", "\xE7\xF7\xC2\xB6\xC5\xB5 A3"), "f:2:5: "},
      {"1 1 1\nAnn A1 A1 A1\n" + repeated("A19 ", 40'000) + "A3 A1", "f:3:160001: "},
  });
}

TEST(Reader, TakesNamesThatLookLikeCardsOrHoldTheBytesOfBlanks) {
  for (const char* name : {"PASS", "A1", "Double", "7", "à", "Å", "\xB0\xA1\xA1\xF1\xC2\xA0"}) {
    EXPECT_EQ(parse(edited("Bob", name)).names[1], name);
  }
}

TEST(Reader, WarnsOfWhatFollowsACopiedGame) {
  for (const char* rest : {"输出 #1\nRound 1:\n", "```\n```\nRound 1:\n"}) {
    const LoadedGame loaded = read_game(source_of(std::string(kGame) + rest), "f");
    EXPECT_EQ(loaded.game, parse(kGame));
    EXPECT_THAT(loaded.warning.value().en, HasSubstr("the rest is left out"));
  }
}

TEST(Reader, ABrokenPromiseIsPlacedInTheUsersOwnText) {
  const auto error = [](const std::string& text) -> std::string {
    try {
      read_valid_game(source_of(text), "f");
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  EXPECT_THAT(error("输入 #1\n\n" + edited("Bob", "\n\n  B0b")),
              StartsWith("f:7:3: player 2 is named"));
  EXPECT_THAT(error("1 1 3\n\nAnn A99 A99 A99\nA99\nA99\n  A99"),
              StartsWith("f:6:6: the deck runs out"));
  EXPECT_EQ(error("```\n" + edited("\n", "\r\n") + "```"), "");
}

TEST(Reader, TakesAnyLayoutThatAddsUp) {
  EXPECT_EQ(parse(edited("\n", " ")), parse(kGame));
  EXPECT_EQ(parse(edited(" ", "\n")), parse(kGame));
  expect_errors({{replaced(edited("\n", " "), "A19", "A3"), "f:1:56: 'A3' is not a card"}});
}

TEST(Reader, GivesUpOnAnInputWithoutEnd) {
  EXPECT_THAT(error_of(endless("", '\0')), StartsWith("f:1:1: n (players) must be"));
  EXPECT_THAT(error_of(endless("", '0')), HasSubstr("limit"));
  EXPECT_THAT(error_of(endless("1 1 1 ", 'x')), StartsWith("f:1:7: "));
  EXPECT_THAT(error_of(endless("1", '\n')),
              StartsWith(formatted("f:1:2: more than {} blanks", kLongestGap)));
}

std::string finding(std::string_view input, int subtask = 4) {
  const std::optional<InputFault> problem = validate(source_of(input), kSubtasks.at(subtask - 1));
  if (!problem) return "valid";
  expect_chinese_too(problem->what);
  return located("f", *problem).en;
}

void expect_findings(const std::vector<TestCase>& cases) {
  for (const auto& [input, start] : cases) EXPECT_THAT(finding(input), StartsWith(start));
}

// In each round one player plays A99 and the next loses, which takes four cards.
std::string game_of_size(int players, int rounds, int cards) {
  return formatted("{} {} {}\n", players, rounds, cards) + repeated("Ann A99 A99 A99\n", players) +
         repeated("A99 ", cards);
}

TEST(Validator, AllowsTrailingBlanksOnly) {
  expect_findings({
      {kGame, "valid"},
      {edited("\n", " \t\n"), "valid"},
      {edited("A5\n", "A5"), "valid"},
      {edited("A5\n", "A5  \n\n \n"), "valid"},
      {"", "f:1:1: the file is empty"},
      {edited("\n", "\r\n"), "f:1:7: the line ends with CR"},
      {edited("A5\n", "A5\n\r\n"), "f:5:1: the line ends with CR"},
      {edited("2 2 11", "\uFEFF2 2 11"), "f:1:1: the file starts with a byte order mark"},
      {utf16(kGame), "f:1:1: the file is UTF-16"},
      {edited("Bob", " Bob"), "f:3:1: expected the name of player 2, found an extra blank"},
      {edited("Bob", "\nBob"), "f:3:1: expected the name of player 2, found an empty line"},
      {edited(" B9", "  B9"), "f:2:9: expected card 2 of the three that 'Ann' holds"},
      {edited(" B9", "\tB9"), "f:2:8: a tab"},
      {edited("B9", "b9"), "f:2:9: 'b9' must be written B9"},
      {edited("B9", "B3"), "f:2:9: 'B3' is not a card"},
      {edited(" TURN", ""), "f:2:11: the line ends before card 3"},
      {edited("TURN", "TURN A1"), "f:2:17: 'A1' follows a hand"},
      {edited(" A19", "\nA19"), "f:4:16: k is 11, but the deck's one line ends after 4 cards"},
      {edited("A5\n", "A5 A1\n"), "f:4:42: 'A1' follows the k = 11 cards"},
      {edited("A5\n", "A5\nA1\n"), "f:5:1: 'A1' follows the deck"},
      {edited("2 2 11", "2 02 11"), "f:1:3: '02' has a leading zero"},
      {edited("2 2 11", "+2 2 11"), "f:1:1: n is '+2'"},
  });
}

TEST(Validator, KnowsEachBoundExactly) {
  expect_findings({
      {game_of_size(30, 100, 300'000), "valid"},
      {game_of_size(31, 1, 4), "f:1:1: n is '31'; the problem promises 1 <= n <= 30"},
      {game_of_size(1, 101, 404), "f:1:3: m is '101'; the problem promises 1 <= m <= 100"},
      {game_of_size(1, 1, 300'001), "f:1:5: k is '300001'; the problem promises 1 <= k <= 300000"},
      {game_of_size(1, 0, 4), "f:1:3: m is '0'"},
      {edited("Ann", std::string(20, 'z')), "valid"},
      {edited("Ann", std::string(21, 'z')), "f:2:1: player 1 is named"},
      {edited("Bob", "Bob2"), "f:3:1: player 2 is named 'Bob2'"},
      {edited("Bob", "Ann"), "valid"},
      {game_of_size(1, 2, 8), "valid"},
      {game_of_size(1, 2, 7), "f:3:28: the deck runs out in round 2, move 2"},
      {game_of_size(1, 2, 4), "f:3:16: the deck runs out in round 2, move 1"},
  });
}

TEST(Validator, PointsAtTheCardThatTakesPToMinus10000) {
  const auto falling_to = [](int depth) {
    return formatted("1 1 {}\nAnn B1 PASS PASS\n{}E99 A1 A1 A1 A1 A1 A1\n", depth + 6,
                     repeated("B1 ", depth - 1));
  };
  EXPECT_EQ(finding(falling_to(9'999)), "valid");
  EXPECT_THAT(finding(falling_to(10'000)),
              StartsWith("f:3:29995: this B1 takes p to -10000 in round 1, at line 10001"));
}

TEST(Validator, HoldsEachSubtaskToItsOwnPromise) {
  const auto subtasks_of = [](const std::string& input) {
    std::string kept;
    for (int subtask = 1; subtask <= 4; ++subtask) {
      if (finding(input, subtask) == "valid") kept += std::to_string(subtask);
    }
    return kept;
  };
  // The card is never drawn, and counts all the same.
  const auto with_last_card = [](const char* card) {
    return replaced(game_of_size(3, 1, 4), "3 1 4", "3 1 5") + card;
  };
  EXPECT_EQ(subtasks_of(with_last_card("D2")), "1234");
  EXPECT_EQ(subtasks_of(game_of_size(4, 1, 4)), "234");
  EXPECT_EQ(subtasks_of(with_last_card("PASS")), "34");
  EXPECT_EQ(subtasks_of(with_last_card("TURN")), "34");
  EXPECT_EQ(subtasks_of(with_last_card("DOUBLE")), "24");
  EXPECT_EQ(finding(kGame, 2), "f:2:12: TURN; subtask 2 promises no PASS, TURN");
}

TEST(Validator, GivesUpOnAnInputWithoutEnd) {
  const std::optional<InputFault> problem = validate(endless(kGame, ' '));
  EXPECT_EQ(problem.value_or(InputFault{}).what.en, "the file is past the limit of 16 MiB");
}

}  // namespace
}  // namespace cirno::test
