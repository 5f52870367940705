// stress on sources, which needs this system's compiler, and on unruly programs. Each of those
// bounds itself, in case Cirno does not.
#include "native/fixture.h"

namespace cirno::test {
namespace {

TEST_F(Sources, CppCAndPythonPass) {
  for (const char* source :
       {"examples/solution.cpp", "tests/right/solution.c", "tests/right/solution.py"}) {
    const std::string tests = source == std::string("tests/right/solution.py") ? "20" : "100";
    EXPECT_EQ(stress(platform::to_utf8(source_path(source)), {"--tests", tests}).at("verdict"),
              "AC")
        << source;
  }
}

TEST_F(Sources, ThePublishedSolutionPasses) {
  const fs::path source = shared_path("published/solution.cpp");
  if (!fs::exists(source)) GTEST_SKIP() << source << " is absent";
  const Json report = stress(platform::to_utf8(source));
  EXPECT_EQ(report.at("verdict"), "AC");
  EXPECT_EQ(report.at("tests"), 1000);
}

TEST_F(Sources, ACompileErrorIsCE) {
  write("my.cpp", "int main() { return undeclared; }\n");
  write("my.py", "def (\n");
  EXPECT_THAT(cirno({"stress", "my.cpp"}),
              Exits(1, AllOf(testing::StartsWith("CE"), HasSubstr("my.cpp:1:")), ""));
  const Json report = stress("my.py");
  EXPECT_EQ(report.at("verdict"), "CE");
  EXPECT_FALSE(report.contains("input"));
  EXPECT_THAT(files(), ElementsAre("my.cpp", "my.py", "tmp"));
}

TEST_F(Sources, CompilesAsTheJudgeDoesWithTheUsersFlags) {
  environment.insert(environment.end(), {"CXX=g++ -DFROM_CXX", "CXXFLAGS=-DFROM_FLAGS"});
  EXPECT_EQ(stress_doing("static_assert(__cplusplus == 201402 && __OPTIMIZE__ && ONLINE_JUDGE && "
                         "FROM_CXX && FROM_FLAGS && OWN == 3, \"\");",
                         {"--cxxflags", "-w '-DOWN=1 + 2'"})
                .at("verdict"),
            "AC");
  environment.emplace_back("CXX=no-such-compiler");
  EXPECT_THAT(cirno({"stress", "my.cpp"}), Refuses(HasSubstr("CXX is 'no-such-compiler'")));
}

TEST_F(Sources, ANewerStandardPassesWithANote) {
  write_right("my.cpp", "static_assert(__cplusplus > 201402);");
  EXPECT_THAT(cirno({"stress", "my.cpp", "--tests", "2"}), Prints(HasSubstr("needs -std=c++17")));
}

TEST_F(Sources, AnyPathWorksAndSoDoesItsReplay) {
  const std::string file = "我的 \"代码\"/it's $(x).cpp";
  write(file, wrong_source("turn-late"));
  const Json report = stress(file, {"--quick"});
  const std::string replay = report.at("replay");
  EXPECT_THAT(shell(replay),
              Exits(1, AllOf(HasSubstr("WA on game 1 "), HasSubstr("turn-late")), ""));
}

TEST_F(Sources, ACrashIsTracedToItsLine) {
  write("my.cpp", "int a[4];\nint main(int n, char**) {\n  return a[n << 28];\n}\n");
  EXPECT_THAT(
      cirno({"stress", "my.cpp"}),
      Exits(1, AllOf(HasSubstr("SIGSEGV"), HasSubstr("my.cpp:3"), HasSubstr("return a[n << 28];")),
            ""));
}

TEST_F(Sources, FaultsOutsideTheRulesGetTheirOwnAdvice) {
  for (const auto& [name, advice] : {std::pair{"freopen-input", "freopen"},
                                     {"freopen-output", "freopen"},
                                     {"debug-lines", "debug-output"},
                                     {"short-players", "size"}}) {
    write("my.cpp", wrong_source(name));
    EXPECT_EQ(stress("my.cpp", {"--quick"}).at("advice").at(0), advice) << name;
  }
  EXPECT_THAT(files(), ElementsAre("cirno-failure", "my.cpp", "tmp"));
}

TEST_F(Sources, ASearchThatFindsNoCardIsNoFaultOfFormat) {
  write("my.cpp", replaced(read_file(source_path("examples/solution.cpp")), "card.text, p);",
                           "p < 0 ? \"?\" : card.text, p);"));
  const Json report = stress("my.cpp", {"--no-lines"});
  EXPECT_EQ(report.at("clause"), "highest");
  EXPECT_EQ(report.at("advice"), Json::array({"no-positive-result"}));
}

TEST_F(Sources, RunningOffATightDeckDoesNotHideTheWrongLine) {
  write("my.cpp", replaced(wrong_source("pass-skips-next"), "Card draw() {",
                           "Card draw() { if (drawn == k) std::abort();"));
  const Json report = stress("my.cpp", {"--no-lines"});
  EXPECT_EQ(report.at("verdict"), "WA");
  EXPECT_EQ(report.at("misreadings"), Json::array({"pass-skips-next"}));
}

TEST_F(Sources, ALoopOrASleepIsTLE) {
  for (const char* first : {"for (volatile int i = 0;; ) i = 1;", "sleep(30);"}) {
    const Json report = stress_doing(first, {"--time-limit", "0.2"});
    EXPECT_EQ(report.at("verdict"), "TLE") << first;
    EXPECT_EQ(parse(saved(report, "input")).deal.deck.size(), 4U);
  }
}

TEST_F(Sources, AFloodIsCutShort) {
  const Json report = stress_doing("for (;;) std::puts(\"again\");");
  EXPECT_EQ(report.at("verdict"), "OLE");
  EXPECT_LT(saved(report, "actual").size(), kMebibyte);
  EXPECT_THAT(stress_doing("for (;;) std::fputs(\"again\", stderr);", {"--time-limit", "0.2"})
                  .at("verdict"),
              testing::AnyOf("OLE", "TLE"));
}

TEST_F(Sources, MemoryIsLimitedAndTheStackIsNot) {
  EXPECT_EQ(stress_doing("for (int i = 0; i < 300000; ++i) *(volatile char*)std::malloc(4096) = 1;",
                         {"--memory-limit", "64"})
                .at("verdict"),
            "MLE");
  EXPECT_EQ(stress_doing(
                "volatile char a[100 << 20]; for (int i = 0; i < 100 << 20; i += 4096) a[i] = 1;",
                {"--time-limit", "10"})
                .at("verdict"),
            "AC");
}

TEST_F(Sources, ItMayIgnoreItsInputOrWriteBeforeItReads) {
  EXPECT_EQ(stress_doing("return 0;").at("advice"), Json::array({"no-output"}));
  EXPECT_EQ(stress_doing("return 7;").at("verdict"), "RE");
  EXPECT_EQ(
      stress_doing("std::fprintf(stderr, \"%8000000d\", 1);", {"--time-limit", "10"}).at("verdict"),
      "AC");
}

TEST_F(Sources, StrayBytesAndEscapesStayText) {
  EXPECT_EQ(
      stress_doing(R"(std::puts("\x1b[2J\xff"); std::fputs("\x1b]0;x\x07\xfe", stderr); return 1;)")
          .at("verdict"),
      "RE");
  EXPECT_THAT(
      cirno({"stress", "my.cpp", "--quick"}).out,
      AllOf(HasSubstr(R"(\x1B[2J\xFF)"), HasSubstr(R"(\x1B]0;x\x07\xFE)"), Not(HasSubstr("\x1B"))));
}

TEST_F(Sources, NoFileOrCoreLandsInTheUsersFolder) {
  write_right("my.cpp",
              R"(std::fopen("litter", "w"); std::fopen("../litter", "w"); std::abort();)");
  EXPECT_EQ(shell(R"(ulimit -c 1024; "$0" stress my.cpp)").exit_code, 1);
  EXPECT_THAT(files(), ElementsAre("cirno-failure", "my.cpp", "tmp"));
}

TEST_F(Sources, CtrlCEndsEveryProcessAndRemovesEveryFile) {
  write_right(
      "my.cpp",
      formatted(
          R"(if (fork() == 0) {{ setsid(); FILE* f = std::fopen("{}", "a"); std::fprintf(f, "%d\n", getpid()); std::fclose(f); }} sleep(50);)",
          platform::to_utf8(path("children"))));
  // The script looks for survivors itself: when it ends, the test's own runner kills them.
  EXPECT_THAT(
      shell(
          R"("$0" stress my.cpp --time-limit 20 & until [ -s children ]; do sleep 0.05; done; kill -INT $!; wait $!; code=$?
                       for child in $(cat children); do [ -e /proc/$child ] && echo alive; done; exit $code)"),
      Exits(130, "", ""));
  EXPECT_THAT(files(), ElementsAre("children", "my.cpp", "tmp"));
}

}  // namespace
}  // namespace cirno::test
