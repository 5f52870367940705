// How stress finds and calls a compiler, with a stand-in that records its calls.
#include "windows/fixture.h"

namespace cirno::test {
namespace {

using testing::SizeIs;

class Compiler : public WindowsTest {
 protected:
  Compiler() {
    write("my.cpp", source_for("example_solution"));
    environment.insert(environment.end(),
                       {"STANDARDS=gnu++14", "ProgramFiles(x86)=" + full_name("x86")});
  }

  static std::string source_for(std::string_view program) {
    return platform::to_utf8(built_program(program));
  }

  void use_stand_in() {
    install("stand_in_compiler", "My Tools/g++.exe");
    environment.push_back("CXX=" + full_name("My Tools/g++.exe"));
  }

  Reply stress(const std::string& file = "my.cpp", std::vector<std::string> words = {}) {
    write("calls.txt", "");
    words.insert(words.begin(), {"stress", file, "--tests", "1", "--time-limit", "20", "--quick"});
    return cirno(words);
  }

  std::vector<std::string> calls() const { return lines_of(read("calls.txt")); }

  void expect_choice(const std::string& folder) {
    install("stand_in_compiler", folder + "/g++.exe");
    EXPECT_THAT(stress(), Prints(StartsWith("AC")));
    EXPECT_THAT(calls(), ElementsAre(AllOf(StartsWith('[' + full_name(folder + "/g++.exe") + ']'),
                                           HasSubstr("PATH=" + full_name(folder) + ';'))));
  }
};

TEST_F(Compiler, WithoutOneTheMessageSaysHowToPassAnExe) {
  EXPECT_THAT(stress(), Refuses(HasSubstr("cirno stress my.exe")));
}

TEST_F(Compiler, EachPlaceGivesWayToTheNext) {
  expect_choice("x86/Dev-Cpp/MinGW32/bin");
  expect_choice("x86/Dev-Cpp/MinGW64/bin");
  expect_choice("x86/Embarcadero/Dev-Cpp/TDM-GCC-64/bin");
  expect_choice("x86/RedPanda-Cpp/MinGW64/bin");
  environment.push_back("PATH=C:\\gone;" + full_name("on path"));
  expect_choice("on path");
  environment.push_back("CXX=\"" + full_name("named by/g++.exe") + '"');
  expect_choice("named by");
}

TEST_F(Compiler, IsFoundWhereItsInstallerPutIt) {
  if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") == nullptr) {
    GTEST_SKIP() << "this test changes the registry";
  }
  const wchar_t* const key =
      LR"(Software\WOW6432Node\Microsoft\Windows\CurrentVersion\Uninstall\Embarcadero Dev-Cpp)";
  const std::wstring value = path("elsewhere\\uninstall.exe").native();
  ASSERT_EQ(RegSetKeyValueW(HKEY_LOCAL_MACHINE, key, L"UninstallString", REG_SZ, value.c_str(),
                            2 * value.size() + 2),
            ERROR_SUCCESS);
  expect_choice("elsewhere/MinGW64/bin");
  RegDeleteKeyW(HKEY_LOCAL_MACHINE, key);
}

TEST_F(Compiler, LinksStaticallyWithTheStackOfTheJudge) {
  use_stand_in();
  EXPECT_THAT(stress(), Prints(_));
  EXPECT_THAT(calls(), ElementsAre(HasSubstr("[-std=gnu++14][-static][-Wl,--stack,268435456]"
                                             "[-DONLINE_JUDGE][-O2][-x][c++][my.cpp]")));
  EXPECT_THAT(stress("my.cpp", {"--memory-limit", "4096"}), Prints(_));
  EXPECT_THAT(calls(), ElementsAre(HasSubstr("[-Wl,--stack,536870912]")));
}

TEST_F(Compiler, AnOldOneGetsAStandardThatItKnows) {
  use_stand_in();
  for (const std::string standard : {"gnu++1y", "gnu++0x"}) {
    environment.push_back("STANDARDS=" + standard);
    EXPECT_THAT(stress(), Prints(StartsWith("AC")));
    EXPECT_THAT(calls(), testing::Contains(HasSubstr(standard)));
  }
}

TEST_F(Compiler, SeesNoPathOutsideAscii) {
  use_stand_in();
  write("작업 题/我的 😀.cpp", source_for("example_solution"));
  fs::create_directory(path("张 三"));
  fs::create_directory(path("common"));
  environment.insert(environment.end(),
                     {"TMP=" + full_name("张 三"), "ProgramData=" + full_name("common")});
  EXPECT_THAT(stress("작업 题/我的 😀.cpp"), Prints(StartsWith("AC")));
  EXPECT_THAT(calls(), ElementsAre(AllOf(HasSubstr("[-o][" + full_name("common")),
                                         HasSubstr("TMP=" + full_name("common")))));
  EXPECT_THAT(files("common"), IsEmpty());
}

TEST_F(Compiler, MakesDoWithAChineseTemporaryFolder) {
  use_stand_in();
  fs::create_directory(path("张 三"));
  environment.insert(environment.end(),
                     {"TMP=" + full_name("张 三"), "ProgramData=C:\\gone", "PUBLIC="});
  EXPECT_THAT(stress(), Prints(StartsWith("AC")));
  EXPECT_THAT(files("张 三"), IsEmpty());
}

TEST_F(Compiler, ErrorsInGbkAreReadableAndNameTheUsersFile) {
  use_stand_in();
  write("我的.cpp", "\xB3\xF6\xB4\xED");
  EXPECT_THAT(stress("我的.cpp"), Exits(1, HasSubstr("    我的.cpp:1:1: error: 出错\n"), ""));
}

TEST_F(Compiler, IsNotAskedForSanitizers) {
  use_stand_in();
  write("my.cpp", source_for("faulty"));
  environment.push_back("FAULT=crash");
  EXPECT_THAT(stress(), Exits(1, StartsWith("RE"), ""));
  EXPECT_THAT(calls(), SizeIs(1));
}

}  // namespace
}  // namespace cirno::test
