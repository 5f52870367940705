// Pipes, devices, signals, terminals and locales. A shell sets each scene.
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

#include "support/command_test.h"
#include "support/games.h"

namespace cirno::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Linux : public CommandTest {
 protected:
  Linux() {
    write("game.in", kGame);
    write("long.in", long_game(100'000));
  }

  // The script finds the program in $0.
  Reply shell(const std::string& script) const {
    return run("/bin/sh", {"-c", script, built_program("cirno").string()});
  }
};

TEST_F(Linux, AFullDiskIsAnError) {
  for (const char* words : {"game.in", "long.in", "game.in --format jsonl", "explain game.in",
                            "validate game.in", "rules", "--help", "--version"}) {
    EXPECT_THAT(shell(formatted(R"("$0" {} >/dev/full)", words)),
                Refuses("cirno: cannot write '<stdout>': no space left on the disk\n"));
  }
  EXPECT_THAT(cirno({"game.in", "-o", "/dev/full"}), Refuses(HasSubstr("no space left")));
}

TEST_F(Linux, AWriteThatFailsHalfwayLeavesOutAsItWas) {
  write("old.out", "old");
  EXPECT_THAT(shell(R"(ulimit -f 200; "$0" long.in -o old.out)"),
              Refuses("cirno: cannot write 'old.out': the file is too large\n"));
  EXPECT_EQ(read("old.out"), "old");
  EXPECT_THAT(files(), ElementsAre("game.in", "long.in", "old.out"));
}

TEST_F(Linux, AClosedStreamIsAnError) {
  EXPECT_THAT(shell(R"("$0" game.in >&-)"), Refuses(HasSubstr("cannot write '<stdout>'")));
  EXPECT_THAT(shell(R"("$0" <&-)"), Refuses(HasSubstr("cannot read '<stdin>'")));
}

TEST_F(Linux, AClosedPipeEndsItQuietly) {
  for (const char* words : {"long.in", "long.in --format jsonl", "explain long.in"}) {
    EXPECT_THAT(shell(formatted(R"({{ "$0" {}; echo $? >code; }} | head -n 1)", words)),
                Prints(HasSubstr("1")));
    EXPECT_EQ(read("code"), "141\n");
  }
}

TEST_F(Linux, WaitsForStreamsThatWereLeftNonBlocking) {
  EXPECT_THAT(shell(R"({ sleep 0.3; cat long.in; } |
                       { dd iflag=nonblock oflag=nonblock count=0 status=none; "$0"; } |
                       { sleep 0.6; wc -l; })"),
              Prints("100003\n"));
}

TEST_F(Linux, CtrlCWhileWaitingForInput) {
  // Once cat is done, the program is past its start: the game is larger than a pipe.
  EXPECT_THAT(shell(R"(mkfifo pipe; "$0" <pipe & exec 3>pipe; cat long.in >&3
                       while kill -INT $! 2>/dev/null; do sleep 0.1; done; wait $!)"),
              Exits(130, "", ""));
}

TEST_F(Linux, CtrlCWhilePrinting) {
  EXPECT_THAT(shell(R"(mkfifo pipe; "$0" long.in >pipe & exec 3<pipe; read -r line <&3
                       kill -INT $!; cat <&3 >/dev/null; wait $!)"),
              Exits(130, "", ""));
}

TEST_F(Linux, CtrlCWhileWritingLeavesOutAsItWas) {
  write("long.in", long_game(4'000'000));
  write("old.out", "old");
  EXPECT_THAT(shell(R"(nice -n 19 "$0" long.in --format jsonl -o old.out &
                       until [ -e .cirno-* ] || ! kill -0 $!; do sleep 0.01; done
                       kill -INT $!; wait $!)"),
              Exits(130, "", ""));
  EXPECT_EQ(read("old.out"), "old");
  EXPECT_THAT(files(), ElementsAre("game.in", "long.in", "old.out"));
}

TEST_F(Linux, OutKeepsItsLinkAndItsPermissions) {
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  write("logs/old.out", "old");
  fs::permissions(path("logs/old.out"), kPrivate);
  fs::create_symlink("logs/old.out", path("link"));
  EXPECT_THAT(cirno({"game.in", "-o", "link"}), Prints(""));
  EXPECT_TRUE(fs::is_symlink(path("link")));
  EXPECT_EQ(read("logs/old.out"), kLog);
  EXPECT_EQ(fs::status(path("logs/old.out")).permissions(), kPrivate);
}

TEST_F(Linux, OutMayNotBeTheGameOnStandardInput) {
  EXPECT_THAT(shell(R"("$0" -o game.in <game.in)"), Refuses(HasSubstr("is the game itself")));
  EXPECT_EQ(read("game.in"), kGame);
}

TEST_F(Linux, OutMayNotBeALoopOfLinks) {
  fs::create_symlink("loop", path("loop"));
  EXPECT_THAT(cirno({"game.in", "-o", "loop"}), Refuses(HasSubstr("its links form a loop")));
  EXPECT_TRUE(fs::is_symlink(path("loop")));
}

TEST_F(Linux, OutMayNotBeWriteProtected) {
  if (geteuid() == 0) GTEST_SKIP() << "nothing is write-protected for root";
  write("old.out", "old");
  fs::permissions(path("old.out"), fs::perms::owner_read);
  EXPECT_THAT(cirno({"game.in", "-o", "old.out"}), Refuses(HasSubstr("permission denied")));
  EXPECT_EQ(read("old.out"), "old");
}

TEST_F(Linux, OutMayBeAPipeOrAnOpenStream) {
  EXPECT_THAT(shell(R"(mkfifo pipe; cat pipe & "$0" game.in -o pipe; wait)"), Prints(kLog));
  write("all.out", "old\n");
  EXPECT_THAT(
      shell(R"("$0" game.in -o /dev/fd/3 3>>all.out && "$0" game.in -o /dev/stderr 2>>all.out)"),
      Prints(""));
  EXPECT_EQ(read("all.out"), "old\n" + repeated(kLog, 2));
}

TEST_F(Linux, RefusesADeckWithoutEnd) {
  if (kSanitized) GTEST_SKIP() << "100,000,000 cards take too long under a sanitizer";
  write("cards", repeated("A1 ", 1000));
  const Reply reply = shell(R"({ cat game.in; yes $(cat cards); } | "$0")");
  EXPECT_THAT(reply, Refuses(HasSubstr("the deck is past Cirno's limit of 100000000 cards")));
  EXPECT_LT(reply.peak_memory_bytes, 200'000'000);
}

TEST_F(Linux, WithNoArgumentsOnATerminalItPrintsHelp) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  if (terminal < 0 || unlockpt(terminal) != 0) GTEST_SKIP() << "this system has no terminals";
  EXPECT_THAT(shell(formatted(R"("$0" <{})", ptsname(terminal))), Prints(cirno({"--help"}).out));
  close(terminal);
}

TEST_F(Linux, BashCompletesCommandsOptionsAndChoices) {
  const auto completed = [&](std::vector<std::string> words) {
    constexpr const char* kScript =
        R"(. "$0"; COMP_WORDS=(cirno "$@"); COMP_CWORD=$#; _cirno cirno "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo ${COMPREPLY[*]})";
    words.insert(words.begin(),
                 {"-c", kScript, build_path("packaging/share/bash-completion/completions/cirno")});
    return run("/bin/bash", words);
  };
  EXPECT_THAT(completed({"g"}), Prints("grade gen\n"));
  EXPECT_THAT(completed({"grade", "class", "--no"}), Prints("--no-sandbox\n"));
  EXPECT_THAT(completed({"suite", "--judge", "l"}), Prints("luogu lemon\n"));
  EXPECT_THAT(completed({"stress", "my"}), Prints("\n"));
}

TEST_F(Linux, TheLocaleSetsTheLanguageAndLangOverridesIt) {
  const auto rules = [&](const char* locale, const char* option = "") {
    return shell(formatted(R"(unset LC_ALL LC_MESSAGES LANG; {} "$0" rules {})", locale, option));
  };
  EXPECT_THAT(rules(""), Prints(StartsWith("Players")));
  EXPECT_THAT(rules("LANG=zh_CN.UTF-8"), Prints(HasSubstr("基本牌")));
  EXPECT_THAT(rules("LANG=en_US LC_MESSAGES=zh_TW"), Prints(HasSubstr("基本牌")));
  EXPECT_THAT(rules("LANG=zh_CN.UTF-8 LC_ALL=C"), Prints(StartsWith("Players")));
  EXPECT_THAT(rules("LC_ALL=zh_CN.UTF-8", "--lang en"), Prints(StartsWith("Players")));
}

}  // namespace
}  // namespace cirno::test
