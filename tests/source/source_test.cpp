#include <gmock/gmock.h>

#include "source/compiler_messages.h"
#include "source/sanitizer_report.h"
#include "source/source_hints.h"

namespace cirno::test {
namespace {

TEST(CodeOnly, KeepsTheLinesAndBlanksCommentsAndQuotes) {
  EXPECT_EQ(code_only("a/*b\nc*/d\"e\\\"//\"f'\"'1'0;//g\nh", ProgramKind::Cpp),
            "a   \n   d       f   1'0;   \nh");
  EXPECT_EQ(code_only("a//2#b\n'''c\n'''d", ProgramKind::Python), "a//2  \n    \n   d");
  EXPECT_EQ(code_only("/* open", ProgramKind::C), "       ");
}

TEST(CompilerMessages, ErrorsLoseTheWarningsAroundThem) {
  EXPECT_EQ(
      blocking_errors(
          "a.cpp: In function 'f':\na.cpp:1:2: warning: w [-Wall]\n  1 | w\na.cpp:1:1: note: n\n"
          "a.cpp: In function 'g':\na.cpp:3:2: error: e\n  3 | e\n"
          "a.cpp:4:2: warning: w\n/usr/bin/ld: x.o: in function `main':\na.cpp:(.text): undefined "
          "reference\n"),
      "a.cpp: In function 'g':\na.cpp:3:2: error: e\n  3 | e\n"
      "/usr/bin/ld: x.o: in function `main':\na.cpp:(.text): undefined reference\n");
}

TEST(CompilerMessages, OnlySlipsInHerOwnFileAreWarnings) {
  const std::vector<CompilerWarning> warnings = warnings_of_slips(
      {.file = "D:\\a.cpp",
       .source = "1\n  two\n",
       .compiler_output =
           "D:\\a.cpp:1:2: warning: suggest parentheses around '&&' within '||' [-Wparentheses]\n"
           "D:\\a.cpp:1:2: warning: unknown conversion type character 'l' in format [-Wformat=]\n"
           "vector.h:1:2: warning: no return [-Wreturn-type]\n"
           "D:\\a.cpp:2:2: warning: format '%d' expects argument [-Wformat=]\n"});
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_EQ(warnings[0].flag, "-Wformat");
  EXPECT_EQ(warnings[0].where.code, "two");
}

TEST(CompilerMessages, AssigningTheResultOfACallIsNoSlip) {
  const auto warnings = [](const std::string& source) {
    return warnings_of_slips(
               {.file = "a.cpp",
                .source = source,
                .compiler_output =
                    "a.cpp:1:2: warning: assignment used as truth value [-Wparentheses]\n"})
        .size();
  };
  EXPECT_EQ(warnings("if (t = find(x)) go();"), 0U);
  EXPECT_EQ(warnings("if (a == b || t = 2) go();"), 1U);
}

TEST(CompileErrors, AMissingBitsHeaderIsNamed) {
  EXPECT_EQ(cause_of_compile_error(
                {.kind = ProgramKind::Cpp,
                 .compiler_output = "a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found\n"},
                {})
                .value()
                .id,
            "missing-header");
}

TEST(CompileErrors, AHeaderOfWindowsIsNamedInEitherCompilersWords) {
  for (const char* words : {"fatal error: 'windows.h' file not found", "conio.h: No such file"}) {
    const auto hint =
        cause_of_compile_error({.kind = ProgramKind::Cpp, .compiler_output = words}, {});
    EXPECT_TRUE(hint.value().text.en.starts_with("Only Windows has")) << words;
  }
}

TEST(CompilerWarnings, ClangsMissingBreakIsOfTheCaseThatLacksIt) {
  const std::string source = "switch (c) {\n  case 1: p = 1;\n\n  case 2: p = 2; break;\n}\n";
  const auto warnings =
      warnings_of_slips({.file = "a.cpp",
                         .source = source,
                         .live_code = source,
                         .compiler_output = "a.cpp:4:3: warning: unannotated fall-through between "
                                            "switch labels [-Wimplicit-fallthrough]\n"});
  EXPECT_EQ(warnings.at(0).where.number, 2U);
}

TEST(SanitizerReport, ASentenceIsNotCutToItsFirstWord) {
  const auto finding = read_sanitizer_report(
      "==1==ERROR: AddressSanitizer: attempting double-free on 0x60\n #0 in f /x/a.cpp:7\n"
      "SUMMARY: AddressSanitizer: double-free in free\n",
      {.file = "a.cpp"});
  EXPECT_EQ(finding.value().what, "double-free");
}

TEST(SanitizerReport, TheProgramsOwnLinesAreNotItsPlace) {
  const auto finding = read_sanitizer_report(
      "a.cpp:1: debug\n==1==ERROR: AddressSanitizer: heap-use-after-free on\n #0 in f /x/a.cpp:7\n",
      {.file = "x/a.cpp"});
  EXPECT_EQ(finding.value().where.value().number, 7U);
  EXPECT_FALSE(read_sanitizer_report("a.cpp:1: debug\n", {.file = "a.cpp"}));
}

TEST(SanitizerReport, AnOldLibrarysLostCheckIsReadFromTheStack) {
  const auto meaning = [](const std::string& function) {
    const auto finding = read_sanitizer_report(
        "==1==ERROR: AddressSanitizer: ABRT on unknown address 0x18\n"
        " #2 0x7f in abort (/lib/libc.so.6+0x26471)\n"
        " #3 0x56 in std::__replacement_assert(char const*, int) /c++/9/bits/c++config.h:463\n"
        " #4 0x56 in std::" +
            function +
            " /c++/9/bits/stl.h:1042\n"
            " #5 0x56 in Deck::top() /x/a.cpp:8\nSUMMARY: AddressSanitizer: ABRT "
            "(/lib/libc.so.6)\n",
        {.file = "a.cpp"});
    EXPECT_TRUE(finding.value().is_undefined);
    EXPECT_EQ(finding.value().where.value().number, 8U);
    return finding.value().meaning.en;
  };
  EXPECT_EQ(meaning("vector<int, std::allocator<int> >::operator[](unsigned long)"),
            "an index is outside its vector or string");
  for (const char* function : {"vector<int>::front()", "deque<int>::back()", "queue<int>::pop()",
                               "vector<int>::pop_back()", "priority_queue<int>::top() const"})
    EXPECT_EQ(meaning(function), "it takes an element from an empty container") << function;
  EXPECT_EQ(meaning("optional<int>::operator*()"), "");
}

TEST(Block, IsKnownByItsHeadInEachLanguage) {
  const std::string_view cpp = "int main() {\nfor (;;)\n{\nif (a) { b; }\nc;\n}\nd;\n}\n";
  EXPECT_EQ(block_around(cpp, ProgramKind::Cpp, 5), 2U);
  EXPECT_EQ(block_around(cpp, ProgramKind::Cpp, 7), std::nullopt);
  const std::string_view python = "def f():\n  if a:\n    b\n\n  c\nd\n";
  EXPECT_EQ(block_around(python, ProgramKind::Python, 5), 1U);
  EXPECT_EQ(block_around(python, ProgramKind::Python, 6), std::nullopt);
}

TEST(IncludedFiles, AreThoseOutsideComments) {
  EXPECT_THAT(files_included_by("#include \"a b.h\"\r\n// #include \"no.h\"\n # include<c/d.h>\n"
                                "#include NAME\nputs(\"#include <no.h>\");",
                                ProgramKind::Cpp),
              testing::ElementsAre("a b.h", "c/d.h"));
  EXPECT_THAT(
      files_included_by("import a, b.c\nfrom d import (\n  e)\nfrom ..f import g\n# import no",
                        ProgramKind::Python),
      testing::AllOf(
          testing::IsSupersetOf({"a.py", "b/__init__.py", "b/c.py", "d.py", "d/e.py", "../f.py"}),
          testing::Not(testing::Contains("no.py"))));
}

}  // namespace
}  // namespace cirno::test
