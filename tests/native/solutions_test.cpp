// The real commands against every wrong solution, whose patch says what to expect.
#include <algorithm>
#include <sstream>

#include "support/stress_test.h"

namespace cirno::test {
namespace {

using testing::Contains;

std::vector<std::string> wrong_solutions() {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(source_path("tests/wrong"))) {
    if (entry.path().extension() == ".patch") names.push_back(entry.path().stem().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::vector<std::string> header_field(const std::string& solution, std::string_view field) {
  for (const std::string& line :
       lines_of(read_file(source_path("tests/wrong/" + solution + ".patch")))) {
    if (!line.starts_with(field)) continue;
    std::istringstream words(line.substr(field.size()));
    return {std::istream_iterator<std::string>(words), {}};
  }
  return {};
}

class WrongSolution : public StressTest, public testing::WithParamInterface<std::string> {};

TEST_P(WrongSolution, GetsItsVerdictASmallGameAndItsNames) {
  const std::vector<std::string> verdicts = header_field(GetParam(), "Verdict:");
  const std::vector<std::string> ids = header_field(GetParam(), "Misreadings:");
  const std::vector<std::string> size = header_field(GetParam(), "Size:");
  // A tight limit for the slow one, which a fast machine might otherwise pass.
  const Json report = stress(program("wrong/" + GetParam()),
                             {"--time-limit", verdicts.front() == "TLE" ? "0.2" : "2"});
  EXPECT_THAT(verdicts, Contains(report.at("verdict")));
  EXPECT_THAT(report.at("misreadings").get<std::vector<std::string>>(),
              testing::UnorderedElementsAreArray(ids));
  EXPECT_EQ(report.at("confirmed"), !ids.empty());
  EXPECT_EQ(report.value("size", ""), size.empty() ? "" : size.front());

  std::vector<std::string> named;
  for (const Json& fault : report.at("faults")) {
    if (!fault.at("misreading").is_null()) named.push_back(fault.at("misreading"));
  }
  const std::vector<std::string> apart = header_field(GetParam(), "Faults:");
  EXPECT_THAT(named, testing::UnorderedElementsAreArray(apart.empty() ? ids : apart));
  EXPECT_EQ(report.at("faults").size(), std::max<std::size_t>(named.size(), 1));
  EXPECT_EQ(report.at("faults").at(0).at("input"), report.at("input"));
  EXPECT_LT(report.at("score"), 100);

  EXPECT_EQ(cirno({"validate", report.at("input")}).exit_code, 0);
  EXPECT_THAT(cirno({"run", report.at("input")}), Prints(saved(report, "expected")));
  if (size.empty()) {
    const Game game = parse(saved(report, "input"));
    EXPECT_LE(game.deal.players(), 3U);
    EXPECT_LE(game.deal.deck.size(), 15U);
    EXPECT_THAT(game.names, testing::Each(testing::SizeIs(testing::Le(6))));
  }
  if (report.at("verdict") != "WA") return;
  const Json checked =
      Json::parse(cirno({"check", report.at("input"), report.at("actual"), "--json"}).out);
  EXPECT_EQ(checked.at("line"), report.at("line"));
  // From an output alone, a card that was never dealt may just as well be another game's.
  const bool may_be_of_other_input = checked.value("advice", Json()) == Json({"other-input"});
  EXPECT_EQ(checked.at("clause"), may_be_of_other_input ? Json() : report.at("clause"));
  if (!ids.empty()) {
    EXPECT_EQ(run(built_program("wrong/" + GetParam()), {}, saved(report, "input")).out,
              saved(report, "actual"));
  }
}

INSTANTIATE_TEST_SUITE_P(, WrongSolution, testing::ValuesIn(wrong_solutions()),
                         [](const auto& info) { return replaced(info.param, "-", "_"); });

using Solutions = StressTest;

TEST_F(Solutions, TheSuiteFailsEveryWrongOneAndPassesTheRightOne) {
  ASSERT_EQ(cirno({"suite", "data", "--seed", "1"}).exit_code, 0);
  std::vector<std::pair<std::string, std::string>> cases;
  for (const std::string& file : files("data")) {
    if (file.ends_with(".in"))
      cases.emplace_back(read("data/" + file), read("data/" + replaced(file, ".in", ".out")));
  }
  std::sort(cases.begin(), cases.end(),
            [](const auto& a, const auto& b) { return a.first.size() < b.first.size(); });
  const auto passes = [&](const std::string& name, std::chrono::milliseconds time) {
    limits = {.cpu_time = time, .output_bytes = 32 * kMebibyte};
    return std::all_of(cases.begin(), cases.end(), [&](const auto& test) {
      const Reply reply = run(built_program(name), {}, test.first);
      return reply.exit_code == 0 && replaced(reply.out, "\r\n", "\n") == test.second;
    });
  };
  EXPECT_TRUE(passes("example_solution", std::chrono::seconds(2)));
  for (const std::string& name : wrong_solutions()) {
    const bool slow = header_field(name, "Verdict:").front() == "TLE";
    EXPECT_FALSE(passes("wrong/" + name, std::chrono::milliseconds(slow ? 200 : 2000))) << name;
  }
}

TEST_F(Solutions, RightOnesPassWhateverTheirStyle) {
  for (const char* name :
       {"example_solution", "right/crlf", "right/debug-on-stderr", "right/guarded-freopen"}) {
    EXPECT_EQ(stress(program(name), {"--tests", "120", "--time-limit", "10", "--quick"}),
              Json({{"verdict", "AC"},
                    {"tests", 120},
                    {"seed", 1},
                    {"problem", "P7506"},
                    {"misreadings", Json::array()},
                    {"confirmed", false},
                    {"faults", Json::array()},
                    {"warnings", Json::array()}}))
        << name;
  }
  EXPECT_THAT(files(), testing::IsEmpty());
}

}  // namespace
}  // namespace cirno::test
