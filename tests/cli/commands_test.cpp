// The command line, and the commands run, explain, validate and rules.
#include "base/printable.h"
#include "support/command_test.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Words = std::vector<std::string>;

MATCHER(HasChinese, "") {
  return std::any_of(arg.begin(), arg.end(), [](char c) { return (c & 0xF0) == 0xE0; });
}

MATCHER(FitsTheScreen, "") {
  for (const std::string& line : lines_of(arg)) {
    if (columns_of(line) <= 80) continue;
    *result_listener << "too wide: " << line;
    return false;
  }
  return !arg.empty();
}

class Cli : public CommandTest {
 protected:
  Cli() { write("game.in", kGame); }

  // As the help lists them, so that a new command is tested too.
  Words commands() const {
    Words names;
    for (const std::string& line : lines_of(cirno({"--help"}).out)) {
      if (line.starts_with("Examples")) break;
      if (line.starts_with("  ") && line[2] != ' ')
        names.push_back(line.substr(2, line.find(' ', 2) - 2));
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"run", "explain", "validate", "rules"}));
    return names;
  }
};

TEST_F(Cli, RunIsTheDefaultAndReadsStandardInputWithoutAFile) {
  for (const Words& words :
       {Words{}, {"-"}, {"run"}, {"run", "-"}, {"-o", "-"}, {"--format=text"}}) {
    EXPECT_THAT(cirno(words, kGame), Prints(kLog));
  }
  EXPECT_THAT(cirno({"game.in"}), Prints(kLog));
  EXPECT_THAT(cirno({"run", "game.in"}), Prints(kLog));
}

TEST_F(Cli, TakesAnyFileName) {
  for (const char* name : {"琪露诺 的 游戏.in", "-n.in", "rules", "a,b;$x.in", "[1,2]"}) {
    write(name, kGame);
    EXPECT_THAT(cirno({"run", "--", name}), Prints(kLog));
    EXPECT_THAT(cirno({"validate", "--", name}), Prints(std::string(name) + ": valid\n"));
  }
}

TEST_F(Cli, NamesAFileThatCannotBeRead) {
  EXPECT_THAT(cirno({"gone.in"}),
              Refuses("cirno: cannot read 'gone.in': no such file or folder\n"));
  EXPECT_THAT(cirno({"run", "."}), Refuses(StartsWith("cirno: cannot read '.': ")));
}

TEST_F(Cli, WritesOutAndNothingElse) {
  write("旧 log.out", repeated("old\n", 1000));
  EXPECT_THAT(cirno({"game.in", "-o", "旧 log.out"}), Prints(""));
  EXPECT_EQ(read("旧 log.out"), kLog);
  EXPECT_THAT(files(), ElementsAre("game.in", "旧 log.out"));
}

