// The line of a fault, and `cirno fix`, with the real compiler.
#include "native/fixture.h"

namespace cirno::test {
namespace {

class Fix : public Sources {
 protected:
  static std::string example_with(std::string_view right, std::string_view wrong) {
    const std::string source = read_file(source_path("examples/solution.cpp"));
    EXPECT_THAT(source, HasSubstr(std::string(right)));
    return replaced(source, right, wrong);
  }

  static std::size_t line_of(std::string_view part, std::string_view source) {
    return 1 + std::count(source.begin(), source.begin() + source.find(part), '\n');
  }

  Json fix(const std::string& file, int exit_code) const {
    const Reply reply =
        cirno({"fix", file, "--json", "--seed", "1", "--time-limit", "5", "-o", "copy"});
    EXPECT_EQ(reply.exit_code, exit_code) << reply;
    return Json::parse(reply.out);
  }
};

TEST_F(Fix, StressQuotesTheLineAndDoesNotGiveTheEditAway) {
  const std::string source = example_with("seat + direction + n)", "seat + direction * 2 + n)");
  write("my.cpp", source);
  EXPECT_THAT(
      cirno({"stress", "my.cpp", "--seed", "1"}).out,
      AllOf(HasSubstr(formatted("{} | seat = (seat + direction * 2", line_of("* 2 + n", source))),
            HasSubstr("changing this line mends the game"), Not(HasSubstr("direction + n"))));
  for (const char* flag : {"--quick", "--no-lines"})
    EXPECT_THAT(stress("my.cpp", {flag}).at("faults").at(0).at("source_lines"), IsEmpty());
}

TEST_F(Fix, PointsToTheDeclarationOfAnArrayThatIsTooSmall) {
  const std::string source = example_with("players[kMaxPlayers]", "players[10]");
  write("my.cpp", source);
  EXPECT_EQ(stress("my.cpp").at("faults").at(0).at("source_lines").at(0),
            line_of("players[10]", source));
}

TEST_F(Fix, MendsSeveralFaultsInGbkWithCrlfAndALocalHeader) {
  const auto as_saved = [](const std::string& source) {
    return "#include \"own.h\"  // \xD6\xD0\xCE\xC4\r\n" +
           replaced(replaced(source, "const int kNone = -1;", ""), "\n", "\r\n");
  };
  const std::string source = as_saved(replaced(
      replaced(example_with("result > kLimit", "result >= kLimit"), "\"DBACE\"", "\"CABDE\""),
      ",now p", ", now p"));
  write("a b/own.h", "const int kNone = -1;\n");
  write("a b/my.cpp", source);
  const Reply reply =
      cirno({"fix", "a b/my.cpp", "--seed", "1", "--time-limit", "5", "-o", "copy"});
  EXPECT_THAT(reply, Prints(AllOf(HasSubstr("Fixed:"), HasSubstr("mends format"),
                                  HasSubstr("mends limit"), HasSubstr("mends double-tie-order"))));
  EXPECT_EQ(read("a b/my.cpp"), source);
  EXPECT_EQ(read("copy"), as_saved(read_file(source_path("examples/solution.cpp"))));
  write("edits.diff", reply.out);
  EXPECT_EQ(shell("patch -p0 <edits.diff").exit_code, 0);
  EXPECT_EQ(read("a b/my.cpp"), read("copy"));
}

TEST_F(Fix, MendsATableInC) {
  const std::string source =
      replaced(read_file(source_path("tests/right/solution.c")),
               "static int result(const char* card, int p) {",
               "#include <math.h>\nint factor[] = {0, 3};\n"
               "static int result(const char* card, int p) { if (sqrt(p * p) < 0) return 0;");
  write("my.c", replaced(source, "p * 2", "p * factor[1]"));
  const Json report = fix("my.c", 0);
  EXPECT_EQ(report.at("edits"),
            Json({{{"line", line_of("factor", source)}, {"old", "3"}, {"new", "2"}}}));
  EXPECT_EQ(report.at("fixed"), true);
}

TEST_F(Fix, ShowsWhatMendsOneFaultAsPartial) {
  // The header is not hers to edit.
  write("own.h",
        "inline int twice(int p) { return p == 49 ? 7 : 2 * p; }\n#define TWICE(p) twice(p)\n");
  write("my.cpp", "#include \"own.h\"\n" + replaced(example_with("Round %d:", "round %d:"),
                                                    "return p * 2", "return TWICE(p)"));
  const Json report = fix("my.cpp", 1);
  EXPECT_EQ(report.at("fixed"), false);
  EXPECT_EQ(report.at("mended").at(0).at("misreading"), "format");
  EXPECT_THAT(report.at("remaining"), Not(IsEmpty()));
  EXPECT_THAT(read("copy"), HasSubstr("Round %d:"));
}

TEST_F(Fix, DoesNotCallAProgramFixedThatPassesByLuck) {
  write("my.cpp", replaced(example_with("int drawn = 0;", "int drawn = 0, seen[29];"),
                           "starter = loser;", "starter = loser; seen[n - 1] = 0;"));
  const Json report = fix("my.cpp", 0);
  EXPECT_EQ(report.at("edits").at(0).at("old"), "29");
  EXPECT_EQ(report.at("sanitized"), true);
}

TEST_F(Fix, NoEditedCopyChangesHerFiles) {
  for (const char* name : {"log0", "log2", "precious"}) write(name, "kept");
  const std::string code = formatted(R"(char log[999];
      std::sprintf(log, "{0}/log%d", 1); std::fclose(std::fopen(log, "w"));
      if (n < 1) std::remove("{0}/precious"); int starter = 0;)",
                                     platform::to_utf8(folder()));
  write("my.cpp",
        replaced(example_with("result > kLimit", "result >= kLimit"), "int starter = 0;", code));
  EXPECT_THAT(stress("my.cpp").at("faults").at(0).at("source_lines"), Not(IsEmpty()));
  for (const char* name : {"log0", "log2", "precious"}) EXPECT_EQ(read(name), "kept") << name;
}

TEST_F(Fix, AFaultThatConfinementHidesIsNotCalledMended) {
  write("my.cpp", example_with("int starter = 0;",
                               R"(if (std::fopen("/absent/x", "w") == nullptr) std::puts("no log");
                                  int starter = 0;)"));
  const Json report = fix("my.cpp", 1);
  EXPECT_EQ(report.at("reason"), "hidden-by-confinement");
  EXPECT_THAT(report.at("edits"), IsEmpty());
}

TEST_F(Fix, WithoutConfinementNoEditIsTried) {
  write("g++",
        "#!/bin/sh\ncase \"$*\" in *confinement.c*) echo 'error: no C here' >&2; exit 1; "
        "esac\nexec g++ \"$@\"\n");
  fs::permissions(path("g++"), fs::perms::owner_all);
  environment.push_back("CXX=" + platform::to_utf8(path("g++")));
  write("my.cpp", example_with("result > kLimit", "result >= kLimit"));
  const Json report = fix("my.cpp", 1);
  EXPECT_EQ(report.at("search"), "not-run");
  EXPECT_EQ(report.at("reason"), "unconfined");
  EXPECT_THAT(report.at("reason_text").get<std::string>(), HasSubstr("no C here"));
}

TEST_F(Fix, LambdasMacrosAndColoursCostNoEdits) {
  environment.emplace_back("CXXFLAGS=-fdiagnostics-color=always");
  const std::string lambda =
      "auto less = [](int a, int b) { if (a != b) return a < b; return false; };\n"
      "int starter = less(m, 0);";
  write("my.cpp", "#include <iostream>\n#define cout std::cerr\n" +
                      replaced(example_with("result > kLimit", "result >= kLimit"),
                               "int starter = 0;", lambda));
  const Json report = stress("my.cpp");
  EXPECT_EQ(report.at("search"), "complete");
  EXPECT_EQ(report.at("faults").at(0).at("source_lines").at(0),
            line_of("result >= kLimit", read("my.cpp")));
}

TEST_F(Fix, AClaimOnOneSubtaskNamesItAndTheScore) {
  write("my.cpp", example_with("\"DBACE\"", "\"CABDE\""));
  EXPECT_THAT(replaced(cirno({"fix", "my.cpp", "--subtask", "1", "--seed", "1"}).out, "\n", " "),
              AllOf(HasSubstr("games of subtask 1"), HasSubstr("It scores"),
                    Not(HasSubstr("scores 100")), Not(HasSubstr("and Cirno's suite"))));
}

TEST_F(Fix, ASourceThatCannotBeTakenApartGetsItsReportWithoutLines) {
  write("my.cpp",
        "#define BEGIN {\n" + replaced(wrong_source("limit"), "int main() {", "int main() BEGIN"));
  const Json report = stress("my.cpp");
  EXPECT_THAT(report.at("misreadings"), ElementsAre("limit"));
  EXPECT_THAT(report.at("faults").at(0).at("source_lines"), IsEmpty());
  EXPECT_EQ(report.at("search"), "not-run");
  EXPECT_EQ(report.at("reason"), "unreadable");
}

TEST_F(Fix, PythonGetsTheLineOfItsTraceback) {
  write("my.py", "def deal():\n    return [][0]\ninput()\ndeal()\n");
  EXPECT_THAT(stress("my.py").at("faults").at(0).at("source_lines"), ElementsAre(2));
}

TEST_F(Fix, RefusesWhatItCannotDoAndChangesNothing) {
  write("my.cpp", "int main() { return }");
  write("my", "");
  EXPECT_THAT(cirno({"fix", "my.cpp", "-o", "./my.cpp"}), Refuses(HasSubstr("never changed")));
  EXPECT_THAT(cirno({"fix", "my.cpp", "-o", "copy"}),
              Refuses(AllOf(HasSubstr("error:"), HasSubstr("that compiles"))));
  EXPECT_THAT(cirno({"fix", "my.cpp", "-o", "gone/copy"}), Refuses(HasSubstr("gone/copy")));
  EXPECT_THAT(cirno({"fix", "my"}), Refuses(HasSubstr("C++, C or Python source")));
  EXPECT_THAT(cirno({"fix", "gone.cpp"}), Refuses(HasSubstr("gone.cpp")));
  EXPECT_THAT(files(), ElementsAre("my", "my.cpp", "tmp"));
}

}  // namespace
}  // namespace cirno::test
