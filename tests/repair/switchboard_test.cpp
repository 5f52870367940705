// What an edit costs when the compiler refuses it.
#include <gmock/gmock.h>

#include <numeric>

#include "base/strings.h"
#include "repair/board_source.h"
#include "repair/cpp_workshop.h"
#include "support/scripted_program.h"

namespace cirno::test {
namespace {

constexpr std::string_view kSource = R"(int a, b;
int first() { if (a < 5) a = 0; return a; }
int second() { if (b < 7) b = 0; return b; }
int main() { return first() + second(); }
)";

// It refuses a draft that holds `poison`, and says what `complain` makes of that line's number.
struct PickyCompiler : FakeCompiler {
  PickyCompiler(std::string poison, std::function<std::string(std::size_t)> complain)
      : FakeCompiler(nullptr), poison(std::move(poison)), complain(std::move(complain)) {}

  DraftBuild build_draft(std::string_view source, std::string_view /*helper*/) override {
    const std::size_t at = source.find(poison);
    if (at != source.npos)
      return {nullptr, complain(1 + std::count(source.begin(), source.begin() + at, '\n'))};
    built = source;
    return {std::make_unique<ScriptedProgram>(nullptr), ""};
  }

  std::string poison;
  std::function<std::string(std::size_t)> complain;
  std::string built;
};

std::optional<Shortfall> shortfall_with(PickyCompiler& compiler) {
  const Vocabulary none;
  CppWorkshop workshop(std::get<Outline>(outline_of(kSource)), {}, compiler, none);
  std::vector<std::size_t> all(workshop.offers({}, {}).size());
  std::iota(all.begin(), all.end(), 0);
  workshop.build_board(all);
  return workshop.shortfall();
}

TEST(Switchboard, AnEditThatTheCompilerNamesCostsOnlyItself) {
  PickyCompiler compiler("(a<=5)", [](std::size_t line) {
    return formatted("{}:{}:1: error: no\n", kBoardFileName, line);
  });
  EXPECT_FALSE(shortfall_with(compiler));
  EXPECT_THAT(compiler.built, testing::HasSubstr("a>5"));
}

TEST(Switchboard, AnEditThatItDoesNotNameCostsOnlyItsFunction) {
  PickyCompiler compiler("(a<=5)", [](std::size_t /*line*/) { return "no, in any words"; });
  const Shortfall shortfall = shortfall_with(compiler).value();
  EXPECT_EQ(shortfall.id, "function-left-out");
  EXPECT_THAT(shortfall.why.en, testing::HasSubstr("line 2"));
  EXPECT_THAT(compiler.built, testing::HasSubstr("b<=7"));
}

TEST(Switchboard, ABuildThatAlwaysFailsQuotesTheCompiler) {
  PickyCompiler compiler("int a", [](std::size_t /*line*/) { return "ld: error: disk on fire"; });
  const Shortfall shortfall = shortfall_with(compiler).value();
  EXPECT_EQ(shortfall.id, "build-failed");
  EXPECT_THAT(shortfall.why.en, testing::HasSubstr("disk on fire"));
}

}  // namespace
}  // namespace cirno::test
