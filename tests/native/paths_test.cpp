// Where the user's files are, for `patch` and for --watch.
#include <fstream>

#include "native/fixture.h"
#include "native/own_files.h"
#include "native/patch_target.h"
#include "repair/patch.h"

namespace cirno::test {
namespace {

using Paths = Sources;

TEST_F(Paths, PatchTakesTheDiffHoweverTheSourceWasNamed) {
  write("here/a b/我的.cpp", "");
  write("别 处/deep/x", "");
  fs::create_symlink("a b/我的.cpp", path("here/near.cpp"));
  fs::create_symlink("../别 处/my.cpp", path("here/far.cpp"));
  fs::create_directory_symlink("../别 处/deep", path("here/door"));
  const std::string top = platform::to_utf8(folder());
  const std::vector<std::pair<std::string, bool>> is_outside = {{"./my.cpp", false},
                                                                {"a b/../my.cpp", false},
                                                                {"../here/a b/我的.cpp", false},
                                                                {top + "/here/a b/我的.cpp", false},
                                                                {"near.cpp", false},
                                                                {"../别 处/my.cpp", true},
                                                                {top + "/别 处/my.cpp", true},
                                                                {"far.cpp", true},
                                                                {"door/my.cpp", true},
                                                                {"door/../my.cpp", true}};
  for (const auto& [file, outside] : is_outside) {
    const fs::path source = path("here") / file;
    std::ofstream(source) << "old\n";
    const PatchTarget target = patch_target(file, path("here"));
    EXPECT_EQ(target.folder.has_value(), outside) << file;
    const Reply reply = run("/usr/bin/patch", {"-p0", "-d", target.folder.value_or("here")},
                            unified_diff(target.name, "old\n", {{0, 3, "new"}}));
    EXPECT_EQ(read_file(source), "new\n") << file << reply;
  }
  EXPECT_EQ(patch_target("./my.cpp", path("here")).name, "./my.cpp");
}

TEST_F(Paths, HeadersAreFollowedThroughFoldersAndBeforeTheyExist) {
  write("my.cpp", "#include \"own/a.h\"\n#include <b.h>\n");
  write("own/a.h", "#include \"../own/a.h\"\n#include \"nested.h\"\n");
  write("lib/b.h", "#include <later.h>\n");
  write("forced.h", "#include \"c.h\"\n");
  const auto text = [&](std::string_view name) { return platform::to_utf8(path(name)); };
  EXPECT_THAT(places_of_own_files({.file = text("my.cpp"),
                                   .compiler_flags = {"-I", text("lib"), "-I" + text("more"),
                                                      "-include", text("forced.h")}}),
              testing::IsSupersetOf({path("my.cpp"), path("own/nested.h"), path("lib/b.h"),
                                     path("more/later.h"), path("c.h")}));
}

TEST_F(Paths, ModulesAreFollowedToo) {
  write("my.py", "from game import play\n");
  write("game.py", "import cards\n");
  EXPECT_THAT(places_of_own_files({.file = platform::to_utf8(path("my.py"))}),
              testing::Contains(path("cards.py")));
}

}  // namespace
}  // namespace cirno::test
