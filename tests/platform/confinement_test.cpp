// What an edited copy can do to the files around it.
#include <map>

#include "fixture.h"

namespace cirno::platform {
namespace {

class Confinement : public ProcessTest {
 protected:
  using Files = std::map<std::string, std::string>;

  Confinement() {
    std::filesystem::create_directory(folder / "own");
    for (const char* name : {"appended", "emptied", "linked", "read", "removed", "renamed",
                             "resized", "truncated", "updated"})
      std::ofstream(folder / name) << "kept";
  }

  Files files() const {
    Files all;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      std::string& text = all[entry.path().filename().string()];
      if (entry.is_regular_file()) std::ifstream(entry.path()) >> text;
    }
    return all;
  }

  RunResult meddle(const char* program, bool is_confined) const {
    Command command{program, {folder.string()}, {}, folder / "own"};
    command.is_confined = is_confined;
    return run_process(command, "", limits, cancelled);
  }
};

TEST_F(Confinement, ACopyChangesOnlyItsOwnFolder) {
  const Files before = files();
  const RunResult run = meddle(CONFINED_MEDDLER, true);
  EXPECT_THAT(run, Succeeded());
  EXPECT_EQ(run.output, "mine kept");
  EXPECT_EQ(files(), before);
}

TEST_F(Confinement, TheSameProgramDoesItsDamageWithoutIt) {
  EXPECT_THAT(meddle(MEDDLER, false), Succeeded());
  const Files after = files();
  for (const char* name : {"early", "created", "folder", "by-shell"})
    EXPECT_TRUE(after.contains(name)) << name;
  for (const char* name : {"removed", "renamed"}) EXPECT_FALSE(after.contains(name)) << name;
  for (const char* name : {"appended", "emptied", "resized", "truncated", "updated"})
    EXPECT_NE(after.at(name), "kept") << name;
}

}  // namespace
}  // namespace cirno::platform
