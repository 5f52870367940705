#pragma once

#include <nlohmann/json.hpp>

#include "support/command_test.h"
#include "support/games.h"

namespace cirno::test {

using Json = nlohmann::json;

class StressTest : public CommandTest {
 protected:
  static std::string program(std::string_view name) {
    return platform::to_utf8(built_program(name));
  }

  // Expects one JSON object, and the exit code that goes with its verdict.
  Json stress(const std::string& program, std::vector<std::string> more = {}) const {
    more.insert(more.begin(), {"stress", program, "--json", "--seed", "1"});
    const Reply reply = cirno(std::move(more));
    Json report = Json::parse(reply.out, nullptr, false);
    EXPECT_TRUE(report.is_object()) << reply;
    EXPECT_EQ(reply.exit_code, report["verdict"] == "AC" ? 0 : 1) << reply;
    return report;
  }

  std::string saved(const Json& report, const char* field) const {
    return read(report.at(field).get<std::string>());
  }
};

}  // namespace cirno::test
