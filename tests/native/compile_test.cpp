// Compiling as Luogu does, and saying why not.
#include "native/fixture.h"

namespace cirno::test {
namespace {

using Compiling = Sources;

TEST_F(Compiling, NamesTheStandardThatWasNeeded) {
  EXPECT_EQ(stress_doing("if (n < 0) { char line[9]; gets(line); }").at("standard"), "c++11");
  write("my.c",
        "_Static_assert(__STDC_VERSION__ == 199901, \"\");\nint main(void) { return 0; }\n");
  EXPECT_EQ(stress("my.c").at("verdict"), "WA");
}

TEST_F(Compiling, ShowsTheErrorThatBlocksAndNoOther) {
  write("my.cpp", "#include <optional>\nstd::optional<int> a;\n" +
                      repeated("#warning noise\n", 30) + "int main() { typo; }\n");
  EXPECT_THAT(report_on("my.cpp"),
              AllOf(HasSubstr("typo"), Not(HasSubstr("optional")), Not(HasSubstr("noise"))));
}

TEST_F(Compiling, NamesTheCausesThatTheCompilerDoesNot) {
  for (const auto& [file, source, cause] : std::vector<std::array<std::string, 3>>{
           {"a.cpp", "// 注释；\nint main() { return 0； }\n", "chinese-punctuation"},
           {"a.cpp", "int main() { return 0\xA3\xBB }\n", "chinese-punctuation"},
           {"a.py", "print（1）\n", "chinese-punctuation"},
           {"a.cpp", "int main() { \"；\"; typo; } // ；\n", ""},
           {"a.cpp", utf16("\uFEFFint main() {}\n"), "source-encoding"},
           {"a.py", "x = 1\ny = 2\nz = 3 # \xB3\xF6\n", "source-encoding"},
           {"a.cpp",
            "int a[2000000000], b[2000000000];\nint main(int n, char**) { return a[n] + b[n]; }\n",
            "array-too-large"}}) {
    write(file, source);
    const Json report = stress(file);
    EXPECT_EQ(report.at("verdict"), "CE") << source;
    EXPECT_EQ(advice(report), cause) << source;
  }
}

TEST_F(Compiling, ShowsAGbkLineAsText) {
  write("my.cpp", "int main() { typo; } // \xB3\xF6\xC5\xC6\n");
  EXPECT_THAT(report_on("my.cpp"), HasSubstr("// 出牌"));
}

TEST_F(Compiling, WarnsOfWhatLuoguRefusesOnlyWhereItIsCompiled) {
  const Json refused = stress_doing("asm(\"\");");
  EXPECT_EQ(refused.at("verdict"), "AC");
  EXPECT_EQ(advice(refused), "luogu-rejects");
  write("my.cpp", "#pragma GCC optimize(3)\nint main() {}\n");
  EXPECT_EQ(advice(stress("my.cpp")), "no-output luogu-rejects");
  write("my.cpp", "#ifndef ONLINE_JUDGE\n#pragma GCC optimize(3)\n#endif\nint main() {} // asm\n");
  EXPECT_EQ(advice(stress("my.cpp")), "no-output");
}

TEST_F(Compiling, SaysHowToPassWhatItCannotStart) {
  write("Main.java", "class Main {}\n");
  write("my.pas", "begin end.\n");
  write("script", "#!/bin/sh\r\necho\r\n");
  write("other", "#!/no/such/python\n");
  for (const char* script : {"script", "other"})
    fs::permissions(path(script), fs::perms::owner_all);
  EXPECT_THAT(cirno({"stress", "Main.java"}), Refuses(HasSubstr("javac")));
  EXPECT_THAT(cirno({"stress", "my.pas"}), Refuses(HasSubstr("fpc")));
  EXPECT_THAT(cirno({"stress", "script"}), Refuses(HasSubstr("ends in a CR")));
  EXPECT_THAT(cirno({"stress", "other"}), Refuses(HasSubstr("'/no/such/python'")));
}

}  // namespace
}  // namespace cirno::test
