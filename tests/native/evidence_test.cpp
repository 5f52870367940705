// Each hint follows from something that was seen.
#include "native/fixture.h"

namespace cirno::test {
namespace {

using Evidence = Sources;

TEST_F(Evidence, FreopenIsBlamedOnlyWhereItIsCalled) {
  write("my.cpp",
        "#include <cstdio>\nint main() {\n/* freopen */\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", "
        "\"r\", stdin);\n#endif\n"
        "std::fopen(\"notes\", \"w\"); return std::getchar() < 0;\n}\n");
  EXPECT_THAT(report_on("my.cpp"), AllOf(HasSubstr("output is empty"), Not(HasSubstr("freopen"))));
}

TEST_F(Evidence, AMissingReturnIsShownAndNotGuessedAt) {
  write("my.cpp",
        "volatile int x;\nint step() {\n  for (int i = 0; i < 9; ++i) x = i;\n}\nint main() { "
        "step(); }\n");
  const Json report = stress("my.cpp", {"--time-limit", "0.2"});
  EXPECT_EQ(report.at("warnings"), Json::parse(R"([{"line":4,"flag":"-Wreturn-type"}])"));
  EXPECT_EQ(advice(report), "undefined-behaviour");
}

TEST_F(Evidence, EachKindOfSlipHasItsWarning) {
  write("my.cpp",
        "#include <cstdio>\nint main(int n, char**) {\n  int unset, unused;\n  if (n = 2) "
        "std::printf(\"%d\", unset);\n"
        "  std::printf(\"%s\", 1.0 * n);\n  switch (n) { case 1: ++n;\n case 2: --n; }\n}\n");
  std::vector<std::string> flags;
  const Json report = stress("my.cpp", {"--quick"});
  for (const Json& warning : report.at("warnings")) flags.push_back(warning.at("flag"));
  EXPECT_THAT(flags, testing::UnorderedElementsAre("-Wparentheses", "-Wuninitialized", "-Wformat",
                                                   "-Wimplicit-fallthrough"));
}

TEST_F(Evidence, AnOverrunBehindARightLogIsAWarning) {
  write("my.cpp", replaced(read_file(source_path("examples/solution.cpp")), "int starter = 0;",
                           "static volatile char seen[kMaxDeck]; seen[k] = 1; int starter = 0;"));
  const Json report = stress("my.cpp", {"--tests", "4"});
  EXPECT_EQ(report.at("verdict"), "AC");
  EXPECT_EQ(advice(report), "undefined-behaviour");
  EXPECT_EQ(report.at("source_line"), 122);
}

TEST_F(Evidence, ShiftingANegativeNumberIsNoWarning) {
  write("my.cpp", replaced(read_file(source_path("examples/solution.cpp")), "p * 2", "p << 1"));
  EXPECT_THAT(report_on("my.cpp"), HasSubstr("The sanitizers found nothing"));
}

TEST_F(Evidence, TheEndOfStandardErrorIsItsRealEnd) {
  write_right("my.cpp", R"(std::fprintf(stderr, "%100000d\nlast words\n", 1); return 3;)");
  EXPECT_THAT(report_on("my.cpp"), HasSubstr("last words"));
}

TEST_F(Evidence, HerOwnSanitizerBuildCrashesAsRE) {
  EXPECT_EQ(stress_doing("usleep(30000); volatile int at = 30; players[at].name[0] = 1;",
                         {"--cxxflags=-fsanitize=address"})
                .at("verdict"),
            "RE");
}

TEST_F(Evidence, TheClockMakesAProgramFlaky) {
  write(
      "my.cpp",
      "#include <cstdio>\n#include <ctime>\nint main() { std::printf(\"%ld\", std::time(0)); }\n");
  const Json report = stress("my.cpp");
  EXPECT_EQ(advice(report), "flaky");
  EXPECT_EQ(report.at("diagnosis"), "inconclusive");
}

TEST_F(Evidence, TheJudgesVariableIsSet) {
  EXPECT_EQ(stress_doing("if (!std::getenv(\"ONLINE_JUDGE\")) return 1;").at("verdict"), "AC");
}

}  // namespace
}  // namespace cirno::test
