// `cirno fix` on short C programs that have only a few tests.
#include "native/fixture.h"

namespace cirno::test {
namespace {

class GivenTests : public Sources {
 protected:
  void write_tests(const std::vector<std::pair<std::string, std::string>>& tests) const {
    for (const auto& test : tests) {
      write(formatted("data/{}.in", &test - tests.data()), test.first + '\n');
      write(formatted("data/{}.out", &test - tests.data()), test.second + '\n');
    }
  }

  Reply fix(const std::string& body) const {
    write("my.c",
          "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n" + body + "  return 0;\n}\n");
    return cirno({"fix", "my.c", "--data", "data", "--seed", "1", "-o", "copy.c"});
  }
};

TEST_F(GivenTests, TwoEditsThatOnlyWorkTogetherAreBothFound) {
  write_tests(
      {{"7 3", "Sum: 10\nRest: 4"}, {"20 2", "Sum: 22\nRest: 18"}, {"1 9", "Sum: 10\nRest: -8"}});
  EXPECT_THAT(
      fix(R"(  int a, b;
  scanf("%d %d", &a, &b);
  printf("sum=%d\n", a + b);
  printf("Rest: %d\n", a * b);
)"),
      Prints(AllOf(HasSubstr("Fixed:"), HasSubstr("Lines 6, 7 (edits that only work together)"))));
  EXPECT_THAT(read("copy.c"), AllOf(HasSubstr(R"("Sum: %d\n", a + b)"), HasSubstr("a - b")));
}

TEST_F(GivenTests, AnUnsetVariableBesideASlipGetsItsValueToo) {
  write_tests({{"3", "6"}, {"5", "15"}, {"1", "1"}});
  EXPECT_THAT(fix(R"(  int n, s;
  scanf("%d", &n);
  for (int i = 1; i < n; i++) s += i;
  printf("%d\n", s);
)"),
              Prints(HasSubstr("Fixed:")));
  EXPECT_THAT(read("copy.c"), HasSubstr("i <= n"));
}

TEST_F(GivenTests, WordingIsMendedInGbk) {
  write_tests({{"1", "\xC6\xE6\xCA\xFD"}});
  EXPECT_THAT(fix("  int n;\n  scanf(\"%d\", &n);\n  puts(\"\xBB\xF9\xCA\xFD\");\n"),
              Prints(HasSubstr("Fixed:")));
  EXPECT_THAT(read("copy.c"), HasSubstr("puts(\"\xC6\xE6\xCA\xFD\");"));
}

TEST_F(GivenTests, OtherEditsThatPassAreToldOf) {
  write_tests({{"2", "4"}});
  EXPECT_THAT(fix(R"(  int n;
  scanf("%d", &n);
  printf("%d\n", n - 2);
)"),
              Prints(AllOf(HasSubstr("n + 2"), HasSubstr("Other edits, at line"),
                           HasSubstr("passed in a trial too"))));
}

TEST_F(GivenTests, WhatOnlyTheSanitizersSeeIsMendedToo) {
  write_tests({{"3", "3"}, {"5", "5"}});
  EXPECT_THAT(fix(R"(  int n;
  scanf("%d", &n);
  char* seen = malloc(n);
  for (int i = 0; i <= n; i++) seen[i] = 1;
  printf("%d\n", n * seen[0]);
)"),
              Prints(HasSubstr("Fixed:")));
  EXPECT_THAT(read("copy.c"), HasSubstr("i < n;"));
}

TEST_F(GivenTests, ABranchThatNoEditMendsIsToBeRethought) {
  write_tests({{"1", "1"},
               {"2", "2"},
               {"3", "3"},
               {"4", "4"},
               {"5", "5"},
               {"6", "6"},
               {"-3", "811"},
               {"-4", "97"},
               {"-7", "4409"},
               {"-9", "63"}});
  EXPECT_THAT(fix(R"(  int n;
  scanf("%d", &n);
  if (n < 0) {
    n = n * n;
    n = n + 1;
  }
  printf("%d\n", n);
)")
                  .out,
              testing::ContainsRegex("need\\s+rethinking:\\s+6 \\| if \\(n < 0\\)"));
}

TEST_F(GivenTests, WithoutAFixTheLinesAreCalledWeak) {
  write_tests({{"1", "5"}, {"2", "700"}, {"3", "41"}, {"4", "9001"}, {"5", "313"}, {"6", "77"}});
  const std::string out = fix(R"(  int n;
  scanf("%d", &n);
  printf("%d\n", n + 3);
)")
                              .out;
  EXPECT_THAT(out, AllOf(HasSubstr("No fix was found"), HasSubstr("weak evidence"),
                         Not(HasSubstr("changing this line mends"))));
}

}  // namespace
}  // namespace cirno::test
