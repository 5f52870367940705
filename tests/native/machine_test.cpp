// A fault of the machine is no verdict on the program.
#include "native/fixture.h"

namespace cirno::test {
namespace {

class Machine : public Sources {
 protected:
  Machine() { write_right("my.cpp", ""); }

  // In a mount namespace of its own, with a tmpfs of these options as TMPDIR. Empty where the
  // system allows none.
  std::optional<Reply> on_tmpfs(const std::string& options) const {
    const std::string mount = "unshare -rm sh -c 'mount -t tmpfs -o " + options + " none tmp";
    if (shell(mount + "'").exit_code != 0) return std::nullopt;
    return shell(mount + R"( && "$0" stress my.cpp --tests 2 --quick' "$0")");
  }
};

TEST_F(Machine, AFullOrNoexecTemporaryFolderIsNamed) {
  for (const auto& [options, cause] :
       {std::pair{"size=8k", "no space is left"}, {"noexec", "noexec"}}) {
    const std::optional<Reply> reply = on_tmpfs(options);
    if (!reply) GTEST_SKIP() << "this system allows no mount namespace";
    EXPECT_THAT(*reply, Refuses(HasSubstr(cause)));
  }
}

TEST_F(Machine, FilesOnTmpfsAddUp) {
  write_right(
      "my.cpp",
      R"(for (char name[] = "a"; *name < 'd'; ++*name) std::fprintf(std::fopen(name, "w"), "%30000000d", 1);)");
  const std::optional<Reply> reply = on_tmpfs("size=400m");
  if (!reply) GTEST_SKIP() << "this system allows no mount namespace";
  EXPECT_THAT(*reply, Exits(1, HasSubstr("64 MiB of files"), ""));
}

TEST_F(Machine, ALimitOnFileSizeIsNamed) {
  // In blocks of 512 bytes: too few for the compiler, for the largest input, and for its log.
  for (const char* blocks : {"4", "1000", "8000"}) {
    EXPECT_THAT(shell(formatted(R"(ulimit -f {}; "$0" stress my.cpp --tests 100)", blocks)),
                Refuses(HasSubstr("ulimit -f")))
        << blocks;
  }
}

TEST_F(Machine, AnEmptyTmpdirIsUnset) {
  environment.emplace_back("TMPDIR=");
  EXPECT_EQ(stress(program("example_solution"), {"--tests", "2"}).at("verdict"), "AC");
}

TEST_F(Machine, FilesInMemoryAreNotNeeded) {
  EXPECT_THAT(
      run(built_program("without_memfd"), {program("cirno"), "stress", "my.cpp", "--tests", "2"}),
      Prints(testing::StartsWith("AC")));
}

}  // namespace
}  // namespace cirno::test
