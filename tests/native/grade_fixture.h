#pragma once

#include "base/strings.h"
#include "p7506/formats/log.h"
#include "support/stress_test.h"

namespace cirno::test {

// The folder data/ holds one small game.
class GradeTest : public StressTest {
 protected:
  GradeTest() {
    write("data/1.in", duel);
    write("data/1.out", log_text(parse(duel)));
  }

  // Why there is none, or nothing.
  std::string lack_of_sandbox() const {
    write("probe/empty.c", "int main(void) { return 0; }");
    const Reply reply = cirno({"grade", "probe", "--data", "data", "--out", "probe"});
    return contains(reply.err, "--no-sandbox") ? reply.err : "";
  }

  // Each student by her name.
  Json grade(std::vector<std::string> words) const {
    words.insert(words.begin(), {"grade", "--json", "--seed", "1"});
    const Reply reply = cirno(std::move(words));
    EXPECT_EQ(reply.exit_code, 0) << reply;
    const Json all = Json::parse(reply.out);
    Json students;
    for (const Json& student : all.at("students"))
      students[student.at("name").get<std::string>()] = student;
    return students;
  }

  static std::string wrong(const std::string& name) {
    return read_file(build_path("wrong/" + name + ".cpp"));
  }

  // The example solution, which does this first.
  std::string doing(const std::string& statement) const {
    return replaced(solution, "int main() {", "int main() {\n" + statement);
  }

  const std::string duel = read_file(source_path("examples/duel.in"));
  const std::string solution = read_file(source_path("examples/solution.cpp"));
};

}  // namespace cirno::test
