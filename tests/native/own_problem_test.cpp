// The user's own problem, with real compilers.
#include <set>
#include "native/fixture.h"

namespace cirno::test {
namespace {

class OwnProblem : public Sources {
 protected:
  OwnProblem() { fs::copy(source_path("examples/best-sum"), folder()); }

  Json against_brute(const std::string& program, const std::string& generator,
                     std::vector<std::string> more = {}) const {
    more.insert(more.end(), {"--std", "brute.cpp", "--gen", generator});
    return stress(program, std::move(more));
  }

  void write_script(const std::string& name, const std::string& body) const {
    write(name, "#!/bin/sh\n" + body + "\n");
    fs::permissions(path(name), fs::perms::owner_exec, fs::perm_options::add);
  }

  void write_tests() const {
    write("data/1.in",
          "\xEF\xBB\xBF"
          "2\r\n1 2\r\n");
    write("data/1.ans", "3\r\n");
    write("data/2.in", "3\n-5 -2 -7\n");
    write("data/2.out", "-2\n");
  }
};

TEST_F(OwnProblem, AFaultIsShrunkLocatedSavedAndReplayed) {
  const Json report = against_brute("my.cpp", "gen.cpp");
  EXPECT_EQ(report.at("problem"), "custom");
  EXPECT_THAT(saved(report, "input"), testing::StartsWith("1\n-"));
  EXPECT_EQ(report.at("faults").at(0).at("source_lines").at(0), 8);
  const std::string original = saved(report, "original_input");
  EXPECT_THAT(shell(report.at("replay")),
              Exits(1, HasSubstr("differs from that of brute.cpp"), ""));
  EXPECT_EQ(saved(report, "original_input"), original);
}

TEST_F(OwnProblem, GeneratorsOfEveryStyleGiveNewInputsThatASeedRepeats) {
  write_script("echo", "cat");
  const std::map<std::string, std::string> generators = {
      {"file.c",
       "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main() { freopen(\"a.in\", "
       "\"w\", stdout);"
       "srand(time(0)); printf(\"%d\", rand()); }"},
      {"done.c",
       "#include <stdio.h>\n#include <stdlib.h>\nint time;\nint main() { fprintf(fopen(\"a.in\", "
       "\"w\"), \"%d %d\", rand(), rand()); puts(\"done\"); }"},
      {"clock.cpp",
       "#include <cstdio>\n#include <ctime>\nint main() { printf(\"%ld\", time(0) * 48271 % "
       "1000000007); }"},
      {"engines.cpp",
       "#include <algorithm>\n#include <cstdio>\n#include <random>\nint main() { "
       "std::random_device d;"
       "std::mt19937_64 r(d()); int a[] = {1, 2, 3}; std::shuffle(a, a + 3, r);"
       "printf(\"%d %lld\", a[0], std::uniform_int_distribution<long long>(-9, 1e18)(r)); }"},
      {"clashing.cpp",
       "extern \"C\" int puts(const char*);\nint div;\nint main(int, char** words) { "
       "puts(words[1]); }"},
      {"gen.py",
       "from random import *\nseed()\nprint(random(), randint(1, 10**30), sample(range(9), 2))"}};
  for (const auto& [name, source] : generators) {
    write(name, source);
    const std::vector<std::string> helpers = {"--std",   "echo", "--gen",  name,
                                              "--tests", "12",   "--quick"};
    EXPECT_EQ(stress("./echo", helpers).at("different_inputs"), 12) << name;
    if (!name.ends_with(".cpp") || name == "engines.cpp") {
      EXPECT_THAT(cirno({"stress", "./echo", "--std", "echo", "--gen", name, "--tests", "2"}).out,
                  Not(HasSubstr("does not repeat")))
          << name;
    }
  }
}

TEST_F(OwnProblem, APythonGeneratorGivesTheSameInputsWhetherOrNotItCanBeForked) {
  write_script("echo", "cat");
  write_script("wrong", "sed s/77/78/");
  const std::string start =
      "import random, sys\nline = f'{sys.argv[1]} {random.randint(0, 999)}'\n";
  std::set<std::string> inputs;
  for (const char* end : {"print(line)", "print(line, file=open('a.in', 'w'))",
                          "print(line)\nprint('.' * 90000, file=sys.stderr)"}) {
    write("gen.py", start + end);
    const Json report = stress("./wrong", {"--std", "echo", "--gen", "gen.py", "--quick"});
    inputs.insert(read(report.at("original_input").get<std::string>()));
  }
  EXPECT_THAT(inputs, ElementsAre(HasSubstr("77")));
}

TEST_F(OwnProblem, AHelperThatFailsIsNamedAndIsNoVerdict) {
  write_script("silent", "exit 0");
  write_script("refusing", "echo 'n is too large' >&2; exit 3");
  write("broken.c", "int main() { return x; }");
  const auto with = [&](const char* option, const char* file) {
    return cirno({"stress", "./silent", "--std", "brute.cpp", "--gen", "gen.cpp", option, file});
  };
  EXPECT_THAT(with("--std", "broken.c"), Refuses(HasSubstr("broken.c does not compile")));
  EXPECT_THAT(with("--std", "gone.cpp"), Refuses(HasSubstr("gone.cpp")));
  EXPECT_THAT(with("--gen", "silent"), Refuses(HasSubstr("silent printed nothing")));
  EXPECT_THAT(with("--validator", "refusing"), Refuses(HasSubstr("n is too large")));
  EXPECT_THAT(with("--checker", "refusing"), Refuses(HasSubstr("checker could not judge")));
}

TEST_F(OwnProblem, AChangedHeaderIsNotServedFromTheCache) {
  environment.push_back("CIRNO_CACHE=" + platform::to_utf8(path("cache")));
  write_script("one", "echo 1");
  write("std.c", "#include <stdio.h>\n#include \"answer.h\"\nint main() { puts(ANSWER); }");
  for (const auto& [answer, verdict] : {std::pair{"1", "AC"}, {"2", "WA"}, {"1", "AC"}}) {
    write("answer.h", formatted("#define ANSWER \"{}\"", answer));
    EXPECT_EQ(stress("./one", {"--std", "std.c", "--gen", "one", "--tests", "1"}).at("verdict"),
              verdict);
  }
  EXPECT_THAT(files("cache"), testing::SizeIs(testing::AnyOf(2, 3)));
}

TEST_F(OwnProblem, AHelperFromTheCacheHasRoomForTheUsersSanitizers) {
  environment.insert(environment.end(), {"CIRNO_CACHE=" + platform::to_utf8(path("cache")),
                                         "CFLAGS=-fsanitize=address"});
  write_script("one", "echo 1");
  write("std.c", "#include <stdio.h>\nint main() { puts(\"1\"); }");
  for (const char* build : {"fresh", "cached"}) {
    EXPECT_THAT(cirno({"stress", "./one", "--std", "std.c", "--gen", "one", "--tests", "1"}),
                Prints(HasSubstr("AC: no failure")))
        << build;
  }
}

TEST_F(OwnProblem, SanitizersThatObjectToTheTrustedProgramAreToldOf) {
  write_script("one", "echo 1");
  write("std.c",
        "#include <stdio.h>\nint main() { int x; scanf(\"%d\", &x);\nprintf(\"%d\", x + "
        "2147483647); }");
  EXPECT_THAT(cirno({"stress", "./one", "--std", "std.c", "--gen", "one"}).out,
              HasSubstr("std.c:3"));
}

TEST_F(OwnProblem, TestsInAFolderAreScoredAndAreAllThatFixClaims) {
  write_tests();
  const Json report = stress("my.cpp", {"--data", "data", "--no-lines"});
  EXPECT_EQ(report.at("score"), 50);
  EXPECT_EQ(shell(report.at("replay")).exit_code, 1);
  const Json fixed = Json::parse(cirno({"fix", "my.cpp", "--data", "data", "--json"}).out);
  EXPECT_EQ(fixed.at("fixed"), true);
  EXPECT_EQ(fixed.at("checked_on"), "given-tests");
}

TEST_F(OwnProblem, EachTestKeepsItsOwnLimitInTheScoreAndInTheReplay) {
  write_tests();
  write("data/config.yml",
        "1.in: {score: 30, timeLimit: 5000}\n2.in: {score: 70, timeLimit: 50}\n");
  write("slow.c",
        "#include <stdio.h>\n#include <time.h>\nint main() { int n; scanf(\"%d\", &n);"
        "while (n == 3 && clock() < CLOCKS_PER_SEC / 5) {} puts(n == 3 ? \"-2\" : \"3\"); }");
  const Json report = stress("slow.c", {"--data", "data", "--no-lines", "--tests", "1"});
  EXPECT_EQ(report.at("verdict"), "TLE");
  EXPECT_THAT(report.at("replay").get<std::string>(), HasSubstr("--time-limit 0.05"));
}

TEST_F(OwnProblem, ABrokenCheckerGivesNobodyAMark) {
  write_tests();
  write("ann.py", "print(3)");
  write("crashing.py", "import no_such_module");
  write_script("strict", "exit 1");
  for (const char* checker : {"crashing.py", "strict"}) {
    EXPECT_THAT(cirno({"grade", "ann.py", "--data", "data", "--checker", checker, "--no-sandbox"}),
                Exits(2, AllOf(HasSubstr("not graded"), HasSubstr(checker)), testing::_));
  }
}

TEST_F(OwnProblem, ACheckersPartialPointsCountInGradeAndItStaysInTheSandbox) {
  write_tests();
  write("class/ann.c", "#include <stdio.h>\nint main() { puts(\"3\"); }");
  write("data/checker.cpp", formatted(R"(#include <cstdio>
int main(int, char** files) {{
  int hers = 0, right = 0;
  std::fopen("{}", "w");
  std::fscanf(std::fopen(files[2], "r"), "%d", &hers);
  std::fscanf(std::fopen(files[3], "r"), "%d", &right);
  return hers == right ? 0 : (std::fputs("points 0.5", stderr), 7);
}})",
                                      platform::to_utf8(path("escaped"))));
  const Reply reply = cirno({"grade", "class", "--data", "data", "--json"});
  if (contains(reply.err, "--no-sandbox")) GTEST_SKIP() << "there is no sandbox here";
  EXPECT_EQ(Json::parse(reply.out).at("students").at(0).at("score"), 75) << reply;
  EXPECT_FALSE(fs::exists(path("escaped")));
}

TEST_F(OwnProblem, ThePublishedGeneratorAloneGetsCirnosAnswersAndNames) {
  const fs::path generator = source_path("../shared/published/generator.cpp");
  if (!fs::exists(generator)) GTEST_SKIP() << "the published generator is not here";
  const Json report =
      stress(program("wrong/direction-kept"), {"--gen", generator.string(), "--quick"});
  EXPECT_EQ(report.at("problem"), "P7506");
  EXPECT_THAT(report.at("misreadings"), ElementsAre("direction-kept"));
}

}  // namespace
}  // namespace cirno::test
