// Runs the examples in README*.md and docs/*.md.
//
// A ```console block with a line that starts with "$ cirno " is run, one "$ " line after another,
// by sh in a fresh folder that holds examples/ and copies of the files in it. Standard output must
// be the lines under the command, where a line "..." stands for any run of lines. A comment such as
// <!-- my.cpp: double-tie-order --> gives the next block wrong/double-tie-order.cpp as my.cpp;
// `right` stands for the example solution.
#include <algorithm>
#include <map>
#include <span>

#include "base/strings.h"
#include "platform/folders.h"
#include "support/command_test.h"

namespace cirno::test {
namespace {

using Lines = std::vector<std::string>;

struct Step {
  std::size_t line;
  std::string command;
  Lines output;
};

struct Block {
  std::map<std::string, std::string> solutions;  // by the name of the file
  std::vector<Step> steps;
};

std::vector<Block> blocks_in(std::string_view page) {
  constexpr std::string_view kComment = "<!-- ";
  std::vector<Block> blocks;
  Block block;
  bool inside = false;
  std::size_t number = 0;
  std::size_t indent = 0;
  for (std::string line : lines_of(page)) {
    ++number;
    if (!inside) indent = line.find_first_not_of(' ');
    line.erase(0, indent);
    if (!inside) {
      inside = line == "```console";
      if (!line.starts_with(kComment)) continue;
      const std::size_t colon = line.find(": ");
      block.solutions[line.substr(kComment.size(), colon - kComment.size())] =
          line.substr(colon + 2, line.rfind(' ') - colon - 2);
    } else if (line == "```") {
      const auto is_ours = [](const Step& step) { return step.command.starts_with("cirno "); };
      if (std::any_of(block.steps.begin(), block.steps.end(), is_ours)) blocks.push_back(block);
      block = {};
      inside = false;
    } else if (line.starts_with("$ ")) {
      block.steps.push_back({number, line.substr(2), {}});
    } else if (!block.steps.empty()) {
      block.steps.back().output.push_back(line);
    }
  }
  return blocks;
}

bool matches(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  if (shown[0] != "...") {
    return !printed.empty() && shown[0] == printed[0] &&
           matches(shown.subspan(1), printed.subspan(1));
  }
  for (std::size_t left_out = 0; left_out <= printed.size(); ++left_out) {
    if (matches(shown.subspan(1), printed.subspan(left_out))) return true;
  }
  return false;
}

class Docs : public CommandTest {
 protected:
  // What differs, or nothing.
  std::string check(const Block& block) {
    const platform::TemporaryFolder place(folder());
    fs::copy(source_path("examples"), place.path(), fs::copy_options::recursive);
    fs::copy(source_path("examples"), place.path() / "examples", fs::copy_options::recursive);
    for (const auto& [file, name] : block.solutions) {
      platform::create_folders((place.path() / file).parent_path());
      fs::copy(name == "right" ? source_path("examples/solution.cpp")
                               : build_path("wrong/" + name + ".cpp"),
               place.path() / file);
    }
    for (const Step& step : block.steps) {
      const Reply reply =
          run("/bin/sh", {"-c", R"(cd "$1" && PATH="$2:$PATH" && eval "$3")", "sh",
                          place.path().string(), build_path("").string(), step.command});
      // An exit code of 2 is a failure, unless the page shows the message.
      const bool shows_errors = step.command.find("2>&1") != std::string::npos;
      const bool ended_well = reply.exit_code >= 0 && reply.exit_code <= (shows_errors ? 2 : 1);
      if (ended_well && matches(step.output, lines_of(reply.out))) continue;
      return formatted("{}: $ {}\n{}", step.line, step.command, testing::PrintToString(reply));
    }
    return "";
  }
};

std::vector<std::string> pages_with_examples() {
  std::vector<std::string> pages;
  for (const std::string place : {"", "docs/"}) {
    for (const fs::path& page : fs::directory_iterator(source_path("./" + place))) {
      if (page.extension() == ".md" && !blocks_in(read_file(page)).empty())
        pages.push_back(place + page.filename().string());
    }
  }
  std::sort(pages.begin(), pages.end());
  return pages;
}

class Page : public Docs, public testing::WithParamInterface<std::string> {};

TEST_P(Page, ShowsWhatTheProgramPrints) {
  for (const Block& block : blocks_in(read_file(source_path(GetParam())))) {
    const std::string difference = check(block);
    if (contains(difference, "--no-sandbox\n")) GTEST_SKIP() << "there is no sandbox here";
    EXPECT_TRUE(difference.empty()) << GetParam() << ':' << difference;
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Page, testing::ValuesIn(pages_with_examples()),
                         [](const auto& info) {
                           std::string name = info.param;
                           std::replace_if(name.begin(), name.end(), ispunct, '_');
                           return name;
                         });

TEST_F(Docs, AStaleExampleIsCaught) {
  const auto passes = [&](const std::string& session, const std::string& comment = "") {
    return check(blocks_in(comment + "\n```console\n" + session + "```\n").at(0)).empty();
  };
  EXPECT_TRUE(passes("$ cirno run examples/duel.in\nRound 1:\n...\nRound 2:\n...\n"));
  EXPECT_TRUE(passes("$ cirno duel.in -o log\n$ head -n 1 log\nRound 1:\n"));
  EXPECT_TRUE(passes("$ cirno gone.in 2>&1\n...\n"));
  EXPECT_TRUE(passes("$ cirno rules\n...\n$ ls my.cpp\nmy.cpp\n", "<!-- my.cpp: limit -->"));
  EXPECT_FALSE(passes("$ cirno run duel.in\nRound 1:\n"));
  EXPECT_FALSE(passes("$ cirno run duel.in\n...\nRound 3:\n...\n"));
  EXPECT_FALSE(passes("$ cirno gone.in\n"));
}

}  // namespace
}  // namespace cirno::test
