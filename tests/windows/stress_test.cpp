// stress on programs that MinGW has compiled.
#include "native/zip.h"
#include "platform/system.h"
#include "platform/windows/text.h"
#include "windows/fixture.h"

namespace cirno::test {
namespace {

class Stress : public WindowsTest {
 protected:
  Reply stress(std::string_view program, std::vector<std::string> words) {
    install(program, "my.exe");
    words.insert(words.begin(), {"stress", "my", "--seed", "1", "--quick"});
    const Reply reply = cirno(words);
    EXPECT_THAT(files("temp"), IsEmpty());
    return reply;
  }

  Reply stress_with(const std::string& fault, std::vector<std::string> words = {}) {
    environment.push_back("FAULT=" + fault);
    words.insert(words.end(), {"--input", "game.in"});
    return stress("faulty", words);
  }

  // Under Wine, starting a program counts as its CPU time.
  const std::vector<std::string> roomy = {"--time-limit", "20"};
};

auto Finds(const std::string& verdict, const std::string& words) {
  return Exits(1, AllOf(StartsWith(verdict), HasSubstr(words)), "");
}

TEST_F(Stress, PassesARightProgram) {
  EXPECT_THAT(stress("example_solution", {"--tests", "30", "--time-limit", "20"}),
              Prints(StartsWith("AC: no failure in 30 games")));
}

TEST_F(Stress, GradeNeedsLeaveToDoWithoutASandbox) {
  write("class/张三.cpp", "int main() {}");
  EXPECT_THAT(cirno({"grade", "class"}),
              Refuses(AllOf(HasSubstr("no sandbox on Windows"), HasSubstr("--no-sandbox"))));
}

TEST_F(Stress, GradeReadsAZipWithNamesInGbkAndUpdatesItsReports) {
  // Wine has no compiler, so these students hand in two sources each, and get no marks.
  const auto zip_for = [&](const std::string& name, const std::string& student) {
    std::string bytes;
    ZipWriter zip(sink_into(bytes));
    for (const std::string& file :
         {student + "/a.c", student + "/b.c", std::string("ann/a.c"), std::string("ann/b.c")})
      zip.add(file, file);
    zip.finish();
    write(name, bytes);
  };
  zip_for("作业.zip", "\xD5\xC5\xC8\xFD");
  zip_for("补交.zip", "李四");
  write("data/1.in", "1\n");
  write("data/1.out", "2\n");
  EXPECT_EQ(
      cirno({"grade", "作业.zip", "--data", "data", "--no-sandbox", "--out", "报告"}).exit_code, 0);
  EXPECT_EQ(cirno({"grade", "补交.zip", "--no-sandbox", "--update", "报告"}).exit_code, 0);
  EXPECT_THAT(files("报告"),
              testing::ElementsAre("ann", "class.json", "index.html", "张三", "李四"));
}

TEST_F(Stress, SavesAWrongAnswerAndReplaysIt) {
  EXPECT_THAT(stress("wrong/double-tie-order", {"--time-limit", "20", "--out", "出错 & 数据"}),
              Finds("WA", "Saved: 出错 & 数据/input.in"));
  EXPECT_THAT(cirno({"出错 & 数据/input.in"}), Prints(read("出错 & 数据/expected.out")));
  EXPECT_THAT(cirno({"check", "出错 & 数据/input.in", "出错 & 数据/actual.out"}),
              Exits(1, StartsWith("WA"), ""));

  const std::string replay = lines_of(read("出错 & 数据/replay.txt")).front();
  write("replay.bat", '@' + platform::encode(replay, 936).value() + "\r\n");
  EXPECT_THAT(run("C:/windows/system32/cmd.exe", {"/c", "replay.bat"}),
              Exits(1, StartsWith("WA on game 1 "), ""));
}

TEST_F(Stress, StopsALoop) {
  EXPECT_THAT(stress_with("loop", {"--time-limit", "0.3"}), Finds("TLE", "The program "));
}

TEST_F(Stress, StopsAFlood) {
  EXPECT_THAT(stress_with("flood", roomy), Finds("OLE", "far more than the answer"));
}

TEST_F(Stress, StopsAHoarder) {
  EXPECT_THAT(stress_with("hoard", {"--time-limit", "20", "--memory-limit", "64"}),
              Finds("MLE", "more than 64 MiB"));
}

TEST_F(Stress, NamesACrash) {
  EXPECT_THAT(stress_with("crash", roomy), Finds("RE", "an access violation (0xC0000005)"));
}

TEST_F(Stress, BlamesTheSmallStackOfAnExe) {
  EXPECT_THAT(stress_with("stack", roomy), Finds("RE", "about 2 MiB of stack"));
}

TEST_F(Stress, ShowsGbkAsText) {
  EXPECT_THAT(stress_with("gbk-errors", roomy), Finds("RE", "    出错\n"));
  EXPECT_THAT(stress_with("gbk-output", roomy), Finds("WA", "Round 1："));
  EXPECT_EQ(read("cirno-failure/actual.out"), "Round 1\xA3\xBA\r\n");
}

TEST_F(Stress, LooksForADllBesideTheCompiler) {
  const std::vector<std::string> words = {"--tests", "1", "--time-limit", "20"};
  EXPECT_THAT(stress("needs_runtime", words), Refuses(HasSubstr("a DLL that it needs is missing")));
  install("stand_in_compiler", "bin/g++.exe");
  write("bin/libruntime.dll", read_file(build_path("tests/windows/libruntime.dll")));
  environment.push_back("CXX=bin\\g++");
  EXPECT_THAT(stress("needs_runtime", words), Prints(StartsWith("AC")));
}

TEST_F(Stress, RefusesAFileThatIsNoProgram) {
  EXPECT_THAT(cirno({"stress", "game.in"}), Refuses(HasSubstr("game.in'")));
}

TEST_F(Stress, ReplayStartsCirnoFromWhereItLies) {
  install("cirno", "cirno.exe");
  install("faulty", "my.exe");
  environment.push_back("FAULT=crash");
  EXPECT_THAT(run(path("cirno.exe"), {"stress", "my.exe", "--time-limit", "20", "--quick"}),
              Finds("RE", "Replay: .\\cirno stress my.exe --input cirno-failure/input.in"));
}

TEST(ShellWord, SuitsCmdAndPowerShell) {
  EXPECT_EQ(platform::shell_word(R"(D:\oi\my_1.cpp)"), R"(D:\oi\my_1.cpp)");
  for (const std::string word : {"", "a b", "a&b", "a,b", "a;b", "(a)", "a'b", "-DN=1.5", "题"}) {
    EXPECT_EQ(platform::shell_word(word), '"' + word + '"');
  }
  EXPECT_EQ(platform::shell_word(R"(a b\)"), R"("a b\\")");
  EXPECT_EQ(platform::shell_word(R"(a"b)"), R"("a\"b")");
}

}  // namespace
}  // namespace cirno::test