TEST_F(Cli, ReplacesOutOnlyOnSuccess) {
  write("old.out", "old");
  const std::string runs_out_late = replaced(long_game(50'000), " A1", "");
  for (const std::string& input : {std::string("nonsense"), runs_out_late, doubling_game(64)}) {
    for (const char* format : {"text", "jsonl"}) {
      EXPECT_THAT(cirno({"-o", "old.out", "--format", format}, input), Refuses(Not("")));
      EXPECT_THAT(cirno({"-o", "new.out", "--format", format}, input), Refuses(Not("")));
    }
  }
  EXPECT_EQ(read("old.out"), "old");
  EXPECT_THAT(files(), ElementsAre("game.in", "old.out"));
}

TEST_F(Cli, NeverWritesTheLogOverTheGame) {
  EXPECT_THAT(cirno({"game.in", "-o", "./game.in"}), Refuses(HasSubstr("is the game itself")));
  EXPECT_EQ(read("game.in"), kGame);
}

TEST_F(Cli, NamesAnOutThatCannotBeWritten) {
  EXPECT_THAT(cirno({"game.in", "-o", "gone/x"}),
              Refuses("cirno: cannot write 'gone/x': no such file or folder\n"));
  EXPECT_THAT(cirno({"game.in", "-o", "."}), Refuses(StartsWith("cirno: cannot write '.': ")));
  EXPECT_THAT(cirno({"game.in", "-o", ""}), Refuses(StartsWith("cirno: ")));
  EXPECT_THAT(files(), ElementsAre("game.in"));
}

TEST_F(Cli, BadUsageSaysWhatWouldBeRightInBothLanguages) {
  const std::vector<std::pair<Words, std::string>> cases = {
      {{"explian"},
       "'explian' is neither a command nor a file; the commands are stress, fix, check"},
      {{"game.in", "--fromat"}, "there is no option '--fromat'; see 'cirno run --help'"},
      {{"run", "game.in", "two.in"}, "'two.in' is one argument too many"},
      {{"explain", "draw", "loss"}, "'loss' is one argument too many"},
      {{"game.in", "-o"}, "-o needs a value"},
      {{"game.in", "--format", "xml"}, "--format must be one of text, jsonl, not 'xml'"},
      {{"validate", "--subtask", "5"}, "--subtask must be a whole number from 1 to 4, not '5'"},
      {{"explain", "game.in", "--round", "0"}, "--round must be a whole number from 1 to"},
      {{"explain", "game.in", "--line", "-1"}, "--line must be a whole number from 1 to"},
      {{"explain", "game.in", "--line", "2x"}, "not '2x'"},
      {{"explain", "game.in", "--round", "3"}, "there is no round 3: the game has 2 rounds"},
      {{"explain", "game.in", "--line", "10"}, "there is no line 10: the log has 9 lines"},
      {{"explain", "game.in", "--round", "1", "--line", "7"}, "line 7 is not in round 1"},
      {{"rules", "--lang", "fr"}, "--lang must be one of en, zh, not 'fr'"},
  };
  for (auto [words, message] : cases) {
    EXPECT_THAT(cirno(words), Refuses(AllOf(StartsWith("cirno: "), HasSubstr(message))));
    words.insert(words.begin(), {"--lang", "zh"});
    EXPECT_THAT(cirno(words), Refuses(HasChinese()));
  }
}

TEST_F(Cli, HasAVersion) {
  EXPECT_THAT(cirno({"--version"}), Prints(testing::MatchesRegex("cirno .+\\..+\\..+\n")));
}

TEST_F(Cli, EveryHelpHasExamplesAndFitsTheScreenInBothLanguages) {
  EXPECT_THAT(cirno({"-h"}), Prints(AllOf(HasSubstr("Examples:\n  cirno "), FitsTheScreen())));
  EXPECT_THAT(cirno({"--help", "--lang", "zh"}), Prints(AllOf(HasChinese(), FitsTheScreen())));
  for (const std::string& command : commands()) {
    const auto help = AllOf(HasSubstr("\n  cirno " + command), FitsTheScreen());
    EXPECT_THAT(cirno({command, "--help"}), Prints(AllOf(help, Not(HasChinese()))));
    EXPECT_THAT(cirno({command, "--help", "--lang=zh"}), Prints(AllOf(help, HasChinese())));
    EXPECT_THAT(cirno({"help", command}), Prints(cirno({command, "--help"}).out));
  }
}

TEST_F(Cli, TheLogAndJsonNeverChangeWithTheLanguage) {
  EXPECT_THAT(cirno({"--lang", "zh", "game.in"}), Prints(kLog));
  const Reply jsonl = cirno({"game.in", "--format", "jsonl"});
  EXPECT_THAT(jsonl, Prints(StartsWith("{\"event\":\"round\",\"line\":1,\"round\":1}\n{")));
  EXPECT_THAT(cirno({"game.in", "--format", "jsonl", "--lang", "zh"}), Prints(jsonl.out));
}

TEST_F(Cli, RulesHasEveryClauseAndFitsTheScreenInBothLanguages) {
  const Reply english = cirno({"rules"});
  const Reply chinese = cirno({"rules", "--lang", "zh"});
  EXPECT_THAT(english, Prints(AllOf(FitsTheScreen(), HasSubstr("A1 A2 A5 A9"))));
  EXPECT_THAT(chinese, Prints(AllOf(FitsTheScreen(), HasSubstr("解牌"), HasSubstr("基本牌"))));
  for (const std::string id :
       {"round-start", "card-effect", "draw", "highest", "highest-tie", "escape", "double-escape",
        "lowest", "lowest-tie", "second-card", "next-player", "loss", "format"}) {
    EXPECT_THAT(english.out, HasSubstr("\n  " + id + ' '));
    EXPECT_THAT(chinese.out, HasSubstr("\n  " + id + ' '));
  }
}

TEST_F(Cli, ExplainFitsTheScreenInBothLanguages) {
  const std::string name(20, 'W');
  const std::string every_clause = "2 1 12\n" + name + " DOUBLE DOUBLE TURN\n" + name +
                                   " C2 D2 E0\nDOUBLE C2 TURN E0 A1 B9 DOUBLE A99 A99 A99 A99 A99";
  for (const char* language : {"en", "zh"}) {
    for (const std::string& input : {every_clause, replaced(doubling_game(63), "Ann", name)}) {
      EXPECT_THAT(cirno({"explain", "--lang", language}, input).out, FitsTheScreen());
    }
  }
}

TEST_F(Cli, ExplainGoesStraightToOnePlace) {
  EXPECT_THAT(cirno({"explain", "game.in", "--round", "2"}),
              Prints(AllOf(StartsWith("line 6: Round 2:\n"), HasSubstr("line 9: Bob lost"))));
  EXPECT_THAT(cirno({"explain", "--line", "299000"}, long_game(299'996)),
              Prints(AllOf(StartsWith("line 299000: Ann used PASS"), Not(HasSubstr("\nline ")))));
  EXPECT_THAT(
      cirno({"explain", "game.in", "--line", "8", "--lang", "zh"}),
      Prints(AllOf(HasSubstr("Ann used TURN,now p=99."), HasSubstr("[escape]"), HasChinese())));
}

TEST_F(Cli, ValidateReportsOnEveryFileAndExitsWithTheWorst) {
  write("bad.in", replaced(kGame, "B9", "b9"));
  const std::string findings = "bad.in:2:9: 'b9' must be written B9\ngame.in: valid\n";
  EXPECT_THAT(cirno({"validate"}, kGame), Prints("<stdin>: valid\n"));
  EXPECT_THAT(cirno({"validate", "bad.in", "game.in"}), Exits(1, findings, ""));
  EXPECT_THAT(cirno({"validate", "gone.in", "bad.in", "game.in"}),
              Exits(2, findings, HasSubstr("cannot read 'gone.in'")));
  EXPECT_THAT(cirno({"validate", "game.in", "--subtask", "3"}), Prints("game.in: valid\n"));
  EXPECT_THAT(cirno({"validate", "--subtask", "2", "game.in"}),
              Exits(1, StartsWith("game.in:2:12: "), ""));
}

TEST_F(Cli, TheExamplesAreValid) {
  Words words = {"validate"};
  for (const fs::path& file : fs::directory_iterator(source_path("examples"))) {
    if (file.extension() == ".in") words.push_back(platform::to_utf8(file));
  }
  EXPECT_THAT(cirno(words), Prints(HasSubstr("duel.in: valid")));
}

}  // namespace
}  // namespace cirno::test
