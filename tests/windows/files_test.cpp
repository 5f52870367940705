// Names, devices, bytes and locks.
#include "windows/fixture.h"

namespace cirno::test {
namespace {

using Files = WindowsTest;

HANDLE lock(const fs::path& file) {
  return CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                     OPEN_EXISTING, 0, nullptr);
}

// As a virus scanner does.
std::jthread lock_briefly(const fs::path& file) {
  const HANDLE handle = lock(file);
  EXPECT_NE(handle, INVALID_HANDLE_VALUE);
  return std::jthread([handle] {
    Sleep(100);
    CloseHandle(handle);
  });
}

TEST_F(Files, NamesMayLieOutsideTheCodePage) {
  write("琪露诺 ❄/😀 한.in", kGame);
  EXPECT_THAT(cirno({"琪露诺 ❄\\😀 한.in", "-o", "琪露诺 ❄/😀.out"}), Prints(""));
  EXPECT_EQ(read("琪露诺 ❄/😀.out"), kLog);
}

TEST_F(Files, WildcardsAreExpanded) {
  write("数据/甲.in", kGame);
  write("数据/乙.in", kGame);
  write("数据/乙.out", kLog);
  const Reply reply = run("C:/windows/system32/cmd.exe", {"/c", "cirno validate 数据\\*.in"});
  EXPECT_THAT(lines_of(reply.out),
              testing::UnorderedElementsAre("数据\\甲.in: valid", "数据\\乙.in: valid"));
  EXPECT_THAT(cirno({"validate", "*.none"}),
              Refuses("cirno: cannot read '*.none': no such file or folder\n"));
}

TEST_F(Files, NulIsADevice) {
  EXPECT_THAT(cirno({"game.in", "-o", "NUL"}), Prints(""));
  EXPECT_THAT(cirno({"gen", "-o", "nul"}), Exits(0, "", _));
  EXPECT_THAT(files(), ElementsAre("game.in", "temp"));
}

TEST_F(Files, ControlZDoesNotEndTheInput) {
  const std::string game = std::string(kGame) + "\x1A";
  write("game.in", game);
  EXPECT_THAT(cirno({"validate"}, game), Exits(1, HasSubstr("\\x1A"), ""));
  EXPECT_THAT(cirno({"validate", "game.in"}), Exits(1, HasSubstr("\\x1A"), ""));
}

TEST_F(Files, CheckPassesCrlf) {
  write("my.out", run(built_program("example_solution"), {}, kGame).out);
  ASSERT_THAT(read("my.out"), HasSubstr("\r\n"));
  EXPECT_THAT(cirno({"check", "game.in", "my.out"}), Prints(StartsWith("AC")));
  EXPECT_THAT(cirno({"check", "game.in", "-"}, "Round 2:\r\n"), Exits(1, StartsWith("WA"), ""));
}

TEST_F(Files, PassingLocksAreWaitedFor) {
  write("folder/old", "old");
  write("new", "new");
  {
    const std::jthread scanner = lock_briefly(path("new"));
    EXPECT_FALSE(platform::move(path("new"), path("folder/old")));
  }
  EXPECT_EQ(read("folder/old"), "new");
  const std::jthread scanner = lock_briefly(path("folder/old"));
  platform::remove_tree(path("folder"));
  EXPECT_THAT(files(), ElementsAre("game.in", "temp"));
}

TEST_F(Files, AFileThatStaysLockedIsNamedAndKept) {
  write("my.out", "old");
  const HANDLE editor = lock(path("my.out"));
  EXPECT_THAT(cirno({"game.in", "-o", "my.out"}), Refuses(HasSubstr("cannot write 'my.out'")));
  CloseHandle(editor);
  EXPECT_EQ(read("my.out"), "old");
  EXPECT_THAT(files(), ElementsAre("game.in", "my.out", "temp"));
}

TEST_F(Files, ReadOnlyFilesAreRemovedToo) {
  write("folder/deep/file", "");
  ASSERT_TRUE(SetFileAttributesW(path("folder/deep/file").c_str(), FILE_ATTRIBUTE_READONLY));
  platform::remove_tree(path("folder"));
  EXPECT_THAT(files(), ElementsAre("game.in", "temp"));
}

}  // namespace
}  // namespace cirno::test
